#include "core/output_file.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <filesystem>
#include <system_error>
#include <utility>

#include "core/format.hpp"
#include "nimber/types/errors.hpp"

namespace nimber {

OutputFile::OutputFile(std::string path) : path_(std::move(path)) {
  struct stat old = {};
  const bool is_new = lstat(path_.c_str(), &old) != 0;
  // A link's target is what gets replaced; but /dev/stdout leads to a file that the caller holds open.
  const bool replaces = !is_new && !path_.starts_with("/dev/std") && !path_.starts_with("/dev/fd/") &&
                        stat(path_.c_str(), &old) == 0 && S_ISREG(old.st_mode);
  if (replaces && access(path_.c_str(), W_OK) != 0) fail();
  if (replaces && std::filesystem::is_symlink(path_)) path_ = std::filesystem::canonical(path_);
  if (is_new || replaces) draft_path_ = fmt::format("{}.{}.part", path_, getpid());
  file_ = std::fopen((draft_path_.empty() ? path_ : draft_path_).c_str(), "wb");
  if (file_ == nullptr) fail();
  if (replaces) fchmod(fileno(file_), old.st_mode & ACCESSPERMS);
}

OutputFile::~OutputFile() {
  if (file_ != nullptr) std::fclose(file_);
  if (!draft_path_.empty()) std::remove(draft_path_.c_str());
}

void OutputFile::write(std::string_view bytes) {
  if (std::fwrite(bytes.data(), 1, bytes.size(), file_) != bytes.size()) fail();
}

void OutputFile::commit() {
  if (std::fflush(file_) != 0) fail();
  if (draft_path_.empty()) return;
  if (fsync(fileno(file_)) != 0 || std::rename(draft_path_.c_str(), path_.c_str()) != 0) fail();
  draft_path_.clear();
}

void OutputFile::fail() const {
  const std::string cause = std::generic_category().message(errno);
  throw InputError(fmt::format("cannot write {}: {}", quote(path_), cause));
}

}  // namespace nimber
