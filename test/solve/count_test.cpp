#include "nimber/count.hpp"

#include <gmock/gmock.h>

#include <random>

#include "core/box.hpp"
#include "rules/interpreter.hpp"
#include "rules/parse.hpp"
#include "solve/count/digit_count.hpp"
#include "solve/count/few_values.hpp"
#include "solve/count/linear_count.hpp"
#include "solve/count/zero_sums.hpp"

namespace nimber {
namespace {

/// Solves every sum.
Counts count_naively(Game& game, const CountRequest& request, const Position& chosen = {}) {
  if (request.components == chosen.size()) {
    const bool wins = game.winner(chosen) == Winner::kFirst;
    return {.winning = wins ? 1 : 0, .losing = wins ? 0 : 1};
  }
  Counts total;
  const bool ascends = request.unordered && !chosen.empty();
  for (Integer heap = ascends ? chosen.back().component.arguments[0].integer() : request.ranges[0].first;
       heap <= request.ranges[0].last; ++heap) {
    Position longer = chosen;
    longer.push_back({Component::heap(heap)});
    const Counts part = count_naively(game, request, longer);
    total.winning += part.winning;
    total.losing += part.losing;
  }
  return total;
}

TEST(Count, AgreesWithSolvingEverySum) {
  std::mt19937 random(3);
  for (const char* name : {"nim", "kayles", "lasker", "subtract:2..5",
                           "H(n) -> H(n-1); H(n) -> win if n == 4", "misere; H(n) -> H(n-k) for k in 1..2"}) {
    Game game(name);
    for (int round = 0; round < 30; ++round) {
      const unsigned first = random() % 9;
      CountRequest request{{{first, first + random() % 6}}, random() % 5, random() % 2 == 0};
      const Counts truth = count_naively(game, request);
      for (const int modulus : {0, 1, 8, 15, 101}) {
        if (modulus > 0) request.modulus = modulus;
        const Counts counts = count_sums(game, request);
        ASSERT_EQ(counts.losing, truth.losing % request.modulus.value_or(1 << 30)) << name << round;
        ASSERT_EQ(counts.winning, truth.winning % request.modulus.value_or(1 << 30)) << name << round;
      }
    }
  }
}

TEST(Count, TakesAHugeRangeFromThePeriod) {
  // Both games have the values 1 to 2^60, once each; any two below 2^60 that differ have a third as their
  // xor.
  const Integer size = Integer(1) << 60;
  for (const char* name : {"nim", "lasker"}) {
    Game game(name);
    EXPECT_EQ(count_sums(game, {{{1, size}}, 3}).losing, (size - 1) * (size - 2)) << name;
  }
  Game dawson("dawson-kayles");
  const Integer periods = Integer::parse("1e16");
  EXPECT_EQ(count_sums(dawson, {{{100, 99 + 34 * periods}}}).losing,
            count_sums(dawson, {{{100, 133}}}).losing * periods);
}

TEST(Count, TakesHugeSumsUnderAnEvenModulus) {
  // The values 0 and 1, once each: half of the sequences, and the multisets with an even number of ones.
  Game game("subtract:1");
  const Integer many = Integer::parse("1e18");
  EXPECT_EQ(count_sums(game, {{{0, 1}}, many, false, 10}).losing, 8);
  EXPECT_EQ(count_sums(game, {{{0, 1}}, many + 6, true, 1000}).losing, 4);
}

TEST(Count, ByDigitsAgreesWithTheTable) {
  Game game("H(n) -> H(n-d) for d in divisors(n) if d < n", {}, {.guess = true});
  const std::vector<Range> ranges{{3, 12345}};
  EXPECT_EQ(solve::count_by_digits(game.planner(), {ranges})->steps,
            solve::distribution_over(game, ranges, false).steps);
}

TEST(Count, ByDigitsIsRightOrSilentWhereSamplesMissTheLosses) {
  for (const auto& [name, ranges, outcomes] : std::vector<std::tuple<std::string, std::vector<Range>, bool>>{
           {"turnips", {{1, 3'000'000}}, true},
           {"wythoff", {{0, 1500}, {0, 1500}}, true},
           {"euclid", {{1, 900}, {1, 900}}, true}}) {
    Game game(name, {}, {.guess = true});
    const auto guessed = solve::count_by_digits(game.planner(), {ranges, outcomes});
    EXPECT_TRUE(!guessed || guessed->at(0) == game.summary({ranges, outcomes}).zeros) << name;
  }
}

TEST(Count, WythoffLossesAgreeWithTheRules) {
  std::mt19937 random(4);
  Game game("wythoff");
  for (int round = 0; round < 300; ++round) {
    const unsigned x = random() % 4 * (random() % 12);
    const unsigned y = random() % 4 * (random() % 12);
    const std::vector<Range> ranges{{x, x + random() % 40}, {y, y + random() % 40}};
    ASSERT_EQ(count_sums(game, {ranges}).losing, game.summary({ranges}).zeros) << round;
  }
}

TEST(Count, FewLargeValuesAgreeWithTheSpectrum) {
  std::mt19937 random(6);
  Budget budget;
  for (int round = 0; round < 200; ++round) {
    solve::Distribution distribution;
    distribution.add(1 << 20, 1 << 20, 1);
    for (auto runs = random() % 5; runs > 0; --runs) {
      const Integer first = random() % 4 << random() % 22;
      distribution.add(first, first + random() % 3, 1 + random() % 4);
    }
    const CountRequest request{.components = random() % 8, .unordered = random() % 2 == 0};
    const Integer size = distribution.total() + random() % 2;
    const Counts found =
        solve::count_zero_sums(solve::cancelling_sequences(distribution, request.components, budget).value(),
                               distribution.total(), size, request, budget);
    const Counts truth =
        solve::count_zero_sums(solve::spectrum_of(distribution, budget), size, request, budget);
    ASSERT_EQ(found.losing, truth.losing) << round;
    ASSERT_EQ(found.winning, truth.winning) << round;
  }
}

TEST(Count, ByPiecesAgreesWithEvaluatingEveryPoint) {
  std::mt19937 random(5);
  Budget budget;
  rules::Interpreter interpreter(budget);
  for (const char* text :
       {"abs(x - y) <= 1", "max(x, y) - min(x, y) > 2 and (x + 2*y) % 3 != 1", "x / 2 if x % 2 else 3*x",
        "min(x, y) % 3 if x < 2*y or y == 7 else 0", "max(40 - y, 0) + (not x % 5)", "x * y % 4",
        "(x - y) / 3 >= -x / 4", "5 / x if x > 0 and x < 4 else [1,2][y % 2]"}) {
    const rules::Expr formula = rules::parse_expression(rules::make_source(text, "formula"), {{"x", "y"}});
    for (int round = 0; round < 12; ++round) {
      const unsigned x = random() % 9;
      const unsigned y = random() % 9;
      const TableRequest request{{{x, x + random() % 40}, {y, y + random() % 40}}, round % 2 == 0};
      solve::Distribution truth;
      std::vector<Integer> point = first_point(request.ranges);
      do {
        std::ranges::copy(point, interpreter.variables.begin());
        const Integer value =
            request.outcomes ? interpreter.truth(formula) ? 0 : 1 : interpreter.integer(formula);
        truth.add(value, value, 1);
      } while (step_point(point, request.ranges));
      ASSERT_EQ(solve::count_by_pieces(formula, request, budget).value().steps, truth.steps) << text;
    }
  }
}

TEST(Count, IsProvedOverAHugeBoxWhereTheFormulaIs) {
  Game game("P(x,y) -> P(x-k,y) for k in 1..x; P(x,y) -> P(x,y-k) for k in 1..y");
  const Integer last = power(10, 18);
  const Counts counts = count_sums(game, {{{0, last}, {5, 2 * last}}});
  EXPECT_EQ(counts.losing, last - 4);
  EXPECT_EQ(counts.status, Status::kProved);
}

TEST(Count, WinningMovesOfAHugeHeapAgreeWithTheirList) {
  Game game("dawson-kayles");
  const Position position = game.parse("1000003 2*7 4");
  Integer listed;
  game.winning_moves(position, [&](const Move& move) {
    listed += position[move.component].copies;
    return true;
  });
  EXPECT_GT(listed, 1000);
  EXPECT_EQ(count_winning_moves(game, position), listed);
}

}  // namespace
}  // namespace nimber
