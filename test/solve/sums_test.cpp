#include <gmock/gmock.h>

#include <random>

#include "nimber/catalogue.hpp"
#include "nimber/count.hpp"
#include "nimber/play.hpp"
#include "solve/brute_force.hpp"

namespace nimber {
namespace {

Position random_small_sum(Game& game, std::mt19937& random) {
  const std::size_t arity = game.argument_names().size();
  Position position(1 + random() % 2);
  for (Term& term : position) {
    std::vector<Datum> arguments;
    for (std::size_t i = 0; i < arity; ++i) arguments.emplace_back(1 + random() % (arity == 1 ? 8 : 4));
    term = {game.component(arguments), random() % 4 == 0 ? 2 : 1};
  }
  return position;
}

void expect_as_brute_force(Game& game, test::BruteForce& naive, const Position& position) {
  SCOPED_TRACE(game.name() + " " + game.format(position));
  const test::BruteForce::Result truth = naive.of(position);
  const Answer answer = game.solve(position);
  ASSERT_EQ(answer.winner, truth.mover_wins ? Winner::kFirst : Winner::kSecond);
  ASSERT_EQ(game.winner(position), answer.winner);
  ASSERT_EQ(game_length(game, position), truth.length);
  if (answer.move) {
    ASSERT_FALSE(naive.after_move(position, *answer.move).mover_wins);
  }

  Integer winning;
  for (const Move& move : naive.moves(position)) {
    if (!naive.after_move(position, move).mover_wins) winning += position[move.component].copies;
  }
  ASSERT_EQ(answer.move.has_value(), winning > 0);
  ASSERT_EQ(count_winning_moves(game, position), winning);
  game.winning_moves(position, [&](const Move& move) {
    EXPECT_FALSE(naive.after_move(position, move).mover_wins);
    return true;
  });
  if (const auto move = best_move(game, position); move && !truth.mover_wins) {
    ASSERT_EQ(naive.after_move(position, *move).length + 1, truth.length);
  }
}

TEST(Sums, AgreeWithPlayByTheDefinition) {
  std::mt19937 random(7);
  for (const char* name :
       {"nim", "split3", "lasker", "kayles", "grundy", "subtract:2..3", "subtract:1,4", "allbut:2",
        "hex:0.3F", "wythoff", "paper", "H(n) -> 2*H(n/2) if n > 1; H(n) -> win if n == 3"}) {
    for (const bool misere : {false, true}) {
      Game game(name, {}, {.misere = misere});
      test::BruteForce naive(game);
      for (int round = 0; round < 12; ++round)
        expect_as_brute_force(game, naive, random_small_sum(game, random));
    }
  }
}

TEST(Sums, AnOutcomeAloneDecidesWhereTheRestCancel) {
  Game wythoff("wythoff");
  const Answer answer = wythoff.solve(wythoff.parse("3,4 1e18,7 4,3"));
  EXPECT_EQ(answer.winner, Winner::kFirst);
  EXPECT_EQ(answer.value, std::nullopt);
  EXPECT_EQ(wythoff.format(answer.move->to), "4,7");
}

TEST(Sums, PairsOutOfReachCancel) {
  Game squares("subtract:squares");
  const Answer answer = squares.solve(squares.parse("2*1e18 4"));
  EXPECT_EQ(answer.value, 2);
  EXPECT_EQ(answer.move->component, 1);
}

TEST(Positions, AreReadAsPeopleWriteThem) {
  Game pairs("wythoff");
  EXPECT_EQ(pairs.format(pairs.parse(" 3, 5 + 10**2*1,2\t4 ,1e1 ")), "3,5 + 100*1,2 + 4,10");
  Game lists("A(a) -> A(a[1:]) if a");
  EXPECT_EQ(lists.format(lists.parse("[1, 2] 2*['a b']")), "[1,2] + 2*['a b']");
}

TEST(Catalogue, EveryGameWithoutAnArgumentLoads) {
  for (const CatalogueEntry& entry : catalogue()) {
    EXPECT_THAT(entry.description, testing::SizeIs(testing::Gt(10))) << entry.name;
    if (!entry.name.contains(':')) {
      EXPECT_EQ(Game(entry.name).name(), entry.name);
    }
  }
}

TEST(Catalogue, NamedSequencesHaveTheMovesOfTheirRules) {
  for (const char* name : {"subtract:primes", "subtract:fibonacci", "subtract:factorials"}) {
    Game named(name);
    test::BruteForce naive(named);
    for (int heap = 0; heap < 130; ++heap) {
      const Position position{{Component::heap(heap)}};
      EXPECT_EQ(named.winner(position) == Winner::kFirst, naive.of(position).mover_wins) << name << heap;
    }
  }
}

TEST(Catalogue, FilesCanBeBarred) {
  for (const char* name : {"games/nim.game", "graph:games/nim.game"}) {
    EXPECT_THAT([&] { Game(name, {}, {.may_read_files = false}); },
                testing::ThrowsMessage<InputError>(testing::HasSubstr("not read here")));
  }
}

}  // namespace
}  // namespace nimber
