#include "cli/destination.hpp"

#include <algorithm>
#include <array>
#include <filesystem>

#include "cli/terminal.hpp"
#include "core/format.hpp"
#include "core/text.hpp"

namespace nimber::cli {
namespace {

/// Programs expect these to hold their own format.
constexpr std::array kForeignExtensions{".xlsx", ".xls", ".ods",  ".docx", ".pdf",     ".png", ".svg", ".jpg",
                                        ".jpeg", ".gif", ".webp", ".npz",  ".parquet", ".gz",  ".zip"};

std::string chosen_format(const Arguments& arguments, const std::vector<std::string>& formats) {
  std::string implied = formats.front();
  for (const std::string& each : formats) {
    if (lower_case(arguments.text("output").value_or("")).ends_with("." + each)) implied = each;
  }
  const std::string extension =
      lower_case(std::filesystem::path(arguments.text("output").value_or("")).extension().string());
  if (!arguments.has("format") && extension != "." + implied &&
      std::ranges::contains(kForeignExtensions, extension)) {
    throw InputError(fmt::format("a {} file cannot be written here; the formats are {}", extension,
                                 fmt::join(formats, ", ")));
  }
  std::string format =
      lower_case(arguments.text("format").value_or(arguments.has("json") ? "json" : implied));
  if (!std::ranges::contains(formats, format)) {
    throw InputError(
        fmt::format("there is no format {} here; choose one of {}", quote(format), fmt::join(formats, ", ")));
  }
  if (arguments.has("json") && format != "json") throw InputError("--json and --format disagree; keep one");
  return format;
}

}  // namespace

Destination::Destination(const Arguments& arguments, const std::vector<std::string>& formats)
    : format_(chosen_format(arguments, formats)),
      deadline_(arguments.options().deadline),
      sink_([this](std::string_view text) { write(text); }) {
  if (const auto path = arguments.text("output")) file_.emplace(*path);
}

void Destination::write(std::string_view text) {
  if (was_interrupted()) throw Interrupted("interrupted");
  if (deadline_ && std::chrono::steady_clock::now() > *deadline_)
    throw LimitError("out of time while writing the results; allow more with --time");
  file_ ? file_->write(text) : write_out(text);
}

void Destination::finish() {
  deadline_.reset();
  sink_.flush();
  if (file_) file_->commit();
}

}  // namespace nimber::cli
