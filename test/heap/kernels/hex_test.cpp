#include "heap/hex/hex_sequence.hpp"
#include "heap/kernels/naive.hpp"

namespace nimber::heap::naive {
namespace {

Digits random_hex_digits(std::mt19937_64& random) {
  Digits digits(2 + random() % 4);
  for (std::uint8_t& digit : digits) digit = random() % 16;
  digits[0] &= random() % 4 == 0 ? 12 : 0;
  return digits;
}

std::uint64_t xor_of_values(const Numbers& values, Heaps heaps) {
  std::uint64_t total = 0;
  for (const std::uint64_t heap : heaps) total ^= values[heap];
  return total;
}

Numbers hex_values(const Digits& digits, std::size_t count) {
  Numbers values;
  MexSet reached;
  while (values.size() < count) {
    for_each_hex_move(digits, values.size(), [&](Heaps heaps) { reached.add(xor_of_values(values, heaps)); });
    values.push_back(reached.take());
  }
  return values;
}

TEST(Hex, ValuesMatchTheDefinition) {
  std::mt19937_64 random(1);
  for (int round = 0; round < 40; ++round) {
    const Digits digits = random_hex_digits(random);
    Budget budget;
    HexSequence sequence(digits, budget);
    ASSERT_EQ(first_values(sequence, 300), hex_values(digits, 300)) << testing::PrintToString(digits);
  }
}

TEST(Hex, AProvedPeriodIsTheLeastAndGoesOn) {
  std::mt19937_64 random(2);
  int proofs = 0;
  for (int round = 0; round < 150; ++round) {
    const Digits digits = random_hex_digits(random);
    Budget budget;
    HexSequence proved(digits, budget);
    for (std::size_t limit = 1; limit < 100; ++limit) proved.prove_period(limit);
    if (!proved.prove_period(250)) continue;
    ++proofs;
    HexSequence computed(digits, budget);
    const Numbers values = first_values(computed, 900);
    ASSERT_EQ(proved.period(), least_period(values)) << testing::PrintToString(digits);
    ASSERT_EQ(period_of_outcomes(proved.values(), *proved.period()), least_period(outcomes_of(values)));
  }
  EXPECT_GT(proofs, 20);
}

TEST(Hex, ProvesPublishedSaltusesAndNotAFalseOne) {
  const auto prove = [](const Digits& digits, std::uint64_t limit) {
    Budget budget;
    const std::optional<SequencePeriod> period = HexSequence(digits, budget).prove_period(limit);
    return period ? Numbers{period->length, period->saltus} : Numbers{};
  };
  EXPECT_EQ(prove({0, 2, 8}, 20000), (Numbers{53, 16}));
  EXPECT_EQ(prove({0, 9, 12}, 20000), (Numbers{36, 16}));
  EXPECT_EQ(prove({0, 11, 8}, 20000), (Numbers{7, 4}));
  EXPECT_EQ(prove({0, 3, 15}, 20000), (Numbers{6, 3}));
  EXPECT_EQ(prove({0, 15, 6}, 1885), Numbers{});  // Period 43 holds from heap 604 to heap 1885.
}

TEST(Hex, MovesMatchTheDefinitionWithAndWithoutAPeriod) {
  std::mt19937_64 random(3);
  for (int round = 0; round < 80; ++round) {
    const Digits digits = round % 10 == 0 ? Digits{0, 3, 15} : random_hex_digits(random);
    Budget budget;
    HexSequence sequence(digits, budget);
    sequence.prove_period(round % 10 == 0 ? 20000 : 500);
    const Numbers values = first_values(sequence, 150);
    for (int query = 0; query < 20; ++query) {
      const std::uint64_t heap = random() % values.size();
      const std::uint64_t target = random() % (values[heap] + 4);
      std::multiset<std::vector<Integer>> expected;
      for_each_hex_move(digits, heap, [&](Heaps heaps) {
        if (xor_of_values(values, heaps) == target) expected.emplace(heaps.begin(), heaps.end());
      });
      std::multiset<std::vector<Integer>> found;
      sequence.for_each_option(heap, target, [&](std::span<const Integer> heaps) {
        found.emplace(heaps.begin(), heaps.end());
        return true;
      });
      ASSERT_EQ(found, expected) << testing::PrintToString(digits) << heap << " to " << target;
    }
  }
}

/// The definition of the mex, far beyond the heaps that the proof looked at.
TEST(Hex, AHugeHeapReachesSmallerValuesAndNotItsOwn) {
  std::mt19937_64 random(4);
  for (const Digits& digits : {Digits{0, 11, 8}, Digits{0, 3, 15}, Digits{0, 2, 8}, Digits{0, 0, 7}}) {
    Budget budget;
    HexSequence sequence(digits, budget);
    const auto reaches = [&](const Integer& heap, const Integer& target) {
      bool found = false;
      sequence.for_each_option(heap, target, [&](std::span<const Integer> heaps) {
        Integer total;
        for (const Integer& part : heaps) total ^= sequence.value(part);
        found = total == target;
        return false;
      });
      return found;
    };
    for (int query = 0; query < 10; ++query) {
      const Integer heap = Integer(random()) * random();
      const Integer value = sequence.value(heap);
      EXPECT_FALSE(reaches(heap, value));
      if (value.is_zero()) continue;
      for (const Integer& target : {Integer(0), value - 1, Integer(random()) * random() % value}) {
        EXPECT_TRUE(reaches(heap, target)) << heap << " to " << target;
      }
    }
  }
}

}  // namespace
}  // namespace nimber::heap::naive
