#include "search/boards/chomp/bar_table.hpp"

#include <algorithm>
#include <cstring>
#include <functional>
#include <numeric>

#include "core/buffer.hpp"

namespace nimber::search {
namespace {

/// From the top, none of them 0.
using RowLengths = std::vector<std::size_t>;

RowLengths rows_in(const WidePart& outline) {
  RowLengths lengths;
  outline.for_each([&](std::size_t step) { lengths.push_back(step - lengths.size()); });
  std::ranges::reverse(lengths);
  return lengths;
}

/// For each row and length, how many bars differ from one with that length first by being shorter there.
/// The length after the greatest counts all the ways to go on from that row.
template <class Count>
std::vector<std::vector<Count>> rank_terms(const RowLengths& whole) {
  std::vector<std::vector<Count>> terms(whole.size());
  for (std::size_t row = whole.size(); row-- > 0;) {
    terms[row].push_back(0);
    for (std::size_t length = 0; length <= whole[row]; ++length) {
      const Count below = row + 1 < whole.size() ? terms[row + 1][std::min(length, whole[row + 1]) + 1] : 1;
      terms[row].push_back(terms[row].back() + below);
    }
  }
  return terms;
}

class BarTable final : public BoardSearch {
 public:
  explicit BarTable(Budget& budget) : budget_(budget) {}

  std::uint32_t value(const WidePart& part) override {
    const RowLengths bar = rows_in(part);
    cover(bar);
    return values_[rank_of(bar)];
  }

  bool has_value(const WidePart& part, std::uint32_t wanted) override { return value(part) == wanted; }

  bool moves_to(const WidePart& part, std::uint32_t target,
                const std::function<bool(std::uint32_t)>& visit) override {
    const RowLengths bar = rows_in(part);
    cover(bar);
    // They are gathered first, since `visit` may ask about a larger bar.
    std::vector<std::uint32_t> found;
    std::uint32_t move = 0;
    for_each_bite(bar, rank_of(bar), [&](std::size_t left) {
      if (left != kEatenPoison && values_[left] == target) found.push_back(move);
      ++move;
    });
    return std::ranges::all_of(found, visit);
  }

  std::uint64_t bytes() const override { return values_.size() * sizeof(Value); }

 private:
  /// A value is less than the number of cells, and a bar of 2^16 cells holds more bars than any memory.
  using Value = std::uint16_t;
  static constexpr std::size_t kEatenPoison = 0;
  static constexpr const char* kName = "the table of bars";

  std::size_t rank_of(const RowLengths& bar) const {
    std::size_t rank = 0;
    for (std::size_t row = 0; row < bar.size(); ++row) rank += terms_[row][bar[row]];
    return rank;
  }

  /// Calls `visit` with the rank of what each bite leaves.
  template <class Visit>
  void for_each_bite(const RowLengths& bar, std::size_t rank, Visit visit) {
    // By column: what a bite in the row below leaves.
    std::size_t* const left = ranks_left_.data();
    std::size_t filled = 0;
    for (std::size_t row = bar.size(); row-- > 0;) {
      const std::size_t* const terms = terms_[row].data();
      const std::size_t length = bar[row];
      const std::size_t own = terms[length];
      for (std::size_t column = 0; column < filled; ++column) visit(left[column] += terms[column] - own);
      for (; filled < length; ++filled) visit(left[filled] = rank + terms[filled] - own);
    }
  }

  void cover(const RowLengths& bar) {
    if (bar.size() <= whole_.size() && std::equal(bar.begin(), bar.end(), whole_.begin(), std::less_equal()))
      return;
    whole_.clear();
    values_ = {};
    // Counted in floating point first, since the count may pass 64 bits.
    static_cast<void>(budget_.claim(rank_terms<double>(bar)[0].back() * sizeof(Value), kName));
    terms_ = rank_terms<std::size_t>(bar);
    values_.grow(budget_, terms_[0].back(), kName);
    ranks_left_.resize(bar[0]);
    fill(bar);
    whole_ = bar;
  }

  void fill(const RowLengths& whole) {
    constexpr std::size_t kBarsPerReport = 1 << 10;
    const std::size_t cells = std::reduce(whole.begin(), whole.end());
    // A string of marks, whose length is the mex.
    std::vector<char> is_reached(cells + 1);
    Value* const values = values_.data();
    values[kEatenPoison] = static_cast<Value>(cells);
    RowLengths bar;
    for (std::size_t rank = 1; rank < values_.size(); ++rank) {
      if (rank % kBarsPerReport == 0) budget_.report("bars", rank, values_.size());
      budget_.tick(cells / 8 + 1);
      advance(bar, whole);
      for_each_bite(bar, rank,
                    [values, marks = is_reached.data()](std::size_t left) { marks[values[left]] = 1; });
      values[rank] = static_cast<Value>(std::strlen(is_reached.data()));
      std::ranges::fill(is_reached, 0);
    }
  }

  /// Goes to the next bar in the order of ranks.
  static void advance(RowLengths& bar, const RowLengths& whole) {
    if (bar.size() < whole.size()) bar.push_back(0);
    while (bar.size() > 1 && bar.back() == std::min(whole[bar.size() - 1], bar[bar.size() - 2]))
      bar.pop_back();
    ++bar.back();
  }

  Budget& budget_;
  RowLengths whole_;  // Empty until the table is filled.
  std::vector<std::vector<std::size_t>> terms_;
  std::vector<std::size_t> ranks_left_;
  Buffer<Value> values_;
};

}  // namespace

WidePart bar_outline(const std::vector<std::size_t>& row_lengths) {
  WidePart outline;
  for (std::size_t row = 0; row < row_lengths.size(); ++row)
    outline.flip(row_lengths[row] + row_lengths.size() - 1 - row);
  return outline;
}

std::unique_ptr<BoardSearch> make_bar_table(Budget& budget) { return std::make_unique<BarTable>(budget); }

}  // namespace nimber::search
