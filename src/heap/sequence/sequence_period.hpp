/// Periods of a sequence of values, with or without a saltus.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "heap/value_array.hpp"

namespace nimber::heap {

/// G(n + length) = G(n) + saltus for all n >= preperiod.
struct SequencePeriod {
  std::uint64_t preperiod = 0;
  std::uint64_t length = 1;
  std::uint64_t saltus = 0;

  /// The values of the heaps below this give all others.
  std::uint64_t end() const { return preperiod + length; }
  /// Requires the values below `end()`.
  Integer value(const ValueArray& values, const Integer& heap) const;
  friend bool operator==(const SequencePeriod&, const SequencePeriod&) = default;
};

/// The period with the least `end()` that `values` fit, which proves nothing by itself. Where it does hold
/// for ever, it is the least period with the least preperiod. None if it falls. O(size).
std::optional<SequencePeriod> fit_period(const ValueArray& values, Budget& budget);

/// The least period and preperiod of the losses, given that they repeat after `length` from heap `from` on.
template <class IsLoss>
SequencePeriod period_of_losses(std::uint64_t from, std::uint64_t length, const IsLoss& is_loss) {
  const auto agree = [&](std::uint64_t heap, std::uint64_t shift) {
    return is_loss(heap) == is_loss(heap + shift);
  };
  const auto repeats_after = [&](std::uint64_t shift) {
    for (std::uint64_t heap = from; heap < from + length; ++heap) {
      if (!agree(heap, shift)) return false;
    }
    return true;
  };
  SequencePeriod losses{.preperiod = from};
  while (length % losses.length != 0 || !repeats_after(losses.length)) ++losses.length;
  while (losses.preperiod > 0 && agree(losses.preperiod - 1, losses.length)) --losses.preperiod;
  return losses;
}

/// The same from the values and their period.
SequencePeriod period_of_outcomes(const ValueArray& values, const SequencePeriod& period);

/// The table of a sequence that has `period`. Past the first period of the table, it copies entries rather
/// than ask for their `value`, so that a range far out is as quick as one near 0.
Table tabulate_periodic(const Range& heaps, const SequencePeriod& period,
                        const std::function<Integer(const Integer&)>& value, Budget& budget);

}  // namespace nimber::heap
