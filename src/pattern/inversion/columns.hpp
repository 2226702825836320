/// Where to move when several heaps change at once, and the law counts the ones in each binary column.
///
/// The heaps are lowered from the highest column down, as in Moore's solution of Nim_k. O(heaps * bits).
#pragma once

#include <cstddef>
#include <vector>

#include "nimber/types/integer.hpp"

namespace nimber::pattern {

/// Lowers fewer than `modulus` of the heaps, so that each column holds a multiple of `modulus` ones.
std::vector<Integer> with_balanced_columns(std::vector<Integer> heaps, std::size_t modulus);

}  // namespace nimber::pattern
