/// Short sums of a few values that are large and unrelated, such as the powers of two in the ruler game.
///
/// Their spectrum has an entry for every xor of the values, where a sum of K reaches only those of K/2 from
/// either end. The means of the spectrum's powers are all that a count needs, and are found that way.
#pragma once

#include <optional>
#include <vector>

#include "core/budget.hpp"
#include "solve/count/distribution.hpp"

namespace nimber::solve {

/// For each length up to `longest`, the sequences of components whose values cancel. Nothing where the
/// spectrum is the better way.
std::optional<std::vector<Integer>> cancelling_sequences(const Distribution& distribution,
                                                         const Integer& longest, Budget& budget);

}  // namespace nimber::solve
