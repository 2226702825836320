/// How many sums there are, and how many have the value 0.
///
/// Sequences: the mean of the K-th powers of the spectrum. Multisets: the components that occur an odd
/// number of times must cancel, and Krawtchouk's recurrence counts such subsets; the rest come in pairs.
#pragma once

#include "nimber/count.hpp"
#include "solve/count/spectrum.hpp"

namespace nimber::solve {

/// `size` is the number of components, those without a value too. Sets `winning` and `losing`.
Counts count_zero_sums(const Spectrum& spectrum, const Integer& size, const CountRequest& request,
                       Budget& budget);
/// The same from `cancelling_sequences`, where `valued` of the components have a value.
Counts count_zero_sums(const std::vector<Integer>& sequences, const Integer& valued, const Integer& size,
                       const CountRequest& request, Budget& budget);

}  // namespace nimber::solve
