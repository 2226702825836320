#include "heap/split/period_proof.hpp"

#include <algorithm>

#include "heap/split/matcher.hpp"

namespace nimber::heap::split {
namespace {

/// An anchor is longer than the depth by up to this, since the depth may still grow.
constexpr Heap kAnchorSlack = Heap{1} << 18;

/// The least `start` in `0..count` from which the two runs of `count` values agree.
Heap start_of_agreement(const Value* one, const Value* two, Heap count) {
  while (count > 0 && one[count - 1] == two[count - 1]) --count;
  return count;
}

void compute_up_to(Run& run, Heap end, Heap keep_from) {
  while (run.size() < end) run.step(end, keep_from);
}

}  // namespace

std::optional<Repeat> prove_by_guy_smith(const Moves& moves, std::span<const Value> values) {
  // The theorem needs size >= 2e + 2p + t (and p more for unequal splits), so at least this tail repeats.
  const Heap size = std::ssize(values);
  const Heap take = moves.largest_take();
  const Heap tail = (size + take + 1) / 2;
  if (tail >= size) return std::nullopt;
  Matcher matcher(values.last(tail));
  for (Heap period = 1; period < size - tail; ++period) {
    if (!matcher.is_at(&values[size - tail - period])) continue;
    const Heap from = start_of_agreement(values.data(), &values[period], size - tail - period);
    const Heap needed = 2 * std::max<Heap>(from, 1) + (moves.unequal ? 3 : 2) * period + take;
    return size >= needed ? std::optional(Repeat{period, from}) : std::nullopt;
  }
  return std::nullopt;
}

std::optional<Repeat> WindowSearch::advance(const Run& run, Budget& budget) {
  const History& history = run.history();
  if (run.calm_since() > anchor_end_ || run.size() < searched_ || run.depth() > length_) length_ = 0;
  if (is_anchored()) {
    Matcher matcher(anchor_.span().first(length_));
    const Value* place = history.late(searched_ - length_);
    for (Heap end = searched_ + 1; end <= run.size(); ++end)
      if (matcher.is_at(++place)) return Repeat{end - anchor_end_, anchor_end_ - length_, length_};
    searched_ = run.size();
  }
  if (!is_anchored() || run.size() >= anchor_end_ + anchor_end_ / 2) set_anchor(run, budget);
  return std::nullopt;
}

void WindowSearch::set_anchor(const Run& run, Budget& budget) {
  length_ = 0;
  const Heap length =
      std::min(run.depth() + std::min(run.depth(), kAnchorSlack), run.size() - run.history().first_late());
  if (length < std::max<Heap>(run.depth(), 1) || run.size() - length <= run.known().last_rare() + length)
    return;
  anchor_.grow(budget, length, "the window of the period search");
  std::ranges::copy(run.history().between(run.size() - length, run.size()), anchor_.data());
  length_ = length;
  anchor_end_ = searched_ = run.size();
}

void WindowSearch::exchange(Archive& archive, Budget& budget) {
  archive.heaps(length_, anchor_end_, searched_);
  archive.require(length_ <= anchor_end_ && anchor_end_ <= searched_);
  anchor_.grow(budget, length_, "the window of the period search");
  archive(anchor_.span().first(length_));
}

Heap least_preperiod(const Run& run, const Repeat& repeat, Budget& budget) {
  const Value* const values = run.history().early();
  if (run.history().is_whole()) return start_of_agreement(values, values + repeat.period, repeat.from);
  constexpr Heap kStride = Heap{1} << 20;
  const Heap window = std::clamp(Run::kEarlyShare * run.depth(), 4 * kStride, Run::kRoomyWindow);
  Run behind(run.known().moves, budget, window);
  Run ahead(run.known().moves, budget, window);
  Heap preperiod = 0;
  // Once a whole window agrees, so does all that follows.
  const Heap settled = run.known().last_rare();
  for (Heap first = 0; first < repeat.from && first < std::max(preperiod, settled) + kStride + run.depth();
       first += kStride) {
    budget.report("heaps compared for the preperiod", first, repeat.from);
    const Heap count = std::min(kStride, repeat.from - first);
    compute_up_to(behind, first + count, first);
    compute_up_to(ahead, first + repeat.period + count, first + repeat.period);
    const Heap start =
        start_of_agreement(behind.history().late(first), ahead.history().late(first + repeat.period), count);
    if (start > 0) preperiod = first + start;
  }
  return preperiod;
}

}  // namespace nimber::heap::split
