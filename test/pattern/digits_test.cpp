#include <bit>
#include <random>

#include "pattern/digits/numeration.hpp"
#include "pattern/sampling.hpp"

namespace nimber::pattern {
namespace {

/// Guesses without closed formulas, and compares with the truth at numbers of up to 60 bits.
void expect_law_of_digits(const std::vector<std::string>& names, std::int64_t side, const Truth& truth) {
  Budget budget;
  const auto law = law_of(evidence_of(names, side, false, truth), budget, std::nullopt);
  ASSERT_TRUE(law);
  EXPECT_FALSE(described(*law).recurrence.empty());
  std::mt19937_64 random(1);
  for (int trial = 0; trial < 300; ++trial) {
    const auto x = static_cast<std::int64_t>(random() >> (4 + trial % 60));
    const auto y = static_cast<std::int64_t>(random() >> (4 + trial % 59));
    ASSERT_EQ(law->at(names.size() == 1 ? Point{x} : Point{x, y}), Integer(truth(x, y))) << x << ", " << y;
  }
}

std::vector<std::int64_t> zeckendorf_terms(std::int64_t n) {
  std::vector<std::int64_t> fibonacci{1, 2};
  while (fibonacci.back() <= n) fibonacci.push_back(fibonacci.back() + fibonacci[fibonacci.size() - 2]);
  std::vector<std::int64_t> terms;
  for (auto term = fibonacci.rbegin(); term != fibonacci.rend(); ++term) {
    if (*term > n) continue;
    terms.push_back(*term);
    n -= *term;
  }
  return terms;
}

TEST(Numeration, SpellsNumbersOfAnySize) {
  for (Numeration& numeration : Numeration::usual()) {
    for (const Integer& number : {Integer(0), Integer(1), Integer(INT64_MAX), power(7, 90) + 3}) {
      const std::span<const int> digits = *numeration.spell({number});
      Integer sum;
      for (std::size_t index = 0; index < digits.size(); ++index)
        sum += digits[index] * numeration.place(digits.size() - 1 - index);
      EXPECT_EQ(sum, number);
    }
    EXPECT_FALSE(numeration.spell({power(2, Numeration::kMaxBits)}));
  }
}

TEST(Automaton, ReadsBaseThree) {
  expect_law_of_digits({"n"}, 2048, [](std::int64_t n, std::int64_t) {
    while (n > 0 && n % 3 == 0) n /= 3;
    return n % 3;
  });
}

TEST(Automaton, ReadsZeckendorfDigits) {
  expect_law_of_digits({"n"}, 2048,
                       [](std::int64_t n, std::int64_t) { return zeckendorf_terms(n).size() % 2; });
  expect_law_of_digits({"n", "m"}, 150, [](std::int64_t n, std::int64_t m) {
    return n > 0 && zeckendorf_terms(n).back() <= m;
  });
}

TEST(Recurrence, HasValuesThatGrow) {
  expect_law_of_digits({"n"}, 1024, [](std::int64_t n, std::int64_t) {
    while (n % 2 == 1) n /= 2;
    return n / 2;
  });
  expect_law_of_digits({"n"}, 1024,
                       [](std::uint64_t n, std::uint64_t) { return 3 * (n / 2) + 2 * std::popcount(n); });
  expect_law_of_digits({"x", "y"}, 64,
                       [](std::uint64_t x, std::uint64_t y) { return std::countr_one(x | y); });
}

}  // namespace
}  // namespace nimber::pattern
