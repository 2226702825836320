#include <gmock/gmock.h>

#include <algorithm>
#include <fstream>
#include <map>
#include <random>
#include <set>

#include "core/format.hpp"
#include "nimber/game.hpp"
#include "rules/interpreter.hpp"
#include "rules/parse.hpp"
#include "solve/method_check.hpp"
#include "solve/planner.hpp"

namespace nimber::solve {
namespace {

/// Holds a game's first method against the mex over its moves.
class TheoremCheck {
 public:
  explicit TheoremCheck(std::string_view name, const Parameters& parameters = {}) : game_(name, parameters) {}

  Method& method() { return *game_.planner().exact_methods().front(); }

  void expect_right_at(const std::string& text) {
    SCOPED_TRACE(game_.name() + " at " + text);
    const Component component = game_.parse(text).at(0).component;
    ASSERT_EQ(game_.parse(game_.format(component)).at(0).component, component);
    ASSERT_THAT(method().explain(), testing::StartsWith("By "));
    const int own = value(component);
    const std::optional<Integer> claimed = method().evaluate(component, Need::kOutcome).value().value;
    ASSERT_TRUE(claimed ? *claimed == own : own != 0);
    expect_formulas_give(component, own);
    std::map<Integer, std::set<Position>> expected = literal_.options(component).value();
    const Integer last = expected.empty() ? 2 : expected.rbegin()->first + 2;
    for (int target = 0; target <= last; ++target) {
      std::multiset<Position> found;
      const auto note = [&](const Move& move) { return found.insert(sorted(move.to)) != found.end(); };
      if (target == own || !method().moves_to(component, target, note)) continue;
      ASSERT_EQ(found, std::multiset(expected[target].begin(), expected[target].end())) << "to " << target;
    }
  }

  void expect_right_up_to(int last) {
    for (int coin = 0; coin <= last; ++coin) expect_right_at(std::to_string(coin));
    EXPECT_EQ(method().table({.ranges = {{1, last}}}).value()[last - 1], value(Component::heap(last)));
  }

  void expect_right_up_to(int last_x, int last_y) {
    for (int x = 0; x <= last_x; ++x) {
      for (int y = 0; y <= last_y; ++y) expect_right_at(fmt::format("{},{}", x, y));
    }
    const Table table = game_.table({.ranges = {{0, last_x}, {1, last_y}}});
    EXPECT_EQ(table[table.size() - 2], value(game_.component({last_x, last_y - 1})));
  }

 private:
  void expect_formulas_give(const Component& component, int own) {
    for (const bool outcomes : {false, true}) {
      const std::optional<ProvedFormula> closed = method().formula(outcomes);
      if (!closed) continue;
      rules::Interpreter interpreter(game_.planner().budget());
      std::ranges::copy(component.arguments, interpreter.variables.begin());
      const rules::Expr formula = rules::parse_expression(rules::make_source(closed->formula, "formula"),
                                                          {.variables = game_.argument_names()});
      EXPECT_EQ(interpreter.integer(formula), outcomes ? static_cast<int>(own == 0) : own);
    }
  }

  static Position sorted(Position position) {
    std::ranges::sort(position);
    return position;
  }

  int value(const Component& component) { return static_cast<int>(literal_.value(component)->small()); }

  Game game_;
  LiteralGame literal_{game_.planner().ruleset()};
};

std::string saved_edges(const std::string& text) {
  std::string path =
      testing::TempDir() + testing::UnitTest::GetInstance()->current_test_info()->name() + ".txt";
  std::ofstream(path) << text;
  return path;
}

TEST(Classical, EuclidAndFibonacciNim) {
  TheoremCheck("euclid").expect_right_up_to(24, 24);
  TheoremCheck("fibonacci-nim").expect_right_up_to(60, 15);
  Game game("fibonacci-nim");
  const Table outcomes = game.table({.ranges = {{0, 40}, {0, 41}}, .outcomes = true});
  const Table values = game.table({outcomes.ranges()});
  for (std::size_t i = 0; i < values.size(); ++i) ASSERT_EQ(outcomes[i], Integer(values[i]->sign()));
}

TEST(Classical, CoinsInARow) {
  for (const char* name : {"mock-turtles", "triplets"}) TheoremCheck(name).expect_right_up_to(24);
  for (const char* name : {"twins", "ruler", "turnips", "grunt"}) TheoremCheck(name).expect_right_up_to(90);
}

TEST(Classical, ProductsOfCoinGames) {
  const char* own_rules =
      "C(x,y) -> sum(C(i,j) for i in x-w*w+1..x for j in [y,y-h] if (i,j) != (x,y)) for w in 1..isqrt(x) "
      "for t in 1..y let h = t*(t+1)/2 if h <= y";
  const char* repeated_moves =
      "C(x,y) -> sum(C(i,j) for i in [a/2,x] for j in [c,y] if (i,j) != (x,y)) for a in 1..x-1 for c in "
      "1..y-1";
  for (const char* name : {repeated_moves, "turning-corners", "rugs", "tartan:mock-turtles,turnips",
                           "tartan:triplets,ruler", "tartan:grunt,twins", own_rules}) {
    TheoremCheck check(name);
    EXPECT_THAT(check.method().explain(), testing::HasSubstr("tartan"));
    check.expect_right_up_to(7, 9);
  }
}

TEST(Classical, TheTartanTheoremLeavesOtherGamesAlone) {
  const std::string turns = "C(x,y) -> sum(C(i,j) for i in a..x for j in b..y if (i,j) != (x,y)) ";
  EXPECT_THAT(TheoremCheck(turns + "for a in 1..x for b in 1..y if a != b").method().explain(),
              testing::Not(testing::HasSubstr("tartan")));
  TheoremCheck may_turn_nothing(turns + "for a in 1..x+1 for b in 1..y");
  EXPECT_FALSE(may_turn_nothing.method().evaluate({0, {3, 3}}, Need::kValue));
}

TEST(Classical, GamesOnLists) {
  std::mt19937 random(1);
  TheoremCheck stairs("staircase-nim");
  TheoremCheck strip("silver-dollar");
  for (int round = 0; round < 40; ++round) {
    std::vector<unsigned> counts(random() % 6);
    std::vector<unsigned> cells;
    for (unsigned& count : counts) {
      count = random() % 3;
      cells.push_back((cells.empty() ? 0 : cells.back()) + 1 + count);
    }
    stairs.expect_right_at(fmt::format("[{}]", fmt::join(counts, ",")));
    if (round % 2 == 0) std::ranges::shuffle(cells, random);
    strip.expect_right_at(fmt::format("[{}]", fmt::join(cells, ",")));
  }
  EXPECT_EQ(strip.method().evaluate({0, {parse_datum("[3,1,3]")}}, Need::kValue).value().value, 1);
  EXPECT_FALSE(strip.method().evaluate({0, {parse_datum("[0,2]")}}, Need::kValue));
  for (const int k : {1, 2, 3, 9}) {
    TheoremCheck moore("moore", {{"k", k}});
    for (int round = 0; round < 30; ++round) {
      moore.expect_right_at(
          fmt::format("[{},{},{},{}]", random() % 6, random() % 5, random() % 4, random() % 2));
    }
  }
}

TEST(Classical, StaircaseNimOnATree) {
  TheoremCheck check("staircase:" + saved_edges("a b\nc b\nb d\nd e\na f\n"));
  std::mt19937 random(2);
  for (int round = 0; round < 30; ++round) {
    check.expect_right_at(fmt::format("{:c},b={},c={},d={},e={},f=1", static_cast<char>('a' + round % 6),
                                      random() % 4, random() % 3, random() % 2, random() % 3));
  }
  EXPECT_THROW(Game("staircase:" + saved_edges("1 2\n2 3\n3 1\n")), InputError);
  EXPECT_THROW(Game("staircase:" + saved_edges("1 2\n3 4\n")), InputError);
}

TEST(Classical, GreenHackenbush) {
  std::mt19937 random(3);
  for (int round = 0; round < 100; ++round) {
    // A stalk with some branches, and then a few edges that close cycles.
    const unsigned vertices = 2 + random() % 7;
    std::string edges;
    for (unsigned vertex = 1; vertex < vertices; ++vertex) {
      edges += fmt::format("{} {}\n", random() % 3 == 0 ? random() % vertex : vertex - 1, vertex);
    }
    for (unsigned extra = random() % 4; extra > 0; --extra) {
      edges += fmt::format("{} {}\n", random() % vertices, random() % vertices);
    }
    TheoremCheck check("hackenbush:" + saved_edges(edges));
    for (const char* bush : {"0", "1", "0,-1"}) check.expect_right_at(bush);
  }
}

TEST(Classical, RulesAreRecognisedUnderOtherNames) {
  EXPECT_THAT(TheoremCheck("Pile(s,cap) -> Pile(s-t,2*t) for t in 1..min(s,cap)").method().explain(),
              testing::HasSubstr("Whinihan"));
  EXPECT_THAT(TheoremCheck("Pile(s,cap) -> Pile(s-t,3*t) for t in 1..min(s,cap)").method().explain(),
              testing::Not(testing::HasSubstr("Whinihan")));
}

TEST(Classical, HugePositionsHaveWinningMoves) {
  for (const auto& [name, text] : std::vector<std::pair<const char*, const char*>>{
           {"euclid", "1e18,7 3,1e30"},
           {"fibonacci-nim", "1e40,1e39"},
           {"moore", "[1e18,1e17,123456789012345678,1e30]"},
           {"staircase-nim", "[1,1e18,5,1e20]"},
           {"mock-turtles", "1e18 1e17 12345"},
           {"triplets", "1e18 1e17 12345"},
           {"ruler", "1e18 1e17"},
           {"turnips", "3^40 3^30 3^20"},
           {"turning-corners", "1e18,1e17 1e16,1e19"},
           {"tartan:turnips,mock-turtles", "3^30,1e18 3^20,1e17"}}) {
    expect_proved_move_to_a_loss(name, text);
  }
}

}  // namespace
}  // namespace nimber::solve
