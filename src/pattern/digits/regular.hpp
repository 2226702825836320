/// k-regular sequences (Allouche and Shallit): the parts G(k^e n + r) are all linear combinations of a few,
/// as in G(2n) = n, G(2n + 1) = G(n). Unlike an automaton's, the values may grow.
///
/// A value is rewritten by the last digit of n until no part is left, which is often after a few digits, and
/// costs O(digits * parts^2) at worst.
#pragma once

#include <memory>

#include "core/budget.hpp"
#include "pattern/law.hpp"

namespace nimber::pattern {

/// Null where the parts are too many for the grid to pin down. Requires `evidence.grid`.
std::unique_ptr<Law> guess_recurrence(const Evidence& evidence, int base, Budget& budget);

}  // namespace nimber::pattern
