#include "pattern/inversion/columns.hpp"

#include <algorithm>
#include <span>

namespace nimber::pattern {

std::vector<Integer> with_balanced_columns(std::vector<Integer> heaps, std::size_t modulus) {
  // A heap that has lost a higher bit may have any lower ones. It has none until they are given.
  std::vector<Integer*> lowered;
  for (std::uint64_t bit = std::ranges::max(heaps).bit_length(); bit-- > 0;) {
    const auto has_bit = [bit](const Integer& heap) { return heap.bit(bit); };
    std::size_t excess = static_cast<std::size_t>(std::ranges::count_if(heaps, has_bit)) % modulus;
    if (modulus - excess <= lowered.size()) {
      for (Integer* heap : std::span(lowered).first(modulus - excess)) *heap += Integer(1) << bit;
      continue;
    }
    for (auto heap = heaps.begin(); excess > 0; --excess) {
      heap = std::find_if(heap, heaps.end(), has_bit);
      *heap = *heap >> (bit + 1) << (bit + 1);
      lowered.push_back(&*heap);
    }
  }
  return heaps;
}

}  // namespace nimber::pattern
