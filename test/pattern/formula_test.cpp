#include <bit>
#include <numeric>
#include <random>

#include "core/vector_target.hpp"
#include "pattern/formula/terms.hpp"
#include "pattern/sampling.hpp"
#include "rules/build.hpp"
#include "rules/print.hpp"

namespace nimber::pattern {
namespace {

void expect_bank_to_match_interpreter(const LaneRows& rows) {
  Budget budget;
  TermBank bank(rows, {{rules::variable(0, "x")}, {rules::variable(1, "y")}}, 100, budget);
  bank.grow(20'000);
  for (std::size_t term = 0; term < bank.size(); term += term < 500 ? 1 : 17) {
    ASSERT_EQ(bank.find(bank.lanes(term)), term);
    Evaluator evaluator(bank.expr(term), budget);
    for (std::size_t lane = 0; lane < kLanes; lane += 5)
      ASSERT_EQ(evaluator.at(rows[lane]->point), Integer(bank.lanes(term)[lane]))
          << rules::to_text(bank.expr(term));
    const Lanes& other = bank.lanes(term / 2);
    const auto count = [&](auto test) {
      return std::inner_product(other.begin(), other.end(), bank.lanes(term).begin(), 0, std::plus(), test);
    };
    ASSERT_EQ(Rows::where_equal(other, bank.lanes(term)).size(), count(std::equal_to()));
    ASSERT_EQ(Rows::where_less(other, bank.lanes(term)).size(), count(std::less()));
  }
}

TEST(TermBank, HoldsWhatTheInterpreterComputesOnEveryVectorTarget) {
  const Evidence evidence = evidence_of({"x", "y"}, 100, false, [](auto x, auto y) { return x + y; });
  const Samples positive = evidence.samples.where([](const Sample& row) { return row.point[1] != 0; });
  const VectorTarget usual = vector_target();
  for (const VectorTarget target : supported_vector_targets()) {
    set_vector_target(target);
    expect_bank_to_match_interpreter(choose_rows(positive));
  }
  set_vector_target(usual);
}

TEST(Formula, IsTheSimplest) {
  Budget budget;
  const auto formula_of = [&](const std::vector<std::string>& names, bool outcomes, const Truth& truth) {
    const auto law = law_of(evidence_of(names, names.size() == 1 ? 1024 : 32, outcomes, truth), budget);
    return law ? described(*law).formula.value_or("no formula") : "no law";
  };
  EXPECT_EQ(formula_of({"n"}, false, [](auto n, auto) { return n & -n; }), "n & -n");
  EXPECT_EQ(formula_of({"x", "y"}, false, [](auto x, auto y) { return x ^ y; }), "x xor y");
  EXPECT_EQ(formula_of({"x", "y"}, true, [](auto x, auto y) { return std::abs(x - y) > 1; }),
            "abs(x - y) <= 1");
}

TEST(Formula, IsLinearWhereAProductIsOnlyShorter) {
  const Truth truth = [](std::int64_t x, std::int64_t y) { return std::abs(x - y) > 2 || x * y % 4 == 3; };
  Budget budget;
  const auto law = law_of(evidence_of({"x", "y"}, 32, true, truth), budget);
  ASSERT_TRUE(law);
  EXPECT_EQ(described(*law).formula.value().find("x * y"), std::string::npos);
}

TEST(Formula, ListsExceptionsAndSplitsCases) {
  const Truth truth = [](std::int64_t n, std::int64_t) -> std::int64_t {
    if (n == 2 || n == 5) return 40 + n * n;
    return n % 2 == 0 ? n / 2 : std::popcount(static_cast<std::uint64_t>(n));
  };
  Budget budget;
  const auto law = law_of(evidence_of({"n"}, 1024, false, truth), budget);
  ASSERT_TRUE(law);
  EXPECT_TRUE(described(*law).formula);
  for (const std::int64_t n : {2L, 5L, 6L, 999'999'999'999'999'999L, 1'000'000'000'000'000'000L})
    EXPECT_EQ(law->at({n}), Integer(truth(n, 0)));
}

TEST(Formula, FindsAPeriodInTheParameters) {
  Evidence evidence{{{"n", "L", "R"}, 1, false, {}}, {}};
  for (int least = 1; least <= 7; ++least) {
    for (int most = least; most <= 8; ++most) {
      for (int n = 0; n < 128; ++n)
        evidence.samples.rows.push_back({{n, least, most}, n % (least + most) / least});
    }
  }
  Budget budget;
  const auto law = law_of(evidence, budget);
  ASSERT_TRUE(law);
  EXPECT_EQ(described(*law).formula, "n % (L + R) / L");
}

/// The pairs (a, a + step * i), where a is the least number not yet used.
Truth wythoff_like(int step) {
  std::vector<std::int64_t> partner(1000, -1);
  for (std::int64_t a = 0, index = 0; a < 200; ++a) {
    if (partner[a] >= 0) continue;
    partner[a] = a + step * index++;
    partner[partner[a]] = a;
  }
  return [partner](std::int64_t x, std::int64_t y) { return partner[x] == y ? 0 : 1; };
}

TEST(Formula, FindsBeattyPairsInExactIntegers) {
  Budget budget;
  for (const int step : {1, 2, 3}) {
    const auto law = law_of(evidence_of({"x", "y"}, 64, true, wythoff_like(step)), budget);
    ASSERT_TRUE(law);
    for (Integer index = power(10, 25); index < power(10, 25) + 20; ++index) {
      const Integer a = ((2 - step) * index + isqrt((step * step + 4) * index * index)) / 2;
      ASSERT_EQ(law->at({a + step * index, a}), Integer(0));
      EXPECT_EQ(law->at({a + 1, a + 1 + step * index}), Integer(1));
    }
  }
}

TEST(Formula, FindsAConeWithAnIrrationalEdge) {
  const Truth truth = [](auto x, auto y) { return std::max(x * x, y * y) > 3 * std::min(x * x, y * y); };
  Budget budget;
  const auto law = law_of(evidence_of({"x", "y"}, 64, true, truth), budget);
  ASSERT_TRUE(law);
  const Integer x = power(10, 20);
  EXPECT_EQ(law->at({x, isqrt(3 * x * x)}), Integer(0));
  EXPECT_EQ(law->at({isqrt(3 * x * x) + 1, x}), Integer(1));
}

TEST(Formula, IsNotFoundInNoise) {
  std::mt19937 random(4);
  Budget budget;
  for (const bool outcomes : {false, true}) {
    const Truth noise = [&](auto, auto) { return random() % (outcomes ? 2 : 4); };
    EXPECT_FALSE(law_of(evidence_of({"n"}, 512, outcomes, noise), budget, Effort::kQuick));
  }
}

}  // namespace
}  // namespace nimber::pattern
