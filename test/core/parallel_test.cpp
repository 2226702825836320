#include "core/parallel.hpp"

#include <gtest/gtest.h>

#include <stdexcept>
#include <vector>

namespace nimber {
namespace {

TEST(ParallelRounds, EachRoundRunsEveryTaskOnceAndEndsAfterThem) {
  for (const unsigned threads : {1U, 2U, 8U}) {
    for (const std::size_t count : {1, 2, 7}) {
      std::vector<int> sums(count);
      int addend = 0;
      parallel_rounds(
          Budget({.threads = threads}), count, [&](std::size_t i) { sums[i] += addend; },
          [&](const std::function<void()>& round) {
            for (addend = 1; addend <= 2000; ++addend) {
              round();
              ASSERT_EQ(sums, std::vector(count, addend * (addend + 1) / 2));
            }
          });
      EXPECT_EQ(addend, 2001);
    }
  }
}

TEST(ParallelRounds, AnExceptionOfTheLeaderEndsTheHelpers) {
  const auto lead = [](const std::function<void()>& round) {
    for (int i = 0; i < 10000; ++i) round();
    throw std::runtime_error("stop");
  };
  EXPECT_THROW(parallel_rounds(Budget(), 2, [](std::size_t) {}, lead), std::runtime_error);
}

}  // namespace
}  // namespace nimber
