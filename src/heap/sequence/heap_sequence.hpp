/// The values of a game on one heap: a table that grows on demand, and beyond it a proved period.
///
/// A kernel supplies the next values and the period theorem. All work is kept, also after a `LimitError`.
#pragma once

#include <cstdint>
#include <limits>
#include <optional>

#include "heap/sequence/sequence_period.hpp"
#include "heap/value_array.hpp"

namespace nimber::heap {

class HeapSequence {
 public:
  static constexpr std::uint64_t kNoLimit = std::numeric_limits<std::uint64_t>::max();

  explicit HeapSequence(Budget& budget) : budget_(budget), values_(budget) {}
  virtual ~HeapSequence() = default;

  /// Of a heap of any size. Throws `LimitError` where neither the table nor a period reaches it.
  Integer value(const Integer& heap) {
    if (heap >= values_.size()) reach(heap);
    return heap < values_.size() ? values_[heap.small()] : period_->value(values_, heap);
  }
  Table table(const Range& heaps);
  /// Whether `value` would answer at once.
  bool knows(const Integer& heap) const {
    return heap < values_.size() || (period_ && values_.size() >= period_->end());
  }
  /// Whether the value of `heap` comes from the period.
  bool rests_on_period(const Integer& heap) const { return period_ && heap >= computed_; }

  /// Looks for a proof among the first `limit` heaps, unless it has one.
  const std::optional<SequencePeriod>& prove_period(std::uint64_t limit);
  /// Whether it has a proof, or finds one in a moment.
  bool finds_period_soon();
  const std::optional<SequencePeriod>& period() const { return period_; }
  const ValueArray& values() const { return values_; }
  /// Makes `values()` at least `count` long.
  void extend(const Integer& count);

 protected:
  Budget& budget() const { return budget_; }
  /// Appends values until there are `count`. The room is there.
  virtual void compute(ValueArray& values, std::size_t count) = 0;
  /// The least period, if the first `limit` heaps prove it. By default it grows the table and tries
  /// `is_proved` on the period that fits.
  virtual std::optional<SequencePeriod> seek_period(std::uint64_t limit);
  /// Whether a period that holds throughout `values()` holds for ever.
  virtual bool is_proved(const SequencePeriod& /*period*/) { return false; }

 private:
  void reach(const Integer& heap);
  void weigh_period(const Integer& heap);

  Budget& budget_;
  ValueArray values_;
  std::optional<SequencePeriod> period_;
  std::size_t computed_ = 0;  // The values past these were copied along the period.
  std::size_t fitted_ = 0;    // The size of the table at the last try for a period.
};

}  // namespace nimber::heap
