#include "solve/methods/shapes/sequence_method.hpp"

#include <algorithm>

#include "core/format.hpp"
#include "solve/tables.hpp"

namespace nimber::solve {

using heap::Entries;

std::string SequenceMethod::explain() {
  if (theorem_.empty()) return fmt::format("Values come from {}.", kernel_);
  return fmt::format("Values come from {}, and for large heaps from a period, proved by {}.", kernel_,
                     theorem_);
}

SequenceMethod::Source SequenceMethod::cheapest_source(const Integer& heap, bool outcomes) {
  Source values = source(heap, Entries::kValues);
  return !outcomes || values.sequence.knows(values.index(heap)) ? values : source(heap, Entries::kOutcomes);
}

std::optional<Evaluation> SequenceMethod::evaluate(const Component& component, Need need) {
  if (!has_shape(component)) return std::nullopt;
  const Integer& heap = size_at(component);
  const Source from = cheapest_source(heap, need == Need::kOutcome);
  Evaluation evaluation{.value = from.entry(heap), .reason = kernel_};
  if (from.entries == Entries::kOutcomes && !evaluation.is_loss()) evaluation.value.reset();
  if (from.sequence.rests_on_period(from.index(heap))) {
    evaluation.status = Status::kProved;
    evaluation.reason = period_reason(from);
  }
  return evaluation;
}

std::optional<std::uint64_t> SequenceMethod::xor_of_heaps(std::span<const std::uint64_t> heaps) {
  // Huge heaps go one by one, since the planner may know a pattern for them.
  const std::uint64_t largest = heaps.empty() ? 0 : std::ranges::max(heaps);
  const Source from = source(largest, Entries::kValues);
  if (!from.sequence.knows(from.index(largest)) && static_cast<double>(largest) > kHugeMagnitude) {
    return std::nullopt;
  }
  from.entry(largest);
  Integer total;
  for (const std::uint64_t heap : heaps) total ^= from.entry(heap);
  return total.to_uint64();
}

std::optional<Table> SequenceMethod::table(const TableRequest& request) {
  const Range& heaps = request.ranges[0];
  const Source from = source(heaps.last, request.outcomes ? Entries::kOutcomes : Entries::kValues);
  if (from.scale != 1 || (lies_far_out(request.ranges) && !from.sequence.finds_period_soon()))
    return std::nullopt;
  Table table = from.sequence.table(heaps);
  if (!from.sequence.rests_on_period(heaps.last)) return with_status(table, Status::kComputed, kernel_);
  return with_status(table, Status::kProved, period_reason(from));
}

std::optional<ProvedPeriod> SequenceMethod::period(const PeriodRequest& request) {
  const Source from = source(std::nullopt, request.outcomes ? Entries::kOutcomes : Entries::kValues);
  std::optional<heap::SequencePeriod> found =
      from.sequence.prove_period(request.limit.value_or(heap::HeapSequence::kNoLimit));
  if (!found) return std::nullopt;
  if (request.outcomes && from.entries == Entries::kValues) {
    found = heap::period_of_outcomes(from.sequence.values(), *found);
  }
  return ProvedPeriod{found->preperiod * from.scale, found->length * from.scale, found->saltus,
                      period_reason(from)};
}

const std::string& SequenceMethod::period_reason(const Source& from) {
  if (described_ == &from.sequence) return period_reason_;
  const heap::SequencePeriod& found = *from.sequence.period();
  period_reason_ = fmt::format(
      "{}: the {} have period {}{} from heap {}{}", theorem_,
      from.entries == Entries::kValues ? "values" : "outcomes", found.length * from.scale,
      found.saltus == 0 ? "" : fmt::format(" and saltus {}", found.saltus), found.preperiod * from.scale,
      from.is_whole ? "" : " until a larger amount comes into play");
  described_ = &from.sequence;
  return period_reason_;
}

}  // namespace nimber::solve
