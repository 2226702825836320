#include "search/memo/rule_search.hpp"

#include <algorithm>
#include <utility>

#include "core/table_builder.hpp"

namespace nimber::search {
namespace {

/// A table is dense if it has at most so many cells for each that was asked for, beside the free ones.
constexpr double kCellsPerEntry = 64;
constexpr std::int64_t kMostRowsCredit = 16;
/// The most cells between two reports of progress.
constexpr std::int64_t kCellsPerReport = 1 << 12;

}  // namespace

RuleSearch::RuleSearch(const rules::Program& program, const Component& sample, Budget& budget, Native native,
                       std::uint32_t end_value)
    : budget_(budget),
      keys_(program, sample, budget),
      store_(keys_, budget),
      tabler_(keys_, store_, budget),
      accelerator_(program, keys_, store_, native, budget),
      search_(program, keys_, store_, accelerator_, budget),
      observer_([this](Key key) { observe(key); }) {
  store_.set(rules::kEmptyKey, rules::kKnownBit | end_value);
  store_.value_bits = end_value;
}

std::optional<std::uint32_t> RuleSearch::value(const Component& component) {
  const Key key = keys_.key_of(component);
  Cell cell = store_.find(key);
  if (cell == rules::kUnknownCell) {
    tabler_.forget();
    cell = search_.evaluate(key, observer_);
  }
  return (cell & rules::kWinsBit) != 0 ? std::nullopt : std::optional(cell & rules::kValueMask);
}

void RuleSearch::observe(Key key) {
  if (!tabler_.observe(key, accelerator_.cells_filled())) return;
  const std::uint32_t kind = keys_.kind_of(key);
  if (!accelerator_.can_fill(kind)) return;
  sweep(kind, tabler_.take_box(kind));
  budget_.report("positions", search_.work_done());
}

/// Fills what it can of the box up to `last`. Its cells may be out of the game's reach, and so faulty:
/// those that native code hands over stay unknown, and the sweep ends if they are many.
void RuleSearch::sweep(std::uint32_t kind, std::span<const std::int64_t> last) {
  constexpr std::int64_t kFirstPatience = 1024;
  constexpr std::int64_t kCostOfFailure = 16;
  const DenseTable& table = store_.table(kind);
  const std::vector<std::int64_t> origin(last.size());
  std::vector<std::int64_t> point = origin;
  std::int64_t patience = kFirstPatience;
  do {
    while (point.back() <= last.back()) {
      if (patience < 0 || !accelerator_.can_fill(kind)) return;
      const std::int64_t start = point.back();
      const std::int64_t end = std::min(last.back() + 1, start + kCellsPerReport);
      budget_.report("positions", table.index_of(point), table.index_of(last));
      const Cell value_bits = store_.value_bits;
      accelerator_.fill_row(kind, point, end);
      budget_.poll();
      patience = std::min(kFirstPatience, patience + point.back() - start);
      // A cell whose value outgrew the stamps succeeds the next time.
      if (point.back() == end || store_.value_bits != value_bits) continue;
      patience -= kCostOfFailure;
      ++point.back();
    }
  } while (next_row(point, origin, last));
}

std::optional<Table> RuleSearch::table(const std::vector<Range>& ranges) {
  std::vector<std::int64_t> first;
  std::vector<std::int64_t> last;
  for (const Range& range : ranges) {
    if (!range.last.is_small()) return std::nullopt;
    first.push_back(range.first.small());
    last.push_back(range.last.small());
  }
  TableBuilder builder(ranges, budget_);
  if (!store_.cover(0, last, kCellsPerEntry * static_cast<double>(builder.size()) + kFreeCells))
    return std::nullopt;
  // One box spans all the cells, so that the table widens where their moves keep leaving it.
  tabler_.forget();
  std::size_t done = 0;
  std::vector<std::int64_t> point = first;
  do {
    while (point.back() <= last.back()) {
      const auto count = static_cast<std::size_t>(std::min(last.back() + 1 - point.back(), kCellsPerReport));
      complete_row(point, count, done, builder.size());
      const DenseTable& table = store_.table(0);
      for (const Cell cell : table.cells.span().subspan(table.index_of(point), count)) {
        if ((cell & rules::kWinsBit) != 0)
          builder.push(std::optional<Integer>());
        else
          builder.push(std::uint64_t{cell & rules::kValueMask});
      }
      point.back() += static_cast<std::int64_t>(count);
      budget_.report("positions", done += count, builder.size());
      budget_.tick(count);
    }
  } while (next_row(point, first, last));
  return std::move(builder).finish();
}

/// Learns from a cell of the first kind whether the order of the rows suits the game.
void RuleSearch::evaluate_cell(std::span<const std::int64_t> point) {
  const Key key = keys_.packed_key(0, point);
  if (store_.find(key) != rules::kUnknownCell) return;
  const std::uint64_t before = search_.work_done();
  search_.evaluate(key, observer_);
  const bool needed_others = search_.work_done() > before + 1;
  rows_credit_ = std::clamp(rows_credit_ + (needed_others ? -2 : 1), -kMostRowsCredit, kMostRowsCredit);
}

/// Evaluates `count` cells of the first kind from `point` on, where `done` of `total` cells came before.
void RuleSearch::complete_row(std::span<std::int64_t> point, std::size_t count, std::size_t done,
                              std::size_t total) {
  const DenseTable& table = store_.table(0);
  const std::int64_t start = point.back();
  const std::int64_t row_end = start + static_cast<std::int64_t>(count);
  for (; point.back() < row_end; ++point.back()) {
    if (table.cells[table.index_of(point)] != rules::kUnknownCell) continue;
    if (rows_credit_ <= -kMostRowsCredit / 2) {
      // A search from the far end finds a better order.
      const std::int64_t current = std::exchange(point.back(), row_end - 1);
      evaluate_cell(point);
      point.back() = current;
    }
    const std::size_t before = done + static_cast<std::size_t>(point.back() - start);
    if (rows_credit_ >= 0 &&
        accelerator_.can_fill(0, static_cast<double>(before + 1) / static_cast<double>(total))) {
      const std::int64_t first = point.back();
      accelerator_.fill_row(0, point, row_end);
      rows_credit_ = std::min(kMostRowsCredit, rows_credit_ + point.back() - first);
      if (point.back() == row_end) break;
    }
    evaluate_cell(point);
  }
  point.back() = start;
}

}  // namespace nimber::search
