#include "heap/sequence/sequence_period.hpp"

#include <algorithm>

#include "core/table_builder.hpp"

namespace nimber::heap {

Integer SequencePeriod::value(const ValueArray& values, const Integer& heap) const {
  if (heap < end()) return values[heap.small()];
  const Integer turns = (heap - preperiod) / length;
  return values[(heap - turns * length).small()] + turns * saltus;
}

/// The Z algorithm on the differences, read from the end.
std::optional<SequencePeriod> fit_period(const ValueArray& values, Budget& budget) {
  if (values.size() < 3) return std::nullopt;
  const std::size_t last = values.size() - 1;
  const auto step = [&](std::size_t back) { return values[last - back] - values[last - back - 1]; };
  Buffer<std::size_t> matched(budget, last, "the search for a period");
  std::size_t best = 1;
  std::size_t furthest = 0;  // The shift whose match reaches furthest back.
  for (std::size_t shift = 1; shift < last; ++shift) {
    budget.tick();
    const std::size_t reach = furthest + matched[furthest];
    std::size_t count = shift < reach ? std::min(reach - shift, matched[shift - furthest]) : 0;
    while (shift + count < last && step(count) == step(shift + count)) ++count;
    matched[shift] = count;
    if (shift + count > reach) furthest = shift;
    if (count > matched[best]) best = shift;
  }
  if (values[last] < values[last - best]) return std::nullopt;
  return SequencePeriod{last - best - matched[best], best, values[last] - values[last - best]};
}

SequencePeriod period_of_outcomes(const ValueArray& values, const SequencePeriod& period) {
  // With a saltus the first period may hold the last loss.
  return period_of_losses(period.end(), period.length,
                          [&](std::uint64_t heap) { return period.value(values, heap).is_zero(); });
}

Table tabulate_periodic(const Range& heaps, const SequencePeriod& period,
                        const std::function<Integer(const Integer&)>& value, Budget& budget) {
  TableBuilder builder({heaps}, budget);
  const Integer irregular = std::max<Integer>(period.preperiod - heaps.first, 0);
  const Integer asked = irregular + period.length;
  // A period's values are kept in words, if they come often enough to repay that and outgrow none.
  const bool repays = heaps.size() - irregular >= Integer(period.length) * sizeof(std::uint64_t);
  Buffer<std::uint64_t> cycle(budget, repays ? period.length : 0, "the table");
  const Integer most_added = (heaps.size() / period.length + 1) * period.saltus;
  bool copies = repays;
  std::size_t done = 0;
  for (Integer heap = heaps.first; done < builder.size() && (done < asked || !copies); ++heap, ++done) {
    budget.tick();
    const Integer entry = value(heap);
    if (entry.is_small()) {
      builder.push(static_cast<std::uint64_t>(entry.small()));
    } else {
      builder.push(entry);
    }
    copies = copies && (entry + most_added).is_small();
    if (copies && done >= irregular) cycle[done - irregular.small()] = entry.small();
  }
  for (std::size_t phase = 0; done < builder.size();
       ++done, phase = phase + 1 == cycle.size() ? 0 : phase + 1) {
    budget.tick();
    builder.push(cycle[phase] += period.saltus);
  }
  return std::move(builder).finish();
}

}  // namespace nimber::heap
