#include "heap/split/study.hpp"

#include <algorithm>

namespace nimber::heap::split {
namespace {

/// Only a period answers for heaps as large as this.
constexpr Heap kOutOfReach = Heap{1} << 50;

}  // namespace

Moves moves_of(const shapes::TakeAndBreak& game) {
  Moves moves;
  moves.unequal = game.unequal;
  for (Heap take = 0; take < std::ssize(game.digits); ++take) {
    if ((game.digits[take] & 1) != 0) moves.clears.push_back(take);
    if ((game.digits[take] & 2) != 0) moves.keeps.push_back(take);
    if ((game.digits[take] & 4) != 0) moves.splits.push_back(take);
  }
  return moves;
}

Study::Study(Moves moves, Budget& budget, Heap window)
    : budget_(budget), run_(std::move(moves), budget, window) {}

bool Study::can_pursue(const Goal& goal) const {
  const Heap first_late = run_.history().first_late();
  return goal.keep_from >= first_late && (goal.tally_from >= first_late || tally_serves(goal));
}

bool Study::tally_serves(const Goal& goal) const {
  return tally_.first() == goal.tally_from && tally_.end() <= goal.end &&
         tally_.end() >= run_.history().first_late();
}

void Study::pursue(const Goal& goal, const std::function<void()>& after_step) {
  if (!can_pursue(goal)) {
    run_.start_over();
    window_search_ = {};
    repeat_.reset();
    next_proof_ = 0;
  }
  if (!tally_serves(goal)) tally_ = Tally(goal.tally_from);
  update_tally(goal);
  while (!meets(goal)) {
    budget_.report("heaps", run_.size(), goal.end < kOutOfReach ? goal.end : 0);
    run_.step(goal.end, first_needed(goal));
    update_tally(goal);
    if (!repeat_) seek_period(false);
    if (after_step) after_step();
  }
  if (goal.period_alone && !repeat_) seek_period(true);
}

bool Study::meets(const Goal& goal) const {
  return run_.size() >= goal.end || has_cycle() || (goal.period_alone && repeat_);
}

Heap Study::first_needed(const Goal& goal) const {
  if (!repeat_) return std::min(goal.keep_from, window_search_.first_needed());
  // A period that fits the window is gathered, and then stands in for all later heaps.
  const bool gather = !goal.period_alone && (repeat_->period <= run_.window() || goal.end >= kOutOfReach);
  return gather
             ? std::min(goal.keep_from, std::max(run_.size() - repeat_->period, run_.history().first_late()))
             : goal.keep_from;
}

void Study::update_tally(const Goal& goal) {
  const Heap end = std::min(run_.size(), goal.end);
  if (tally_.end() < end) tally_.add(run_.history().between(tally_.end(), end));
}

void Study::seek_period(bool last_chance) {
  repeat_ = window_search_.advance(run_, budget_);
  const bool due = last_chance || (run_.size() >= next_proof_ && !window_search_.is_anchored());
  if (repeat_ || !due || !run_.history().is_whole()) return;
  repeat_ = prove_by_guy_smith(run_.known().moves, run_.history().between(0, run_.size()));
  next_proof_ = run_.size() + run_.size() / 4;
}

Heap Study::stand_in(const Integer& heap) const {
  if (heap < run_.size()) return heap.small();
  // As many periods as are kept, so that long stretches of heaps have their stand-ins side by side.
  const Heap kept = run_.size() - std::max(repeat_->from, run_.history().first_late());
  const Heap cycle = kept - kept % repeat_->period;
  return run_.size() - cycle + ((heap - run_.size()) % cycle).small();
}

Heap Study::preperiod() {
  if (preperiod_ < 0) preperiod_ = least_preperiod(run_, *repeat_, budget_);
  return preperiod_;
}

void Study::exchange(Archive& archive, const Goal& goal) {
  run_.exchange(archive, first_needed(goal));
  tally_.exchange(archive);
  window_search_.exchange(archive, budget_);
  Repeat repeat = repeat_.value_or(Repeat{});
  archive.heaps(next_proof_);
  archive(preperiod_);
  archive.heaps(repeat.period, repeat.from, repeat.window);
  archive.require(repeat.period > 0 ? repeat.from + repeat.period <= run_.size() && preperiod_ <= repeat.from
                                    : window_search_.first_needed() >= run_.history().first_late());
  if (repeat.period > 0) repeat_ = repeat;
}

double Study::saved_bytes(const Goal& goal) const {
  const History::Cut cut = run_.cut_to_save(first_needed(goal));
  return static_cast<double>(cut.early + cut.late) * sizeof(Value);
}

}  // namespace nimber::heap::split
