#include "cli/standard_streams.hpp"

#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <system_error>

#include "cli/terminal.hpp"
#include "core/block_reader.hpp"
#include "core/format.hpp"
#include "core/text.hpp"
#include "nimber/types/errors.hpp"

namespace nimber::cli {
namespace {

/// Takes what is there, and waits only where nothing is.
std::size_t read_standard_input(std::span<char> room) {
  const ssize_t count = read(STDIN_FILENO, room.data(), room.size());
  if (count < 0) throw std::system_error(errno, std::generic_category(), "cannot read standard input");
  return static_cast<std::size_t>(count);
}

void visit_input_line(const std::function<void(std::string_view)>& visit, std::string_view line,
                      std::uint64_t number, report::Sink* answers) try {
  visit(line);
} catch (const std::runtime_error& error) {
  if (answers != nullptr) answers->flush_whole_lines();
  if (dynamic_cast<const InputError*>(&error) == nullptr) throw;
  throw InputError(fmt::format("line {} of the input: {}", number, error.what()));
}

}  // namespace

void for_each_input_line(const std::function<void(std::string_view)>& visit,
                         std::optional<std::uint64_t> memory, report::Sink* answers) {
  constexpr std::uint64_t kLongestLine = 1 << 28;
  BlockReader reader(read_standard_input, "the input",
                     std::min(kLongestLine, memory.value_or(UINT64_MAX) / 4));
  std::uint64_t number = 0;
  bool after_return = false;
  for (std::string_view block; !(block = reader.next("\r\n")).empty();) {
    const bool has_returns = block.contains('\r');
    while (!block.empty()) {
      const std::size_t end =
          std::min(has_returns ? block.find_first_of("\r\n") : block.find('\n'), block.size());
      if (!after_return || block[0] != '\n') ++number;
      after_return = block.substr(end).starts_with('\r');
      const std::string_view line = trim(block.substr(0, end));
      block.remove_prefix(std::min(end + 1, block.size()));
      if (!line.empty()) visit_input_line(visit, line, number, answers);
    }
    if (answers != nullptr) answers->flush();
  }
}

StandardStreams::StandardStreams() {
  input.exceptions(std::ios::badbit);
  output.exceptions(std::ios::badbit);
}

std::streamsize StandardStreams::xsgetn(char* text, std::streamsize size) {
  std::span<char> room(text, static_cast<std::size_t>(size));
  for (std::size_t count = 1; !room.empty() && count > 0; room = room.subspan(count))
    count = read_standard_input(room);
  return size - std::ssize(room);
}

std::streamsize StandardStreams::xsputn(const char* text, std::streamsize size) {
  write_out({text, static_cast<std::size_t>(size)});
  return size;
}

}  // namespace nimber::cli
