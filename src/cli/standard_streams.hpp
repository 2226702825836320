/// Standard input by lines, and both standard streams as C++ streams. Faults are thrown.
#pragma once

#include <cstdint>
#include <functional>
#include <istream>
#include <optional>
#include <ostream>
#include <streambuf>
#include <string_view>

#include "report/sink.hpp"

namespace nimber::cli {

/// Calls `visit(line)` for each line of standard input that is not blank, without its line end or a
/// byte-order mark. An `InputError` gains the line's number. The `answers` so far are flushed before it
/// waits for input, and their whole lines also after a failure. A line may take 256 MiB, and a quarter of
/// `memory`.
void for_each_input_line(const std::function<void(std::string_view)>& visit,
                         std::optional<std::uint64_t> memory, report::Sink* answers = nullptr);

/// For reading and writing in blocks only.
class StandardStreams final : private std::streambuf {
 public:
  StandardStreams();

  std::istream input{this};
  std::ostream output{this};

 private:
  std::streamsize xsgetn(char* text, std::streamsize size) override;
  std::streamsize xsputn(const char* text, std::streamsize size) override;
};

}  // namespace nimber::cli
