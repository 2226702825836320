/// What users ask of a study: summaries, moves to a value, and a check against the definition.
#pragma once

#include <functional>
#include <span>

#include "heap/sequence/xor_parts.hpp"
#include "heap/split/study.hpp"
#include "nimber/types/table.hpp"

namespace nimber::heap::split {

/// A heap as a goal's bound: `kEndless` where no run gets there.
Heap clipped(const Integer& heap);

/// Passes the values of a range to `visitor`, stretch by stretch. Requires a goal met that keeps the range.
void visit_values(const Study& study, const Range& range,
                  const std::function<void(std::span<const Value>)>& visitor);

/// Requires a goal met that tallies the range. The heaps past the computed ones cost O(period) together.
/// Under `outcomes` a win counts as 1.
Summary summarize(const Study& study, const Range& range, bool outcomes = false);

/// The least period of the heaps of value 0, and their least preperiod. Requires a repeat and a whole
/// history.
Repeat repeat_of_losses(const Study& study);

/// Visits the non-empty heaps of each move from `heap` to a sum of value `target`, by take and then by
/// smaller part. Requires a whole history that holds the heap or a cycle. At most O(heaps computed) a take
/// between two moves.
void visit_moves_to(const Study& study, const Integer& heap, unsigned target, Budget& budget,
                    const PartsVisitor& visitor);

/// Recomputes from the definition the last rare heap and some random ones, of those computed for `range`.
/// Returns how many. Requires a whole history. Throws `std::logic_error` at a difference.
Heap double_check(const Run& run, const Range& range, Budget& budget);

}  // namespace nimber::heap::split
