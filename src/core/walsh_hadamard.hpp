/// The Walsh-Hadamard transform, which turns xor-convolution into a product.
#pragma once

#include <cstddef>
#include <vector>

namespace nimber {

/// In place, on a power of two of entries, calling `on_step` for each pair that it combines. O(n log n).
template <class Number, class OnStep>
void walsh_hadamard(std::vector<Number>& entries, OnStep on_step) {
  for (std::size_t half = 1; half < entries.size(); half *= 2) {
    for (std::size_t low = 0; low < entries.size(); low = (low + half + 1) & ~half) {
      on_step();
      const Number upper = entries[low + half];
      entries[low + half] = entries[low] - upper;
      entries[low] += upper;
    }
  }
}

}  // namespace nimber
