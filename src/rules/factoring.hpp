/// Primes, factors and divisors.
#pragma once

#include <vector>

#include "core/budget.hpp"
#include "nimber/types/integer.hpp"

namespace nimber::rules {

/// These two cannot be interrupted, so they throw `LimitError` at once where they would outlast the budget.
bool is_prime_within(const Integer& number, Budget& budget);
Integer gcd_within(const Integer& left, const Integer& right, Budget& budget);

/// Ascending, with repeats; none below 2. Trial division, then Pollard's rho: about n^(1/4) steps.
std::vector<Integer> prime_factors(Integer number, Budget& budget);

/// Ascending, with 1 and the number; none below 1.
std::vector<Integer> divisors_of(const Integer& number, Budget& budget);

}  // namespace nimber::rules
