#include "nimber/pattern.hpp"

#include <gmock/gmock.h>

#include <random>

#include "solve/methods/factories.hpp"

namespace nimber {
namespace {

using testing::HasSubstr;

/// Small samples keep these tests quick.
Pattern pattern_of(std::string_view rules, bool outcomes = false, const Parameters& parameters = {}) {
  Game game(rules, parameters);
  return find_pattern(game, {.outcomes = outcomes, .limit = 4096});
}

TEST(FindPattern, KeepsUnsetParametersAsSymbols) {
  const Pattern found = pattern_of("param L, R; require 1 <= L <= R; H(n) -> H(n-k) for k in L..R");
  EXPECT_EQ(found.formula, "n % (L + R) / L");
  EXPECT_EQ(found.variables, (std::vector<std::string>{"n", "L", "R"}));
}

TEST(FindPattern, CitesAProvedPeriodWithItsValues) {
  Game game("kayles");
  const Pattern found = find_pattern(game);
  ASSERT_TRUE(found.period);
  EXPECT_EQ(found.status, Status::kProved);
  EXPECT_FALSE(found.formula);
  const Table table = game.table({{{0, 500}}});
  for (std::size_t heap = 0; heap < table.size(); ++heap) ASSERT_EQ(table[heap], found.period->at(heap));
}

TEST(FindPattern, DropsAPeriodThatALargerSampleBreaks) {
  Game game("subtract:factorials");
  EXPECT_EQ(find_pattern(game, {.limit = 5000}).status, Status::kConjectured);
  const Pattern further = find_pattern(game, {.limit = 6000});
  EXPECT_TRUE(!further.period || further.period->period != 25);
}

TEST(FindPattern, SaysHowFarItLookedInVain) {
  Game game("grundy");
  const Pattern found = find_pattern(game, {.limit = 1000});
  EXPECT_FALSE(found.status);
  EXPECT_THAT(found.reason, HasSubstr("n in 0..999"));
}

TEST(FindPattern, VariesAParameterThatIsTooLargeToSample) {
  const Pattern found =
      pattern_of("param k; H(n) -> H(n-j) for j in 1..n if j*j <= k*k", false, {{"k", 1'000'000'000}});
  EXPECT_EQ(found.formula, "n % 1000000001");
}

TEST(FindPattern, StatesTheListsThatItHoldsFor) {
  const Pattern found = pattern_of("A(a) -> A(put(a,i,v)) for i in 0..len(a)-1 for v in 0..a[i]-1");
  EXPECT_EQ(found.formula, "nim_sum(a)");
  EXPECT_THAT(found.domain.value_or(""), HasSubstr("len(a) > 0"));
}

TEST(FindPattern, SaysThatAWinMoveLeavesNoValue) {
  EXPECT_THAT(pattern_of("H(n) -> win if n == 0; H(n) -> H(n-1)").reason, HasSubstr("`win` move"));
}

TEST(FindPattern, AsksForAParameterThatIsNoNumber) {
  EXPECT_THROW(pattern_of("param S; H(n) -> H(n-s) for s in S"), InputError);
}

TEST(FindPattern, CitesTheMisereQuotientForOutcomes) {
  for (const char* name : {"kayles", "subtract:2,5,7", "octal:0.123"}) {
    Game game(name, {}, {.misere = true});
    const Pattern found = find_pattern(game, {.outcomes = true});
    ASSERT_TRUE(found.period) << name;
    EXPECT_THAT(found.reason, HasSubstr("quotient")) << name;
    for (int heap = 0; heap < 22; ++heap)
      ASSERT_EQ(found.period->at(heap) == 0, game.winner({{Component::heap(heap)}}) == Winner::kSecond)
          << name;
  }
}

TEST(PatternMethod, WithholdsAConjecture) {
  Game game("H(n) -> H(n-k) for k in 1..2; H(n) -> H(0) if n == 3*10**15", {}, {.seconds = 0.6});
  EXPECT_THROW(game.solve(game.parse("3e15")), LimitError);
}

TEST(PatternMethod, DropsAConjectureThatBreaksTheRulesWhereItIsAsked) {
  Game game("H(n) -> H(n-k) for k in 1..2; H(n) -> H(0) if popcount(n) == 50 and n % 3 == 0", {},
            {.guess = true});
  const auto method = solve::make_pattern_method(game.planner());
  EXPECT_FALSE(method->evaluate(Component::heap(power(2, 50) - 1), solve::Need::kValue));
}

TEST(PatternMethod, FindsAMoveInAHugeProduct) {
  Game game(
      "A(a) -> A(b) for b in product([0..x for x in a]) if 2*sum(y < x for (x,y) in zip(a,b)) == len(a)", {},
      {.guess = true});
  const auto method = solve::make_pattern_method(game.planner());
  std::string reached;
  method->moves_to(game.parse("[500,700,500,900,800,600]")[0].component, 0, [&](const Move& move) {
    reached = game.format(move.to);
    return false;
  });
  EXPECT_EQ(reached, "[500,500,500,500,500,600]");
}

TEST(PatternMethod, LowersSeveralHugeHeapsAtOnce) {
  for (const char* rules :
       {"A(a) -> A(b) for b in product([0..x for x in a]) if 1 <= sum(y < x for (x,y) in zip(a,b)) <= 2",
        "A(a) -> A(put(put(a,i,a[i]-s),j,a[j]-t)) for i in 0..len(a)-1 for j in 0..len(a)-1 if i != j"
        " for s in 1..a[i] for t in 0..a[j]; A(a) -> A([k]) if len(a) == 1 for k in 0..a[0]-1"}) {
    Game game(rules, {}, {.guess = true});
    const auto method = solve::make_pattern_method(game.planner());
    std::string reached;
    method->moves_to(game.parse("[123456789,987654321,555555555]")[0].component, 0, [&](const Move& move) {
      reached = game.format(move.to);
      return false;
    });
    EXPECT_EQ(reached, "[123456789,123456789,123456789]") << rules;
  }
}

TEST(PatternMethod, AnswersAQuestionAskedByAVisitorOfMoves) {
  Game game("H(n) -> H(n-k) for k in [1,2,4,5,7,8]", {}, {.guess = true});
  const auto method = solve::make_pattern_method(game.planner());
  const Integer heap = power(10, 18);
  std::vector<Integer> takes;
  method->moves_to(Component::heap(heap), 0, [&](const Move& move) {
    takes.push_back(heap - move.to[0].component.arguments[0].integer());
    return method->moves_to(Component::heap(power(10, 17) + 1), 0, [](const Move&) { return false; });
  });
  EXPECT_EQ(takes, (std::vector<Integer>{1, 4, 7}));
}

struct InversionCase {
  const char* rules;
  solve::Need need;
};

class PatternInversion : public testing::TestWithParam<InversionCase> {};

/// The planner is bypassed, so that positions small enough to compute are answered by the pattern.
TEST_P(PatternInversion, AgreesWithComputingAndFindsMovesAtAnySize) {
  const auto [rules, need] = GetParam();
  Game game(rules, {}, {.guess = true});
  const auto method = solve::make_pattern_method(game.planner());
  const auto evaluate = [&, need = need](const Component& component) {
    return method->evaluate(component, need).value();
  };
  std::mt19937_64 random(1);
  for (int trial = 0; trial < 60; ++trial) {
    const bool is_small = trial % 2 == 0;
    Component component;
    for (std::size_t count = game.argument_names().size(); count > 0; --count)
      component.arguments.emplace_back(1 + random() % (is_small ? 90 : 1'000'000'000'000'000'000));
    const solve::Evaluation claim = evaluate(component);
    if (is_small) {
      ASSERT_EQ(claim.is_loss(), game.planner().evaluate_exactly(component, need).is_loss());
    }
    if (claim.is_loss()) continue;
    const Integer target = claim.value ? Integer(random()) % *claim.value : 0;
    std::optional<Integer> reached;
    method->moves_to(component, target, [&](const Move& move) {
      reached = 0;
      for (const Term& term : move.to) *reached ^= evaluate(term.component).value.value_or(-1);
      return false;
    });
    ASSERT_EQ(reached, target) << game.format(component);
  }
}

INSTANTIATE_TEST_SUITE_P(
    Kinds, PatternInversion,
    testing::Values(InversionCase{"H(n) -> H(n-k) for k in 7..n", solve::Need::kValue},
                    InversionCase{"H(n) -> H(n-k) for k in 1..n/2", solve::Need::kValue},
                    InversionCase{"P(x,y) -> P(i,y) for i in 0..x-1; P(x,y) -> P(x,j) for j in 0..y-1",
                                  solve::Need::kValue},
                    InversionCase{"P(a,b) -> P(i,n-i) for n in [a,b] for i in 1..n-1", solve::Need::kValue},
                    InversionCase{
                        "P(x,y) -> P(x-2*i,y+i) for i in 1..x/2; P(x,y) -> P(x+i,y-2*i) for i in 1..y/2",
                        solve::Need::kOutcome},
                    InversionCase{"wythoff", solve::Need::kOutcome},
                    InversionCase{"H(n,m) -> H(n-k,2*k) for k in 1..min(n,m)", solve::Need::kOutcome}));

}  // namespace
}  // namespace nimber
