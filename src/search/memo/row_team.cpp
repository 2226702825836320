#include "search/memo/row_team.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <chrono>
#include <functional>
#include <utility>

#include "core/parallel.hpp"
#include "nimber/types/errors.hpp"

namespace nimber::search {
namespace {

constexpr double kFewestSecondsAShare = 2e-6;
/// A stretch of cells is filled one way, and timed.
constexpr double kSecondsAStretch = 0.002;
/// The time of the way not taken fades by this each stretch, so that it is tried again.
constexpr double kFading = 0.99;
/// The mex reads so many stamps without a branch, since they lie in other cores' caches.
constexpr std::size_t kStampsAtOnce = 16;

}  // namespace

void RowTeam::fill_row(rules::NativeCode& code, std::uint32_t kind, rules::NativeCall& call) {
  const std::span point(call.point, store_.table(kind).extents.size());
  for (const std::int64_t row_end = call.row_end; point.back() < row_end;) {
    const std::int64_t cells = std::min(cells_a_stretch_, row_end - point.back());
    const std::size_t count = shares_that_pay();
    const auto start = Budget::Clock::now();
    call.row_end = point.back() + cells;
    if (count > 1 && make_room(count, call.value_limit))
      fill_together(code, call, std::span(shares_).first(count), point.back(), &store_.cell_at(kind, point));
    else
      code.run(call);
    if (point.back() < call.row_end) return;
    note_pace(count > 1, cells, std::chrono::duration<double>(Budget::Clock::now() - start).count());
  }
}

/// Advances `next`, the last argument of the call's point, whose cell is `cell`.
void RowTeam::fill_together(rules::NativeCode& code, rules::NativeCall& call, std::span<Share> shares,
                            std::int64_t& next, Cell* cell) {
  for (std::size_t i = 0; i < shares.size(); ++i) {
    rules::NativeCall& own = shares[i].call;
    own = call;
    own.stamps = shares[i].stamps.data();
    own.share_from = rules::kWholeShare * i / shares.size();
    own.share_to = rules::kWholeShare * (i + 1) / shares.size();
  }
  const auto mark = [&](std::size_t i) {
    shares[i].call.round = round_ - 1;
    shares[i].result = code.run(shares[i].call);
  };
  const std::int64_t end = call.row_end;
  parallel_rounds(budget_, shares.size(), mark, [&](const std::function<void()>& mark_all) {
    for (; next < end && !budget_.is_spent(); ++cell) {
      if ((*cell & rules::kKnownBit) == 0) {
        begin_round();
        mark_all();
        close_cell(call, shares, *cell);
      }
      if ((*cell & rules::kKnownBit) != 0) {
        ++next;
        continue;
      }
      // It wins at once, or is to be handed over: the code alone deals with both.
      call.row_end = next + 1;
      code.run(call);
      if (next < std::exchange(call.row_end, end)) break;
    }
  });
}

void RowTeam::begin_round() {
  if (++round_ != 0) return;
  for (Share& share : shares_) std::ranges::fill(share.stamps.span(), 0);
  round_ = 1;
}

void RowTeam::note_pace(bool was_shared, std::int64_t cells, double seconds) {
  const double each = seconds / static_cast<double>(cells);
  if (was_shared) {
    seconds_shared_ = each;
    seconds_alone_ *= kFading;
  } else {
    // One pause of the process must not make quick cells look slow.
    const bool was_quick = seconds_alone_ < 2 * kFewestSecondsAShare;
    seconds_alone_ = was_quick ? std::min(each, seconds_alone_ + kFewestSecondsAShare) : each;
    seconds_shared_ *= kFading;
  }
  if (seconds > kSecondsAStretch)
    cells_a_stretch_ = (cells + 1) / 2;
  else if (cells == cells_a_stretch_)
    cells_a_stretch_ *= 2;
}

bool RowTeam::make_room(std::size_t shares, std::uint64_t value_limit) try {
  shares_.resize(std::max(shares_.size(), shares));
  for (Share& share : std::span(shares_).first(shares))
    share.stamps.grow(budget_, value_limit + kStampsAtOnce, "the values of a component's options");
  return true;
} catch (const LimitError&) {
  return false;
}

std::size_t RowTeam::shares_that_pay() const {
  if (always_) return budget_.threads();
  if (seconds_shared_ > seconds_alone_) return 1;
  return static_cast<std::size_t>(std::min<double>(budget_.threads(), seconds_alone_ / kFewestSecondsAShare));
}

/// Stores the cell's value, if every share has marked its options and the value is below the limit.
void RowTeam::close_cell(rules::NativeCall& call, std::span<const Share> shares, Cell& cell) const {
  const auto is_marked = [](const Share& share) { return share.result == rules::NativeResult::kMarked; };
  if (!std::ranges::all_of(shares, is_marked)) return;
  const bool has_move =
      std::ranges::any_of(shares, [](const Share& share) { return share.call.has_move != 0; });
  const std::uint64_t value = has_move ? mex_of(shares) : store_.end_value();
  if (value >= call.value_limit) return;
  call.value_bits |= value;
  cell = static_cast<Cell>(value) | rules::kKnownBit;
}

/// The code has either set bits or stamped, so the other is empty.
std::uint64_t RowTeam::mex_of(std::span<const Share> shares) const {
  std::uint64_t small_options = 0;
  for (const Share& share : shares) small_options |= share.call.small_options;
  if (small_options != 0) return static_cast<std::uint64_t>(std::countr_one(small_options));
  for (std::size_t first = 0;; first += kStampsAtOnce) {
    std::array<std::uint32_t, kStampsAtOnce> is_met{};
    for (const Share& share : shares)
      for (std::size_t i = 0; i < kStampsAtOnce; ++i) is_met[i] |= share.stamps[first + i] == round_ ? 1 : 0;
    if (std::ranges::fold_left(is_met, 1U, std::bit_and()) == 0)
      return first + static_cast<std::size_t>(std::ranges::find(is_met, 0) - is_met.begin());
  }
}

}  // namespace nimber::search
