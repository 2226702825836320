/// Where a command's output goes and in which format, by `--output`, `--format` and `--json`.
#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "cli/command.hpp"
#include "core/output_file.hpp"
#include "report/sink.hpp"

namespace nimber::cli {

inline constexpr Flag kOutputFlag{"output", "FILE",
                                  "write to this file, in the format that its name ends with", 'o'};

class Destination {
 public:
  /// The first of `formats` is the default. A file that cannot be written is refused now, before any work.
  Destination(const Arguments& arguments, const std::vector<std::string>& formats);
  Destination(const Destination&) = delete;
  Destination& operator=(const Destination&) = delete;

  const std::string& format() const { return format_; }
  bool is_file() const { return file_.has_value(); }
  /// Throws `LimitError` once `--time` is up, unless only the last block is left.
  report::Sink& sink() { return sink_; }
  /// Until this is called, a file keeps its old contents.
  void finish();

 private:
  void write(std::string_view text);

  std::string format_;
  std::optional<std::chrono::steady_clock::time_point> deadline_;
  std::optional<OutputFile> file_;
  report::Sink sink_;
};

}  // namespace nimber::cli
