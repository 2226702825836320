#include "heap/sequence/heap_sequence.hpp"

#include <algorithm>

#include "nimber/types/errors.hpp"

namespace nimber::heap {

const std::optional<SequencePeriod>& HeapSequence::prove_period(std::uint64_t limit) {
  if (!period_) period_ = seek_period(limit);
  return period_;
}

bool HeapSequence::finds_period_soon() {
  constexpr double kSeconds = 0.5;
  try {
    const Budget::Slice slice(budget_, kSeconds);
    prove_period(kNoLimit);
  } catch (const LimitError&) {
    budget_.poll();
  }
  return period_.has_value();
}

std::optional<SequencePeriod> HeapSequence::seek_period(std::uint64_t limit) {
  while (fitted_ < limit) {
    extend(std::min(limit, fitted_ + fitted_ / 4 + 64));
    const std::optional<SequencePeriod> fit = fit_period(values_, budget_);
    if (fit && is_proved(*fit)) return fit;
    fitted_ = values_.size();
  }
  return std::nullopt;
}

void HeapSequence::extend(const Integer& count) {
  values_.reserve(count);
  const auto size = static_cast<std::size_t>(count.small());
  const std::size_t to_compute = period_ ? std::min(size, period_->end()) : size;
  if (values_.size() < to_compute) {
    compute(values_, to_compute);
    computed_ = to_compute;
  }
  while (values_.size() < size) {
    budget_.tick();
    values_.push_back(values_[values_.size() - period_->length] + period_->saltus);
  }
}

/// Where the table could reach `heap`, the search for a period gets only a share of that work.
void HeapSequence::weigh_period(const Integer& heap) {
  constexpr int kAlwaysComputed = 4096;
  constexpr int kShare = 8;
  if (heap < kAlwaysComputed) return;
  prove_period((heap < budget_.memory_left() ? heap / kShare : heap).to_uint64().value_or(kNoLimit));
}

void HeapSequence::reach(const Integer& heap) {
  weigh_period(heap);
  if (period_ && heap >= period_->end()) return extend(period_->end());
  // Some slack, so that ascending queries grow the table geometrically.
  const std::size_t slack = std::min(values_.size() / 8 + 64, budget_.memory_left() / 16);
  extend(std::max<Integer>(heap + 1, values_.size() + slack));
}

Table HeapSequence::table(const Range& heaps) {
  if (heaps.last >= values_.size()) weigh_period(heaps.last);
  if (period_ && heaps.first > period_->end())
    return tabulate_periodic(heaps, *period_, [&](const Integer& heap) { return value(heap); }, budget_);
  extend(heaps.last + 1);
  return values_.share({heaps}, heaps.first.small());
}

}  // namespace nimber::heap
