/// Rows as people and spreadsheets save them. What could be read in two ways is refused with its line.
#include "nimber/parameter_file.hpp"

#include <algorithm>
#include <array>
#include <filesystem>

#include "core/budget.hpp"
#include "core/format.hpp"
#include "core/text.hpp"
#include "nimber/game.hpp"

namespace nimber {
namespace {

constexpr std::uint64_t kMostParameterBytes = std::uint64_t{1} << 28;
/// With the slack of a growing list.
constexpr double kBytesAListEntry = 3 * sizeof(Datum);

bool looks_numeric(std::string_view cell) {
  return cell.find_first_not_of("0123456789+-_.eE^*") == std::string_view::npos &&
         std::ranges::any_of(cell, is_digit);
}

bool starts_with_spreadsheet_error(std::string_view text) {
  constexpr std::array kErrors{"#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#NULL!"};
  return std::ranges::any_of(kErrors, [&](const char* error) { return text.starts_with(error); });
}

/// Whether it is a number, however badly spelt, or what programs write in place of one.
bool stands_for_number(std::string_view cell) {
  constexpr std::array kPlaceholders{"nan", "na", "n/a", "null", "none", "inf", "-inf", "infinity"};
  const bool is_full_width_digit = cell >= "０" && cell < "：";
  return looks_numeric(cell) || (!cell.empty() && is_digit(cell[0])) || is_full_width_digit ||
         starts_with_spreadsheet_error(cell) || std::ranges::contains(kPlaceholders, lower_case(cell));
}

std::size_t find_unquoted(std::string_view text, std::string_view letters) {
  bool is_quoted = false;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '"') is_quoted = !is_quoted;
    if (!is_quoted && !is_digit(text[i]) && letters.contains(text[i])) return i;
  }
  return std::string_view::npos;
}

/// The lines that hold cells, one after another.
class CellRows {
 public:
  CellRows(std::string_view whole, Budget& budget)
      : rest_(whole), line_end_(!whole.contains('\n') ? '\r' : '\n'), budget_(&budget) {}

  /// False at the end.
  bool next() {
    for (cells.clear(); cells.empty() && !rest_.empty(); ++line) {
      const std::size_t end = std::min(rest_.find(line_end_), rest_.size());
      text = rest_.substr(0, end);
      rest_.remove_prefix(std::min(end + 1, rest_.size()));
      const std::size_t mark = find_unquoted(text, "#");
      if (mark != std::string_view::npos && !starts_with_spreadsheet_error(text.substr(mark)))
        text = text.substr(0, mark);
      split_cells();
    }
    return !cells.empty();
  }

  bool is_numeric() const {
    return std::ranges::all_of(cells, [](auto cell) { return cell.empty() || looks_numeric(cell); });
  }

  std::size_t line = 0;
  std::string_view text;
  /// From the first cell that is not empty to the last.
  std::vector<std::string_view> cells;
  std::size_t empty_before = 0;
  bool has_empty_after = false;

 private:
  /// A line has one separator, so that `1;2,5` and `1,2 500` are not taken for three numbers.
  std::string_view separator() const {
    // Tabs at its ends mark empty cells, unless spaces show them to be mere blanks.
    const std::string_view inside = !text.contains(' ') ? text : trim(text);
    for (const std::string_view mark : {";", ",", "\t"}) {
      if (find_unquoted(inside, mark) != std::string_view::npos) return mark;
    }
    return " ";
  }

  void split_cells() {
    const std::string_view mark = separator();
    empty_before = 0;
    std::string_view rest = text;
    for (std::size_t end = 0; end != std::string_view::npos; rest = rest.substr(end + 1)) {
      budget_->tick(4);
      end = find_unquoted(rest, mark);
      std::string_view cell = trim(rest.substr(0, end));
      if (cell.size() > 1 && cell.front() == '"' && cell.back() == '"')
        cell = trim(cell.substr(1, cell.size() - 2));
      if (cell.empty() && mark == " ") continue;
      if (cell.empty() && cells.empty()) {
        ++empty_before;
        continue;
      }
      if (cells.size() == cells.capacity())
        budget_->resize(claim_, 3.0 * sizeof(std::string_view) * static_cast<double>(cells.size()),
                        "a row of the file");
      cells.push_back(cell);
    }
    has_empty_after = !cells.empty() && cells.back().empty();
    while (!cells.empty() && cells.back().empty()) cells.pop_back();
  }

  std::string_view rest_;
  char line_end_;
  Budget* budget_;
  Claim claim_;
};

class RowsReader {
 public:
  RowsReader(std::string_view text, const std::string& path, Budget& budget)
      : text_(text), path_(path), budget_(budget), rows_(text, budget) {}

  Datum read() && {
    const bool is_numeric = skip_titles();
    if (!is_numeric) refuse_numbers_among_words();
    const std::size_t margin = rows_.empty_before;
    const std::size_t first_line = rows_.line;
    for (bool has_row = !rows_.cells.empty(); has_row; has_row = rows_.next()) {
      if (rows_.empty_before != margin)
        refuse_empty_cell(rows_.empty_before > margin ? rows_.line : first_line);
      if (std::ranges::any_of(rows_.cells, &std::string_view::empty)) refuse_empty_cell(rows_.line);
      add_row(is_numeric);
    }
    if (narrowest_padded_.width < widest_) refuse_empty_cell(narrowest_padded_.line);
    if (grouped_line_ != 0 && has_lone_cell_) {
      refuse(grouped_line_,
             "its commas may part thousands or cells; write a number without them, or a space after each");
    }
    return widest_ == 1 || ends_.size() == 1 ? flat() : nested();
  }

 private:
  struct Row {
    std::size_t line = 0;
    std::size_t width = SIZE_MAX;
  };

  /// Goes to the first row of numbers. Where there is none, it returns false and goes to the first row.
  bool skip_titles() {
    std::size_t titles = 0;
    Row doubtful;
    for (; rows_.next() && !rows_.is_numeric(); ++titles)
      doubtful =
          std::ranges::any_of(rows_.cells, stands_for_number) ? Row{rows_.line, rows_.cells.size()} : Row();
    if (rows_.cells.empty()) {
      rows_ = CellRows(text_, budget_);
      rows_.next();
      return false;
    }
    if (doubtful.line + 1 == rows_.line && doubtful.line != 0 &&
        (titles > 1 || doubtful.width == rows_.cells.size()))
      refuse(doubtful.line, "it may be a title or a row with a bad number; mend it, or put # before it");
    return true;
  }

  /// Numbers with a column of remarks would all be read as words.
  void refuse_numbers_among_words() {
    CellRows below(text_, budget_);
    std::vector<bool> is_numeric;
    for (below.next(); below.next();) {
      if (is_numeric.empty()) is_numeric.assign(below.cells.size(), true);
      for (std::size_t i = 0; i < is_numeric.size(); ++i)
        is_numeric[i] = is_numeric[i] && i < below.cells.size() && looks_numeric(below.cells[i]);
    }
    const bool is_lone_row = is_numeric.empty();
    if (is_lone_row ? std::ranges::none_of(rows_.cells, looks_numeric)
                    : !std::ranges::contains(is_numeric, true))
      return;
    throw InputError(
        fmt::format("{} has columns of numbers and of words; keep one sort, or spell out the list, as in "
                    "[[1,'a'],[2,'b']]",
                    quote(path_)));
  }

  void add_row(bool is_numeric) {
    constexpr double kBytesASharedValue = 80;
    const std::size_t width = rows_.cells.size();
    const double bytes =
        static_cast<double>(width) * (kBytesAListEntry + (is_numeric ? 0 : kBytesASharedValue)) +
        static_cast<double>(rows_.text.size()) + (width > 1 ? kBytesASharedValue : 0);
    budget_.resize(claim_, static_cast<double>(claim_.bytes()) + bytes, "the parameter");
    try {
      for (const std::string_view cell : rows_.cells) {
        budget_.tick(cell.size());
        cells_.push_back(is_numeric ? Datum(Integer::parse(cell)) : Datum(word_in(cell)));
      }
    } catch (const InputError& error) {
      refuse(rows_.line, error.what());
    }
    ends_.push_back(static_cast<std::uint32_t>(cells_.size()));
    widest_ = std::max(widest_, width);
    has_lone_cell_ = has_lone_cell_ || width == 1;
    if (rows_.has_empty_after && width < narrowest_padded_.width) narrowest_padded_ = {rows_.line, width};
    if (is_numeric && grouped_line_ == 0 && may_be_grouped_in_thousands()) grouped_line_ = rows_.line;
  }

  std::string word_in(std::string_view cell) const {
    const bool is_quoted = trim(rows_.text.substr(0, cell.data() - rows_.text.data())).ends_with('"');
    return is_quoted ? with_quotes_undoubled(cell) : std::string(cell);
  }

  bool may_be_grouped_in_thousands() const {
    const std::string_view row = trim(rows_.text);
    const auto is_group = [](std::string_view cell) { return cell.size() == 3 && cell.data()[-1] == ','; };
    return row.find(',') <= 3 && rows_.cells.size() > 1 &&
           std::all_of(rows_.cells.begin() + 1, rows_.cells.end(), is_group);
  }

  Datum flat() { return cells_.size() == 1 ? cells_.front() : Datum(std::move(cells_)); }

  Datum nested() {
    Datum::List rows;
    rows.reserve(ends_.size());
    for (std::size_t start = 0; const std::size_t end : ends_) {
      budget_.tick(16);
      rows.emplace_back(Datum::List(&cells_[start], cells_.data() + end));
      start = end;
    }
    return Datum(std::move(rows));
  }

  [[noreturn]] void refuse_empty_cell(std::size_t line) const {
    refuse(line, "a cell is empty; fill it in, or remove its separator");
  }
  [[noreturn]] void refuse(std::size_t line, std::string_view cause) const {
    throw InputError(fmt::format("{}:{}: {}", path_, line, cause));
  }

  std::string_view text_;
  const std::string& path_;
  Budget& budget_;
  CellRows rows_;
  Claim claim_;
  Datum::List cells_;
  std::vector<std::uint32_t> ends_;  // Of each row in `cells_`.
  std::size_t widest_ = 0;
  bool has_lone_cell_ = false;
  Row narrowest_padded_;          // Of the rows that end in empty cells.
  std::size_t grouped_line_ = 0;  // The first like `1,200`.
};

}  // namespace

Datum read_parameter_file(const std::string& path, const Options& options) {
  Budget budget(options);
  const Budget::Question question(budget, std::nullopt);
  std::error_code is_unknown;
  const std::uint64_t size = std::filesystem::file_size(path, is_unknown);
  // The text is gathered in a string that doubles.
  Claim claim =
      budget.claim(is_unknown || size > kMostParameterBytes ? 0 : 2 * static_cast<double>(size), "the file");
  const std::string text = read_text_file(path, kMostParameterBytes);
  const std::string_view body = trim(text);
  if (body.empty())
    throw InputError(fmt::format("{} is empty; write [] in it for an empty list", quote(path)));
  if (body.contains('\0'))
    throw InputError(fmt::format("{} is UTF-16 or not text at all; save it as UTF-8", quote(path)));
  const bool is_literal = std::string_view("[('").contains(body.front());
  const auto entries = static_cast<double>(is_literal ? std::ranges::count(body, ',') : 0);
  budget.resize(claim, static_cast<double>(text.size()) + entries * kBytesAListEntry, "the parameter");
  return is_literal ? parse_datum(body, options) : RowsReader(text, path, budget).read();
}

}  // namespace nimber
