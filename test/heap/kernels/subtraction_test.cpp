#include <numeric>

#include "heap/kernels/naive.hpp"
#include "heap/take/stretches.hpp"
#include "heap/take/subtraction_sequence.hpp"
#include "nimber/types/errors.hpp"

namespace nimber::heap::naive {
namespace {

Numbers squares_up_to(std::uint64_t limit) {
  Numbers squares;
  for (std::uint64_t root = 1; root * root <= limit; ++root) squares.push_back(root * root);
  return squares;
}

/// In uneven steps, so that the sieve starts from every kind of history.
void expect_sieve_matches(const Numbers& takes, std::size_t count, std::mt19937_64& random) {
  const Numbers expected = subtraction_values(takes, count);
  on_each_vector_target([&] {
    Budget budget({.threads = 3});
    for (const Entries entries : {Entries::kValues, Entries::kOutcomes}) {
      SubtractionSequence sequence(takes, entries, budget);
      sequence.extend(1 + random() % 200);
      sequence.extend(1 + random() % (count / 8));
      ASSERT_EQ(first_values(sequence, count),
                entries == Entries::kValues ? expected : outcomes_of(expected));
    }
  });
}

TEST(TakeSieve, MatchesTheDefinitionOnRandomSets) {
  std::mt19937_64 random(1);
  for (const std::uint64_t largest : {5, 70, 700, 9000, 40000}) {
    for (const std::size_t count : {1, 3, 20, 300}) {
      expect_sieve_matches(random_amounts(random, count, largest), 30000, random);
    }
  }
}

TEST(TakeSieve, MatchesTheDefinitionOnThreads) {
  std::mt19937_64 random(2);
  expect_sieve_matches(squares_up_to(100000), 100000, random);
}

TEST(TakeSieve, WidensItsEntriesAndOutlastsTheSievedValues) {
  std::mt19937_64 random(3);
  Numbers takes;
  for (std::uint64_t take = 1; take < 4600; ++take) {
    if (take < 2200 || take % 2 == 0) takes.push_back(take);
  }
  expect_sieve_matches(takes, 5000, random);
}

TEST(TakeSieve, CountsTheOptionsOfLongRuns) {
  std::mt19937_64 random(4);
  for (int round = 0; round < 6; ++round) {
    const Numbers ends = random_amounts(random, 2 + 2 * (round % 3), 1500);
    Numbers takes;
    for (std::size_t i = 1; i < ends.size(); i += 2) {
      for (std::uint64_t take = ends[i - 1]; take < ends[i]; ++take) takes.push_back(take);
    }
    expect_sieve_matches(takes, 5000, random);
  }
}

TEST(TakeSieve, AsksASequenceForItsTakesAsItGrows) {
  Budget budget;
  SubtractionSequence sequence(shapes::TakeSequence{squares_up_to}, Entries::kValues, budget);
  const Numbers expected = subtraction_values(squares_up_to(20000), 20000);
  const Table early = sequence.table({10, 99});
  for (std::size_t heap = 0; heap < expected.size(); ++heap) ASSERT_EQ(sequence.value(heap), expected[heap]);
  EXPECT_EQ(early.entry_bytes(), 1U);
  EXPECT_EQ(early[89], Integer(expected[99]));
  EXPECT_FALSE(sequence.prove_period(HeapSequence::kNoLimit));
  EXPECT_THROW(sequence.value(Integer(1) << 60), LimitError);
}

TEST(WindowPeriod, IsTheLeastWithTheLeastPreperiod) {
  std::mt19937_64 random(4);
  for (int round = 0; round < 300; ++round) {
    const Numbers takes = random_amounts(random, 1 + round % 6, 24);
    const Numbers values = subtraction_values(takes, 12000);
    Budget budget;
    for (const Entries entries : {Entries::kValues, Entries::kOutcomes}) {
      const Numbers expected = entries == Entries::kValues ? values : outcomes_of(values);
      SubtractionSequence sequence(takes, entries, budget);
      sequence.prove_period(random() % 100);
      const SequencePeriod period = *sequence.prove_period(HeapSequence::kNoLimit);
      if (period.end() < 3000) {
        ASSERT_EQ(period, least_period(expected)) << testing::PrintToString(takes);
      }
      ASSERT_EQ(sequence.value(expected.size() - 1), expected.back());
      ASSERT_EQ(first_values(sequence, expected.size()), expected);
    }
  }
}

TEST(WindowPeriod, ComparesWideEntries) {
  Numbers takes(300);
  std::iota(takes.begin(), takes.end(), 1);
  takes.push_back(602);
  Budget budget;
  SubtractionSequence sequence(takes, Entries::kValues, budget);
  EXPECT_EQ(sequence.prove_period(HeapSequence::kNoLimit), least_period(subtraction_values(takes, 9000)));
}

TEST(WindowPeriod, FindsAPeriodLongerThanItsMemory) {
  Budget budget({.memory = 1 << 20});
  SubtractionSequence sequence({11, 27, 33, 49, 60}, Entries::kOutcomes, budget);
  EXPECT_FALSE(sequence.prove_period(1000000));
  EXPECT_EQ(sequence.prove_period(HeapSequence::kNoLimit)->length, 2722797U);  // Found by K. Srikumar.
}

TEST(TakeStretches, MatchTheDefinition) {
  std::mt19937_64 random(5);
  for (int round = 0; round < 80; ++round) {
    const Numbers near = random_amounts(random, round % 4, 9);
    Numbers takes = near;
    std::vector<Integer> far;
    for (const std::uint64_t amount : random_amounts(random, 1 + round % 3, round % 2 == 0 ? 9 : 2000)) {
      takes.push_back(400 + amount);
      far.emplace_back(takes.back());
    }
    const Numbers expected = subtraction_values(takes, 20000);
    Budget budget;
    TakeStretches stretches(near, far, budget);
    for (std::size_t heap = 0; heap < expected.size(); heap += 1 + random() % 5) {
      ASSERT_EQ(stretches.value(heap), expected[heap]) << testing::PrintToString(takes) << heap;
    }
  }
}

}  // namespace
}  // namespace nimber::heap::naive
