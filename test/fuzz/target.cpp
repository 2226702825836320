#include "fuzz/target.hpp"

#include <cstdlib>
#include <fstream>
#include <stdexcept>

#include "core/text.hpp"

namespace nimber::fuzz {
namespace {

struct ScratchFolder {
  ScratchFolder() {
    std::string pattern = std::filesystem::temp_directory_path() / "nimber-fuzz-XXXXXX";
    require(mkdtemp(pattern.data()) != nullptr, "a scratch folder can be made");
    path = pattern;
  }
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path, ignored);
  }

  std::filesystem::path path;
};

}  // namespace

void require(bool holds, std::string_view property) {
  if (!holds) throw std::logic_error("it is not true that " + std::string(property));
}

Options tight_limits() {
  return {.may_read_files = false, .threads = 1, .seconds = 0.01, .memory = 32 << 20};
}

std::pair<std::string_view, std::string_view> first_line_and_rest(std::string_view input) {
  return split_once(input, "\n").value_or(std::pair(input, std::string_view()));
}

std::vector<std::string> game_texts() {
  std::vector<std::string> texts;
  for (const char* folder : {"games", "examples"}) {
    for (const auto& file : std::filesystem::recursive_directory_iterator(folder))
      if (file.path().extension() == ".game") texts.push_back(read_text_file(file.path(), 1 << 20));
  }
  return texts;
}

const std::filesystem::path& scratch_folder() {
  static const ScratchFolder folder;
  return folder.path;
}

void write_file(const std::filesystem::path& path, std::string_view bytes) {
  std::ofstream(path, std::ios::binary) << bytes;
}

}  // namespace nimber::fuzz
