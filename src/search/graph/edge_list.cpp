/// Edge lists: one arc a row, under an optional title and header.
///
/// The first rows decide the separator and the columns. Nothing that could be an arc is dropped:
/// a row that fits neither is refused.
#include <algorithm>
#include <array>
#include <optional>
#include <vector>

#include "core/format.hpp"
#include "core/text.hpp"
#include "nimber/types/errors.hpp"
#include "search/graph/arc_batch.hpp"
#include "search/graph/rows.hpp"

namespace nimber::search {
namespace {

constexpr std::size_t kSampleLines = 200;
constexpr std::array<std::string_view, 6> kFromHeadings{"from", "source", "src", "origin", "parent", "tail"};
constexpr std::array<std::string_view, 7> kToHeadings{"to",    "target",      "dst", "dest",
                                                      "child", "destination", "head"};

constexpr std::array<std::string_view, 7> kArcMarks{"-", ",", ";", ":", ">", "|", "→"};

/// Takes the first line off `text`, whose lines end in `newline`.
std::string_view take_line(std::string_view& text, char newline) {
  std::string_view line = text.substr(0, text.find(newline));
  text.remove_prefix(std::min(line.size() + 1, text.size()));
  // A leading tab may stand for an empty cell.
  while (!line.empty() && line.front() == ' ') line.remove_prefix(1);
  while (!line.empty() && is_space(line.back())) line.remove_suffix(1);
  return line;
}

/// The column headed by one of `headings`, alone or as in `source_id`.
std::optional<std::size_t> column_headed(std::span<const std::string_view> fields,
                                         std::span<const std::string_view> headings) {
  for (std::size_t column = 0; column < fields.size(); ++column) {
    const std::string field = lower_case(fields[column]);
    if (std::ranges::contains(headings, field.substr(0, field.find_first_of("_ ")))) return column;
  }
  return std::nullopt;
}

/// A column of numbers with an empty cell is often saved as `7.0`, beside another that has `7`.
std::string_view without_point(std::string_view name) {
  return name.ends_with(".0") && is_digits(name.substr(0, name.size() - 2)) ? name.substr(0, name.size() - 2)
                                                                            : name;
}

class EdgeListReader {
 public:
  EdgeListReader(BlockReader& input, GraphFile& graph, Budget& budget)
      : input_(input), graph_(graph), budget_(budget) {}

  void read() {
    if (!input_.peek().contains('\n')) newline_ = '\r';
    study(input_.peek());
    read_in_batches(graph_, budget_, [this](ArcBatch& batch) { return parse(batch); });
    check_skipped_rows();
    check_lone_names();
    warn_of_counts();
  }

 private:
  struct Row {
    std::size_t line = 0;
    std::vector<std::string> fields;
  };

  struct MarkUse {
    std::size_t lone_line = 0;
    bool is_in_arcs = false;
  };

  /// Finds the separator and the header.
  void study(std::string_view start) {
    std::vector<std::string_view> lines;
    while (!start.empty() && lines.size() < kSampleLines) {
      const std::string_view line = take_line(start, newline_);
      lines.push_back(is_remark(trim(line)) ? "" : line);
    }
    separator_ = choose_separator(lines);
    for (std::size_t index = 0; index < lines.size() && !header_; ++index) {
      if (!split_row(lines[index], separator_, fields_, rewritten_)) continue;
      const auto from = column_headed(fields_, kFromHeadings);
      const auto to = column_headed(fields_, kToHeadings);
      if (from && to && (separator_ != kBlanks || *from + 1 == *to || *to + 1 == *from)) {
        header_ = Row{index + 1, {fields_.begin(), fields_.end()}};
        columns_ = {*from, *to};
      } else if (fields_.size() == 2 && separator_ == kBlanks) {
        break;
      }
    }
    if (!header_) find_words_above_numbers(lines);
  }

  /// A first pair of words, such as `u,v`, is a header where all the other pairs are numbers.
  void find_words_above_numbers(std::span<const std::string_view> lines) {
    std::optional<Row> words;
    bool has_numbers = false;
    for (std::size_t index = 0; index < lines.size(); ++index) {
      if (!split_row(lines[index], separator_, fields_, rewritten_) || fields_.size() != 2) continue;
      const auto numbers =
          std::ranges::count_if(fields_, [](auto name) { return is_digits(without_point(name)); });
      if (numbers != (words ? 2 : 0)) return;
      has_numbers = words.has_value();
      if (!words) words = Row{index + 1, {fields_.begin(), fields_.end()}};
    }
    if (!has_numbers) return;
    header_ = words;
    budget_.notice(fmt::format("{}:{}: read as a header", input_.name(), words->line));
  }

  /// Returns whether the file may have more.
  bool parse(ArcBatch& batch) {
    while (!batch.is_full()) {
      budget_.poll();
      std::string_view block = input_.next({&newline_, 1});
      if (block.empty()) return false;
      while (!block.empty()) {
        ++line_;
        if (!take_plain_arc(block, batch)) read_line(take_line(block, newline_), batch);
      }
    }
    return true;
  }

  /// A quick way past most rows of most files.
  bool take_plain_arc(std::string_view& block, ArcBatch& batch) {
    if (!has_arcs_ || columns_[0] != 0 || columns_[1] != 1) return false;
    const std::optional<PlainPair> pair = plain_pair(block, separator_, newline_);
    if (!pair || (header_ && pair->first == header_->fields[0])) return false;
    add_arc(pair->first, pair->second, batch);
    block.remove_prefix(pair->length);
    return true;
  }

  void read_line(std::string_view line, ArcBatch& batch) {
    if (line.empty() || is_remark(line[0] == '\t' ? trim(line) : line)) return;
    if (!split_row(line, separator_, fields_, rewritten_))
      refuse(line_, "a quote is left open, or text follows it");
    if (!header_) std::erase(fields_, std::string_view());
    if (fields_.empty()) return;
    if (!header_ && !line.contains('"')) drop_punctuation(fields_);
    if (header_ && line_ < header_->line) return skip_row();
    if (header_ && std::ranges::equal(fields_, header_->fields)) return;
    const bool is_prose = fields_.size() == 1 && separator_ != kBlanks && line[0] != '"' &&
                          !line.contains(separator_) && line.find_first_of(" \t,;") != std::string_view::npos;
    if (fields_.size() <= (header_ ? header_->fields.size() : 2) && !is_prose) {
      if (line[0] != '"') note_marks(line);
      return add_row(batch);
    }
    if (header_ || has_arcs_) refuse_row(line_, fields_.size());
    skip_row();
  }

  /// Keeps the first lone name that holds each mark, and whether the names in arcs hold it too.
  void note_marks(std::string_view line) {
    for (std::size_t i = 0; i < kArcMarks.size(); ++i) {
      const auto holds = [&](std::string_view name) {
        return name.find(kArcMarks[i], 1) != std::string_view::npos;
      };
      if (std::ranges::none_of(fields_, holds)) continue;
      if (fields_.size() > 1) marks_[i].is_in_arcs = true;
      if (fields_[0] == line && marks_[i].lone_line == 0) marks_[i].lone_line = line_;
    }
  }

  /// `a-b` among `a b`, or a whole file of such rows, is more likely an arc than a vertex without any.
  void check_lone_names() const {
    for (const MarkUse& use : marks_) {
      if (use.lone_line == 0 || use.is_in_arcs) continue;
      refuse(use.lone_line, fmt::format("this row could be an arc or one vertex; part the ends of an arc by "
                                        "{}, or put a name in double quotes",
                                        quote(separator_)));
    }
  }

  void skip_row() {
    if (skipped_.size() == kSampleLines) refuse_row(skipped_.back().line, skipped_.back().fields.size());
    skipped_.push_back({line_, {fields_.begin(), fields_.end()}});
  }

  void add_row(ArcBatch& batch) {
    const auto cell = [&](std::size_t column) {
      return column < fields_.size() ? without_point(fields_[column]) : std::string_view();
    };
    const std::string_view from = cell(columns_[0]);
    const std::string_view to = cell(columns_[1]);
    if (from.empty() && !to.empty()) refuse(line_, fmt::format("the arc to {} has no start", quote(to)));
    if (!to.empty()) return add_arc(from, to, batch);
    if (!from.empty()) batch.mention(from);
  }

  void add_arc(std::string_view from, std::string_view to, ArcBatch& batch) {
    const Vertex start = batch.mention(from);
    batch.join(start, batch.mention(to));
    has_arcs_ = true;
  }

  /// A title or a header that speaks of the graph's vertices may have been meant as arcs.
  void check_skipped_rows() const {
    const auto is_vertex = [&](const std::string& name) { return graph_.names.find(name).has_value(); };
    if (header_ && (is_vertex(header_->fields[columns_[0]]) || is_vertex(header_->fields[columns_[1]])))
      refuse(header_->line, "this row could be a header or an arc; put the header 'from to' above all arcs");
    for (const Row& row : skipped_) {
      const bool starts_with_vertex = is_vertex(row.fields[0]) || is_digits(row.fields[0]) ||
                                      (row.fields.size() > 1 && is_vertex(row.fields[1]));
      if (starts_with_vertex && header_)
        refuse(row.line, "this row is above the header; put # before a title");
      if (starts_with_vertex || !has_arcs_) refuse_row(row.line, row.fields.size());
      if (!header_) budget_.notice(fmt::format("{}:{}: read as a title", input_.name(), row.line));
    }
  }

  /// Contest inputs open with the numbers of vertices and arcs, which look like one more arc.
  void warn_of_counts() const {
    constexpr std::size_t kFewestArcs = 4;
    if (header_ || graph_.arcs.size() < kFewestArcs) return;
    const std::string vertices = graph_.names.name(graph_.arcs[0].from);
    const std::string arcs = graph_.names.name(graph_.arcs[0].to);
    const std::size_t size = graph_.names.size();
    if (arcs != std::to_string(graph_.arcs.size() - 1)) return;
    if (vertices != std::to_string(size) && vertices != std::to_string(size - 1)) return;
    budget_.notice(
        fmt::format("{}: '{} {}' is read as an arc; if it counts the vertices and arcs, put # before it",
                    input_.name(), vertices, arcs));
  }

  [[noreturn]] void refuse_row(std::size_t line, std::size_t field_count) const {
    const std::string found = fmt::format("this row has {}", counted(field_count, "field"));
    if (field_count == 1)
      refuse(line, fmt::format("{}; part the ends of an arc by {}", found, quote(separator_)));
    if (header_) refuse(line, fmt::format("{}, and the header {}", found, header_->fields.size()));
    refuse(line, found +
                     ", and an arc has two; put # before a remark, or name the columns in a header such as "
                     "'from to weight'");
  }

  [[noreturn]] void refuse(std::size_t line, std::string_view cause) const {
    throw InputError(fmt::format("{}:{}: {}", input_.name(), line, cause));
  }

  BlockReader& input_;
  GraphFile& graph_;
  Budget& budget_;
  char newline_ = '\n';
  std::string_view separator_;
  std::optional<Row> header_;
  std::array<std::size_t, 2> columns_{0, 1};
  std::vector<Row> skipped_;
  std::size_t line_ = 0;
  std::vector<std::string_view> fields_;
  std::string rewritten_;
  bool has_arcs_ = false;
  std::array<MarkUse, kArcMarks.size()> marks_;
};

}  // namespace

void read_edge_list(BlockReader& input, GraphFile& graph, Budget& budget) {
  EdgeListReader(input, graph, budget).read();
}

}  // namespace nimber::search
