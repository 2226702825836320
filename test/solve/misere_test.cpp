#include <gmock/gmock.h>

#include <algorithm>
#include <map>
#include <random>
#include <set>

#include "core/format.hpp"
#include "nimber/quotient.hpp"
#include "solve/brute_force.hpp"

namespace nimber {
namespace {

Game misere_game(std::string_view name) { return Game(name, {}, {.misere = true}); }

/// Misère play by its definition, over the game's legal moves.
class PlainMisere {
 public:
  explicit PlainMisere(Game& game) : game_(game) {}

  /// -1 for a position with a `win` move.
  int value(const Position& position) {
    const Position key = spelled_out(position);
    if (const auto known = values_.find(key); known != values_.end()) return known->second;
    std::set<int> reached;
    bool wins = false;
    for (const Move& move : moves(key)) {
      wins = wins || move.wins_at_once;
      if (!wins) reached.insert(value(after(key, move)));
    }
    int mex = reached.empty() ? 1 : 0;
    while (reached.contains(mex)) ++mex;
    return values_[key] = wins ? -1 : mex;
  }

  std::vector<Move> moves(const Position& position) { return test::BruteForce(game_).moves(position); }

  bool wins(const Position& position, const Move& move) {
    return move.wins_at_once || value(after(position, move)) == 0;
  }

 private:
  static Position spelled_out(const Position& position) {
    Position terms;
    for (const Term& term : position) terms.insert(terms.end(), term.copies.small(), {term.component});
    std::ranges::sort(terms);
    return terms;
  }

  Game& game_;
  std::map<Position, int> values_;
};

std::set<Move> all_winning_moves(Game& game, const Position& position) {
  std::set<Move> found;
  game.winning_moves(position, [&](Move move) {
    std::ranges::sort(move.to);
    EXPECT_TRUE(found.insert(move).second);
    return true;
  });
  return found;
}

void expect_plain_answers(std::string_view name, const std::vector<std::string>& positions) {
  Game game = misere_game(name);
  PlainMisere plain(game);
  for (const std::string& text : positions) {
    SCOPED_TRACE(fmt::format("{} at {}", name, text));
    const Position position = game.parse(text);
    const Answer answer = game.solve(position);
    const int value = plain.value(position);
    EXPECT_EQ(answer.winner, value == 0 ? Winner::kSecond : Winner::kFirst);
    EXPECT_EQ(answer.value.value_or(-1), value);
    std::set<Move> expected;
    for (Move move : plain.moves(position)) {
      std::ranges::sort(move.to);
      if (plain.wins(position, move)) expected.insert(move);
    }
    EXPECT_EQ(all_winning_moves(game, position), expected);
    EXPECT_EQ(answer.move.has_value(), !expected.empty());
    EXPECT_TRUE(!answer.move || plain.wins(position, *answer.move));
  }
}

TEST(Misere, HeapGamesFollowTheDefinition) {
  std::mt19937 random(1);
  for (const char* name :
       {"nim", "subtract:2,3,7", "allbut:2,3,7", "subtract:squares", "kayles", "dawson-kayles", "grundy",
        "octal:0.123", "octal:4.7", "hex:0.9C", "lasker", "split3", "mock-turtles"}) {
    std::vector<std::string> positions{"0", "1", "1 1", "3*1 0*5"};
    for (int round = 0; round < 6; ++round) {
      positions.push_back(fmt::format("{} {} {}*{}", random() % 8, random() % 5, random() % 3, random() % 3));
    }
    expect_plain_answers(name, positions);
  }
  expect_plain_answers("dawson-kayles", {"2 10", "12", "10 12"});
}

TEST(Misere, OtherGamesFollowTheDefinition) {
  expect_plain_answers("paper", {"1,1", "2,2", "3,2", "4,2", "4,2 2,2", "4,4", "1,2", "1,2 1,3", "1,3 2,2"});
  expect_plain_answers("euclid", {"0,3", "4,4", "5,8", "3,5 2,4", "7,3", "4,6 5,7", "9,2 1,2", "11,8 2*3,2"});
  expect_plain_answers("wythoff", {"0,0", "0,1", "2,2", "3,5", "1,2 2,2", "4,2 1,1"});
  expect_plain_answers("cram", {"1x1", "2x3", "3x3 1x4", "1x10 1x2"});
  expect_plain_answers("A(n) -> B(n-1) + A(n/2) if n > 0; B(n) -> 2*A(n-1) if n > 0; B(n) -> 0 if n > 1",
                       {"3", "4 B(2)", "B(3) 2"});
}

TEST(Misere, APeriodAgreesWithTheQuotientThatIsComputedPastIt) {
  std::mt19937 random(2);
  int periodic = 0;
  for (int round = 0; round < 40; ++round) {
    const std::string name =
        fmt::format("hex:0.{:X}{:X}{:X}", random() % (round % 4 == 0 ? 16 : 8), random() % 8, random() % 4);
    Game game(name, {}, {.memory = 300'000});
    const Quotient whole = misere_quotient(game, 40);
    if (!whole.period) continue;
    ++periodic;
    // A second kind, which never comes up, hides the shape and so the theorem.
    Game hidden(game.rule_text() + "H(n) -> Other(n) if n*n % 4 == 2\nOther(n) -> 0\n");
    const Quotient longer = misere_quotient(hidden, 60);
    ASSERT_FALSE(longer.period);
    EXPECT_EQ(longer.elements, whole.elements) << name;
    for (std::size_t heap = whole.period->preperiod; heap + whole.period->period <= 60; ++heap) {
      EXPECT_EQ(longer.heaps[heap].element, longer.heaps[heap + whole.period->period].element) << name;
    }
  }
  EXPECT_GT(periodic, 10);
}

TEST(Misere, MovesPastTheComputedHeapsAreThoseOfTheRules) {
  for (const char* name : {"kayles", "octal:0.123", "octal:4.56", "hex:0.B"}) {
    Game game = misere_game(name);
    PlainMisere plain(game);
    for (const char* text : {"300", "301 5", "302 2*9", "303 304"}) {
      const Position position = game.parse(text);
      std::set<Move> expected;
      for (Move move : plain.moves(position)) {
        std::ranges::sort(move.to);
        if (game.winner(after(position, move)) == Winner::kSecond) expected.insert(move);
      }
      EXPECT_EQ(all_winning_moves(game, position), expected) << name << " at " << text;
    }
  }
}

TEST(Misere, HugePositionsHaveWinningMoves) {
  for (const auto& [name, text] : {std::pair{"kayles", "1e18"},
                                   {"kayles", "1e30*5 1e40 7"},
                                   {"nim", "1e18 1"},
                                   {"euclid", "1e18,7 5,8"},
                                   {"split3", "1e18 1"},
                                   {"subtract:3..7", "1e18 8"},
                                   {"cram", "1e20*2x3 1x10 3x3"}}) {
    Game game = misere_game(name);
    const Position position = game.parse(text);
    const Answer answer = game.solve(position);
    ASSERT_TRUE(answer.move) << name << " at " << text;
    EXPECT_EQ(game.winner(after(position, *answer.move)), Winner::kSecond);
  }
}

TEST(Misere, TablesAgreeWithSinglePositions) {
  for (const auto& [name, ranges] : std::initializer_list<std::pair<const char*, std::vector<Range>>>{
           {"subtract:2,3,7", {{3, 70}}},
           {"lasker", {{0, 20}}},
           {"kayles", {{3, 20}}},
           {"octal:0.123", {{0, 200}}},
           {"wythoff", {{0, 9}, {0, 12}}},
           {"P(a,b) -> P(b,a-k) for k in 1..a if k & 1; P(a,b) -> 0 if a == b + 4; stop P(a,b) if b == 7",
            {{0, 12}, {1, 9}}}}) {
    Game game = misere_game(name);
    Game single = misere_game(name);
    const Table values = game.table({ranges});
    const Table outcomes = game.table({ranges, true});
    for (std::size_t i = 0; i < values.size(); ++i) {
      const std::vector<Integer> point = values.point(i);
      const Answer answer = single.solve({{single.component({point.begin(), point.end()})}});
      EXPECT_EQ(values[i], answer.value) << name << " at entry " << i;
      EXPECT_EQ(outcomes[i], Integer(static_cast<int>(answer.winner))) << name << " at entry " << i;
    }
  }
  Game kayles = misere_game("kayles");
  const Table outcomes = kayles.table({{{0, 200}}, true});
  EXPECT_EQ(outcomes.status, Status::kProved);
  for (std::size_t heap = 0; heap < outcomes.size(); ++heap)
    EXPECT_EQ(outcomes[heap], Integer(static_cast<int>(kayles.winner({{Component::heap(heap)}})))) << heap;
}

TEST(Misere, LargeComponentsThatNeverSplitFollowTheDefinition) {
  expect_plain_answers("P(a,b) -> P(a/2,b) if a; P(a,b) -> P(a,b/3) if b; P(a,b) -> 0 if a == b + 1",
                       {"40,40", "41,40", "100,77", "0,5000", "999,30"});
}

TEST(Misere, DepthIsNoLimitAndACycleIsAnError) {
  Game deep = misere_game("P(n,m) -> P(n-1,m)");
  EXPECT_EQ(deep.winner(deep.parse("100001,0 0,0")), Winner::kSecond);
  Game ring = misere_game("H(n) -> H((n+1) % 3)");
  for (int attempt = 0; attempt < 2; ++attempt) {
    EXPECT_THAT([&] { ring.winner(ring.parse("2*0")); },
                testing::ThrowsMessage<InputError>(testing::HasSubstr("0 -> 1 -> 2 -> 0")));
  }
}

TEST(Quotient, KaylesHasThePublishedOrderPeriodAndGenera) {
  Game game("kayles");
  const Quotient quotient = misere_quotient(game);
  EXPECT_EQ(quotient.elements.size(), 40);
  EXPECT_EQ(quotient.status, Status::kProved);
  EXPECT_EQ(quotient.period.value().period, 12);
  EXPECT_EQ(quotient.heaps[5].genus, "4^146");
}

TEST(Quotient, AnInfiniteOneEndsAtTheLimitWithWhatWasFound) {
  Game unlimited("octal:0.715");
  for (std::uint64_t memory = 20'000; memory < 400'000; memory += memory / 8) {
    Game game("octal:0.715", {}, {.memory = memory});
    const Quotient quotient = misere_quotient(game);
    EXPECT_THAT(quotient.stopped_by.value(), testing::HasSubstr("memory"));
    EXPECT_EQ(quotient.elements, misere_quotient(unlimited, quotient.heaps.size() - 1).elements);
  }
}

TEST(Quotient, WithoutAPeriodicityTheoremItSaysHowToGoOn) {
  Game game("H(n) -> H(n/2) if n > 0");
  EXPECT_THAT(misere_quotient(game).stopped_by.value(), testing::HasSubstr("--max-heap"));
  EXPECT_FALSE(misere_quotient(game, 500).stopped_by);
}

TEST(Quotient, NeedsHeaps) {
  Game game("wythoff");
  EXPECT_THROW(misere_quotient(game), InputError);
}

}  // namespace
}  // namespace nimber
