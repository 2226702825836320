#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <set>

#include "core/format.hpp"
#include "nimber/game.hpp"
#include "solve/method_check.hpp"
#include "solve/moves.hpp"

namespace nimber::solve {
namespace {

std::multiset<Position> moves_reaching(Planner& planner, const Component& component, const Integer& target) {
  std::multiset<Position> found;
  for_each_move_to_value(planner, component, target, [&](Move move) {
    std::ranges::sort(move.to);
    found.insert(move.to);
    return true;
  });
  return found;
}

void expect_follows_its_rules(std::string_view name, const std::vector<Range>& box) {
  SCOPED_TRACE(name);
  Game game(name);
  LiteralGame literal(game.planner().ruleset());
  const Table values = Game(name).table({box});
  const Table outcomes = Game(name).table({.ranges = box, .outcomes = true});
  for (std::size_t i = 0; i < values.size(); ++i) {
    const std::vector<Integer> point = values.point(i);
    const Component component{0, {point.begin(), point.end()}};
    SCOPED_TRACE(game.format(component));
    const std::optional<Integer> value = literal.value(component);
    ASSERT_EQ(values[i], value);
    ASSERT_EQ(outcomes[i], Integer(value == Integer(0) ? 0 : 1));
    ASSERT_EQ(game.planner().evaluate(component, Need::kOutcome).is_loss(), value == Integer(0));
    if (!value) continue;
    auto options = *literal.options(component);
    for (Integer target; target < *value + 10; ++target) {
      const std::multiset<Position> expected(options[target].begin(), options[target].end());
      ASSERT_EQ(moves_reaching(game.planner(), component, target), expected) << "to " << target;
    }
    ASSERT_EQ(game.planner().evaluate(component, Need::kValue).value, value);
  }
}

TEST(ShapeMethods, ValuesAndMovesOfOneHeapFollowTheRules) {
  for (const char* name : {"nim", "subtract:3..7", "subtract:4", "H(n) -> H(n-k) for k in 3..n", "lasker",
                           "split3", "subtract:2,5,7", "subtract:1,4,10**18", "subtract:squares",
                           "subtract:primes", "allbut:2,5,7", "hex:0.3F", "hex:8.17"}) {
    expect_follows_its_rules(name, {{0, 70}});
  }
}

TEST(ShapeMethods, SplitsAreNamedAsTheRulesSpellThem) {
  expect_follows_its_rules("Row(n) -> Row(i) + Row(n-k-i) for k in 1..2 for i in 0..n-k", {{120, 150}});
}

TEST(ShapeMethods, ValuesAndMovesOfPairsFollowTheRules) {
  expect_follows_its_rules("wythoff", {{0, 14}, {2, 19}});
  expect_follows_its_rules("W(a,b) -> W(a-k,b-2*k) for k in 1..a; W(a,b) -> W(a-k,b) for k in 1..a",
                           {{1, 9}, {0, 12}});
  expect_follows_its_rules("W(a,b) -> W(a-k*s,b) for s in [2,3] for k in 1..a", {{0, 20}, {0, 1}});
  expect_follows_its_rules("paper", {{0, 40}, {0, 24}});
  expect_follows_its_rules("paper", {{200, 203}, {1, 8}});
}

TEST(ShapeMethods, RaysMaySwapTheirHeapsWhereTheyAreSymmetric) {
  const std::string sorted = "W(a,b) -> W(min(a-x,b-y),max(a-x,b-y)) for k in 1..a+b for (x,y) in ";
  const std::string queen = sorted + "[(k,0),(0,k),(k,k)]";
  const std::string lopsided = sorted + "[(k,0),(0,k),(k,2*k)]";
  for (const std::string& rules : {queen, lopsided, sorted + "[(k,0),(0,k),(k,2*k),(2*k,k)]"}) {
    expect_follows_its_rules(rules, {{0, 11}, {0, 12}});
    EXPECT_EQ(Game(rules).explain().size() == 1, rules == lopsided);
  }
  expect_proved_move_to_a_loss(queen, "1e30,1e18");
}

TEST(ShapeMethods, TablesFarOutAgreeWithSingleHeaps) {
  for (const char* name :
       {"nim", "lasker", "subtract:3..7", "subtract:2,5,7", "allbut:2,5,7", "subtract:2..1e30"}) {
    for (const Integer& first : {Integer(0), power(2, 63) - 300, power(10, 30)}) {
      Game game(name);
      const Table table = game.table({{{first, first + 600}}});
      for (std::size_t i = 0; i < table.size(); ++i)
        ASSERT_EQ(table[i], game.planner().evaluate(Component::heap(first + i), Need::kValue).value) << name;
    }
  }
}

TEST(ShapeMethods, FormulasAndPeriodsFitTheValues) {
  for (const char* name :
       {"nim", "subtract:3..7", "subtract:1..4", "H(n) -> H(n-k) for k in 3..n", "lasker", "split3"}) {
    for (const bool outcomes : {false, true}) {
      Game game(name);
      Method& method = *game.planner().exact_methods().front();
      const Table table = game.table({.ranges = {{0, 60}}, .outcomes = outcomes});
      const std::string formula = method.formula(outcomes)->formula;
      const std::string entry = outcomes ? fmt::format("(0 if {} else 1)", formula) : formula;
      Game spelt(fmt::format("H(n) -> Nim({}); Nim(n) -> Nim(m) for m in 0..n-1", entry));
      const ProvedPeriod period = *method.period({.outcomes = outcomes});
      for (std::int64_t heap = 0; heap < 40; ++heap) {
        spelt.legal_moves({{Component::heap(heap)}}, [&](const Move& move) {
          EXPECT_EQ(move.to.at(0).component.arguments[0].integer(), table[heap]) << formula;
          return true;
        });
        if (heap + 1 < period.preperiod) continue;
        EXPECT_EQ(*table[heap] + period.saltus == table[heap + period.period.small()],
                  heap >= period.preperiod)
            << name;
      }
    }
  }
}

TEST(ShapeMethods, HugePositionsGetAMoveThatLeavesALoss) {
  const Integer huge = power(10, 1000);
  const std::map<std::string, std::string> positions{{"split3", fmt::format("{} {}", huge + 7, huge + 8)},
                                                     {"lasker", fmt::format("{} {}", huge + 3, huge + 4)},
                                                     {"subtract:3..7", fmt::format("{} 4", huge + 7)},
                                                     {"subtract:2,5,7", fmt::format("{} {}", huge, huge + 2)},
                                                     {"subtract:1,4,10**18", "999999999999999999"},
                                                     {"subtract:1,2,999999999999999999", "1e21 1"},
                                                     {"subtract:2e17,5e17,7e17", "3e28 2e17"},
                                                     {"allbut:2,5,7", fmt::format("{} 1e18", huge)},
                                                     {"hex:0.B8", fmt::format("{} 1e18", huge)},
                                                     {"paper", fmt::format("{},1e18 6,2", huge)},
                                                     {"wythoff", fmt::format("{},1e18", huge)}};
  for (const auto& [name, text] : positions) expect_proved_move_to_a_loss(name, text);
}

}  // namespace
}  // namespace nimber::solve
