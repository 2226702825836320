/// A pattern for people: the law, how it is known, and a table in which to see it.
#include <algorithm>

#include "core/format.hpp"
#include "core/text.hpp"
#include "nimber/pattern.hpp"
#include "report/answer_text.hpp"
#include "report/table_text.hpp"

namespace nimber {
namespace {

constexpr std::int64_t kWidestFold = 40;
/// Of a long preperiod, the rows that are shown at its start and at its end.
constexpr std::int64_t kEdgeRows = 5;
constexpr std::size_t kMostExceptionsListed = 16;

std::string indented(std::string_view text) {
  std::string lines;
  for (const std::string_view line : split(trim(text), '\n')) lines += fmt::format("  {}\n", line);
  return lines;
}

/// A pattern of outcomes tells losses from all else.
bool leaves_draws_open(const Pattern& pattern) {
  return pattern.outcomes && pattern.table && report::has_draw(*pattern.table);
}

std::string period_sentence(const Pattern& pattern) {
  const Period& period = *pattern.period;
  return fmt::format("The {} have period {}{} from {} = {}.\n",
                     leaves_draws_open(pattern) ? "losses"
                     : pattern.outcomes         ? "outcomes"
                                                : "values",
                     with_commas(period.period),
                     period.saltus.is_zero() ? "" : " with saltus " + with_commas(period.saltus),
                     pattern.variables[0], with_commas(period.preperiod));
}

std::string exceptions_sentence(const Period& period) {
  const std::vector<std::uint64_t> heaps =
      period.values.empty() ? std::vector<std::uint64_t>() : period.exceptions();
  if (heaps.empty()) return "";
  if (heaps.size() <= kMostExceptionsListed) return fmt::format("Exceptions: {}.\n", fmt::join(heaps, ", "));
  return fmt::format("There are {} exceptions, the last at {}.\n", with_commas(heaps.size()),
                     with_commas(heaps.back()));
}

std::string law_text(const Pattern& pattern) {
  const std::string variables = fmt::format("{}", fmt::join(pattern.variables, ", "));
  std::string text;
  if (pattern.formula && pattern.outcomes)
    text = fmt::format("The player to move loses exactly if {}\n", *pattern.formula);
  if (pattern.formula && !pattern.outcomes) text = fmt::format("G({}) = {}\n", variables, *pattern.formula);
  if (pattern.period) text += period_sentence(pattern) + exceptions_sentence(*pattern.period);
  for (const std::string& line : pattern.recurrence) text += line + "\n";
  if (pattern.domain) text += fmt::format("This holds where {}.\n", *pattern.domain);
  for (const Pattern::Case& each : pattern.cases)
    text += fmt::format("Where {}:\n{}", each.condition, indented(law_text(each.pattern)));
  return text.empty()
             ? fmt::format("No pattern was found in the {}.\n", pattern.outcomes ? "outcomes" : "values")
             : text;
}

/// Rows of a whole number of periods, so that the columns repeat. A star marks an exception.
std::string folded_table(const Pattern& pattern) {
  const Period& period = *pattern.period;
  const std::int64_t length = period.period.small();
  const std::int64_t width = length <= 4 ? 12 : length;
  const std::int64_t rows = (period.preperiod.small() + width - 1) / width + 3;
  const std::vector<std::uint64_t> exceptions = period.exceptions();
  const auto cell = [&](std::int64_t heap) {
    const Integer value = period.at(heap);
    return pattern.outcomes            ? (value.is_zero() ? "L" : "W")
           : value == Period::kNoValue ? "-"
                                       : value.to_string();
  };
  const auto is_shown = [&](std::int64_t row) { return row < kEdgeRows || row >= rows - kEdgeRows - 3; };
  std::size_t cell_width = 1;
  for (std::int64_t heap = 0; heap < rows * width; ++heap) {
    if (is_shown(heap / width)) cell_width = std::max(cell_width, cell(heap).size());
  }
  const std::size_t label_width = std::to_string((rows - 1) * width).size();
  std::string text;
  for (std::int64_t row = 0; row < rows; ++row) {
    if (!is_shown(row)) {
      if (row == kEdgeRows) text += "  ...\n";
      continue;
    }
    std::string line = fmt::format("  {:>{}} |", row * width, label_width);
    for (std::int64_t heap = row * width; heap < (row + 1) * width; ++heap) {
      const bool is_exception = std::ranges::binary_search(exceptions, static_cast<std::uint64_t>(heap));
      line += fmt::format("{}{:>{}}", exceptions.empty() ? "" : " ", (is_exception ? "*" : "") + cell(heap),
                          cell_width + 1);
    }
    text += line + "\n";
  }
  return text;
}

std::string table_text(const Pattern& pattern) {
  if (pattern.period && !pattern.period->values.empty() && pattern.period->period <= kWidestFold &&
      !leaves_draws_open(pattern))
    return folded_table(pattern);
  std::string text;
  report::Sink sink([&](std::string_view block) { text += block; });
  if (pattern.table) report::write_text(sink, *pattern.table, pattern.variables, {pattern.outcomes});
  sink.flush();
  return text;
}

}  // namespace

std::string to_text(const Pattern& pattern) {
  const std::string how = pattern.status ? report::status_sentence(*pattern.status, pattern.reason)
                                         : fmt::format("Checked: {}.", pattern.reason);
  const std::string table = table_text(pattern);
  return fmt::format("{}{}\n{}{}", law_text(pattern), how, table.empty() ? "" : "\n", table);
}

}  // namespace nimber
