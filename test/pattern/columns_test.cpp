#include "pattern/inversion/columns.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <random>

namespace nimber::pattern {
namespace {

TEST(Columns, AreBalancedByLoweringFewHeaps) {
  std::mt19937_64 random(1);
  for (int trial = 0; trial < 500; ++trial) {
    const std::size_t modulus = 2 + random() % 5;
    std::vector<Integer> heaps(1 + random() % 9);
    for (Integer& heap : heaps) heap = random() >> random() % 64;
    const std::vector<Integer> balanced = with_balanced_columns(heaps, modulus);
    std::size_t lowered = 0;
    for (std::size_t index = 0; index < heaps.size(); ++index) {
      ASSERT_LE(balanced[index], heaps[index]);
      lowered += balanced[index] < heaps[index] ? 1 : 0;
    }
    ASSERT_LT(lowered, modulus);
    for (int bit = 0; bit < 64; ++bit)
      ASSERT_EQ(std::ranges::count_if(balanced, [&](const Integer& heap) { return heap.bit(bit); }) % modulus,
                0);
  }
}

}  // namespace
}  // namespace nimber::pattern
