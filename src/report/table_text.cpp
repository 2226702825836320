#include "report/table_text.hpp"

#include <algorithm>

#include "core/format.hpp"
#include "report/entry_speller.hpp"

namespace nimber::report {
namespace {

class TablePrinter {
 public:
  TablePrinter(Sink& sink, const Table& table, const TextStyle& style)
      : sink_(sink), table_(table), style_(style), entries_(table), cell_(entries_.longest()) {}

  /// Row labels are multiples of the row's length, so that the columns show the last digit.
  void fold(const Range& range, const std::string& name) {
    label_ = std::max(name.size(), range.last.to_string().size());
    cell_ = std::max<std::size_t>(cell_, 3);
    const std::size_t fitting = columns_that_fit();
    const std::size_t columns = style_.width > 0 && fitting >= 20 ? 20
                                : fitting >= 10                   ? 10
                                : fitting >= 5                    ? 5
                                                                  : 1;
    heading(name, columns, [](std::size_t i) { return fmt::format("+{}", i); });
    auto skipped = static_cast<std::size_t>((range.first % columns).small());
    Integer label = range.first - skipped;
    for (std::size_t index = 0; index < table_.size(); label += columns, skipped = 0) {
      const std::size_t count = std::min(columns - skipped, table_.size() - index);
      row(label, skipped, index, count);
      index += count;
    }
  }

  /// The entries from `start`, with `down` along the rows and `across` along the columns.
  void grid(std::size_t start, const Range& down, const Range& across, const std::string& corner) {
    label_ = std::max(corner.size(), down.last.to_string().size());
    cell_ = std::max(cell_, across.last.to_string().size());
    const auto rows = static_cast<std::size_t>(down.size().small());
    const auto columns = static_cast<std::size_t>(across.size().small());
    const std::size_t band = std::min(columns, columns_that_fit());
    for (std::size_t left = 0; left < columns; left += band) {
      const std::size_t count = std::min(band, columns - left);
      if (left > 0) sink_.text += '\n';
      heading(corner, count, [&](std::size_t i) { return (across.first + left + i).to_string(); });
      for (std::size_t y = 0; y < rows; ++y) row(down.first + y, 0, start + y * columns + left, count);
    }
  }

 private:
  std::size_t columns_that_fit() const {
    if (style_.width == 0) return SIZE_MAX;
    return std::max<std::size_t>(1, (style_.width - std::min(style_.width, label_ + 2)) / (cell_ + 1));
  }

  void heading(const std::string& corner, std::size_t count,
               const std::function<std::string(std::size_t)>& title) {
    sink_.text += fmt::format("{:>{}} |", corner, label_);
    for (std::size_t i = 0; i < count; ++i) sink_.text += fmt::format(" {:>{}}", title(i), cell_);
    sink_.text += fmt::format("\n{:->{}}+{:->{}}\n", "", label_ + 1, "", count * (cell_ + 1));
  }

  void row(const Integer& label, std::size_t skipped, std::size_t index, std::size_t count) {
    const std::string digits = label.to_string();
    sink_.text.append(label_ - digits.size(), ' ')
        .append(digits)
        .append(" |")
        .append(skipped * (cell_ + 1), ' ');
    const std::size_t longest = 2 * cell_ + 1 + kLossColour.size() + kNoColour.size();
    sink_.append_items(count, longest, [&](char* out, std::size_t i) { return cell(out, index + i); });
    sink_.text += '\n';
  }

  char* cell(char* out, std::size_t index) const {
    // The digits wait beyond the cell until their length is known.
    char* const digits = out + cell_ + 1 + kLossColour.size() + kNoColour.size();
    const std::string_view value(digits, entries_.write(digits, index));
    const std::string_view shown = value.empty()     ? "-"
                                   : style_.outcomes ? std::string_view("LWD").substr(value[0] - '0', 1)
                                                     : value;
    const bool coloured = style_.colour && value == "0";
    out = std::fill_n(out, cell_ + 1 - shown.size(), ' ');
    if (coloured) out = std::ranges::copy(kLossColour, out).out;
    out = std::ranges::copy(shown, out).out;
    return coloured ? std::ranges::copy(kNoColour, out).out : out;
  }

  static constexpr std::string_view kLossColour = "\x1b[1;33m";
  static constexpr std::string_view kNoColour = "\x1b[0m";

  Sink& sink_;
  const Table& table_;
  const TextStyle& style_;
  EntrySpeller entries_;
  std::size_t cell_;
  std::size_t label_ = 0;
};

}  // namespace

bool has_draw(const Table& outcomes) {
  return summarize(outcomes).largest == static_cast<int>(Winner::kDraw);
}

void write_text(Sink& sink, const Table& table, const std::vector<std::string>& names,
                const TextStyle& style) {
  const std::vector<Range>& ranges = table.ranges();
  std::vector<std::size_t> varying;
  for (std::size_t axis = 0; axis < ranges.size(); ++axis) {
    if (ranges[axis].size() > 1) varying.push_back(axis);
  }
  TablePrinter printer(sink, table, style);
  const std::size_t across = varying.empty() ? ranges.size() - 1 : varying.back();
  const std::size_t down = varying.size() < 2 ? across : varying[varying.size() - 2];
  const Integer page = down == across ? table.size() : ranges[down].size() * ranges[across].size();
  for (std::size_t start = 0; start < table.size(); start += static_cast<std::size_t>(page.small())) {
    const std::vector<Integer> point = table.point(start);
    std::vector<std::string> fixed;
    for (std::size_t axis = 0; axis < ranges.size(); ++axis) {
      if (axis != down && axis != across) fixed.push_back(fmt::format("{} = {}", names[axis], point[axis]));
    }
    if (!fixed.empty()) sink.text += fmt::format("{}{}\n", start > 0 ? "\n" : "", fmt::join(fixed, ", "));
    if (down == across) {
      printer.fold(ranges[across], names[across]);
    } else {
      printer.grid(start, ranges[down], ranges[across], names[down] + "\\" + names[across]);
    }
  }
}

}  // namespace nimber::report
