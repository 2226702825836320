#include <gmock/gmock.h>
#include <unistd.h>

#include <filesystem>
#include <fstream>
#include <map>
#include <random>
#include <sstream>

#include "core/format.hpp"
#include "nimber/dot.hpp"
#include "nimber/pattern.hpp"

namespace nimber {
namespace {

using Tokens = std::vector<int>;
using Successors = std::vector<std::vector<int>>;

Game graph_game(const std::string& text, bool misere = false) {
  const std::string path = fmt::format("{}/nimber-graph-{}.txt", testing::TempDir(), getpid());
  std::ofstream(path) << text;
  Game game("graph:" + path, {}, {.misere = misere});
  std::filesystem::remove(path);
  return game;
}

std::vector<Tokens> slides_of(const Successors& graph, const Tokens& tokens) {
  std::vector<Tokens> options;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    for (const int next : graph[tokens[i]]) options.emplace_back(tokens)[i] = next;
  }
  return options;
}

/// The outcome of every placing of `count` tokens, by applying the definition until nothing changes.
std::map<Tokens, Winner> outcomes_by_definition(const Successors& graph, int count, bool misere) {
  std::map<Tokens, Winner> outcomes;
  for (int code = 0; code < std::pow(graph.size(), count); ++code) {
    Tokens tokens;
    for (int rest = code; std::ssize(tokens) < count; rest /= std::ssize(graph))
      tokens.push_back(rest % std::ssize(graph));
    outcomes[tokens] = Winner::kDraw;
  }
  for (bool changed = true; std::exchange(changed, false);) {
    for (auto& [tokens, outcome] : outcomes) {
      const std::vector<Tokens> options = slides_of(graph, tokens);
      const auto how_many = [&](Winner winner) {
        return std::ranges::count(options, winner, [&](const Tokens& option) { return outcomes.at(option); });
      };
      const bool wins = how_many(Winner::kSecond) > 0 || (misere && options.empty());
      const Winner now = wins                           ? Winner::kFirst
                         : how_many(Winner::kDraw) == 0 ? Winner::kSecond
                                                        : Winner::kDraw;
      changed = std::exchange(outcome, now) != now || changed;
    }
  }
  return outcomes;
}

Position tokens_position(const Tokens& tokens) {
  Position position;
  for (const int vertex : tokens) position.push_back({Component::heap(vertex)});
  return position;
}

/// Whether the engine's moves win from `tokens` against every defence, never coming back to a position.
bool wins_in_finite_time(Game& game, const Successors& graph, const Tokens& tokens,
                         std::map<Tokens, bool>& seen) {
  if (const auto [known, is_new] = seen.emplace(tokens, false); !is_new) return known->second;
  const Answer answer = game.solve(tokens_position(tokens));
  if (!answer.move) return seen[tokens] = answer.winner == Winner::kFirst && slides_of(graph, tokens).empty();
  Tokens next = tokens;
  next[answer.move->component] =
      static_cast<int>(answer.move->to[0].component.arguments[0].integer().small());
  if (game.winner(tokens_position(next)) != Winner::kSecond) return false;
  return seen[tokens] = std::ranges::all_of(slides_of(graph, next), [&](const Tokens& reply) {
           return wins_in_finite_time(game, graph, reply, seen);
         });
}

TEST(GraphGame, SumsOfTokensAgreeWithTheWholePositionAndMakeProgress) {
  std::mt19937 random(3);
  for (int round = 0; round < 120; ++round) {
    const bool misere = round % 4 == 3;
    const int count = misere ? 1 + round / 4 % 2 : 1 + round % 3;
    Successors graph(3 + random() % (count == 3 ? 3 : 6));
    std::string text;
    for (std::size_t from = 0; from < graph.size(); ++from) {
      text += fmt::format("{}\n", from);
      for (int to = 0; to < std::ssize(graph); ++to) {
        if (random() % 100 >= (std::cmp_less(to, from) ? 50U : 15U)) continue;
        graph[from].push_back(to);
        text += fmt::format("{} {}\n", from, to);
      }
    }
    Game game = graph_game(text, misere);
    std::map<Tokens, bool> seen;
    for (const auto& [tokens, outcome] : outcomes_by_definition(graph, count, misere)) {
      ASSERT_EQ(game.winner(tokens_position(tokens)), outcome)
          << text << game.format(tokens_position(tokens));
      ASSERT_TRUE(outcome != Winner::kFirst || wins_in_finite_time(game, graph, tokens, seen)) << text;
    }
  }
}

TEST(GraphGame, CopiesOfAnInfiniteTokenDoNotCancel) {
  Game game = graph_game("a a\na end\n");
  EXPECT_EQ(game.winner(game.parse("a")), Winner::kFirst);
  EXPECT_EQ(game.winner(game.parse("2*a")), Winner::kDraw);
}

TEST(GraphGame, NamesReadBack) {
  Game game = graph_game("New York,2*x\n2*x,7\n");
  const Answer answer = game.solve(game.parse("'2*x' \"New York\""));
  EXPECT_EQ(answer.value, Integer(1));
  EXPECT_EQ(game.format(game.parse("'New York' '2*x' 7")), "'New York' + '2*x' + 7");
  EXPECT_THAT([&] { game.parse("'new york'"); },
              testing::ThrowsMessage<InputError>(testing::HasSubstr("did you mean 'New York'")));
}

TEST(GraphGame, DotShowsValuesAndReadsBack) {
  Game game = graph_game("a b\nb a\nc a\nc d\ne\\ d\n");
  std::ostringstream dot;
  write_dot(game, dot);
  EXPECT_THAT(dot.str(), testing::HasSubstr(R"("a" [label="a\ndraw")"));
  EXPECT_THAT(dot.str(), testing::HasSubstr(R"("d" [label="d\n0")"));
  EXPECT_THAT(dot.str(), testing::HasSubstr(R"("c" -> "d" [style=bold])"));
  Game copy = graph_game(dot.str());
  std::ostringstream again;
  write_dot(copy, again);
  EXPECT_EQ(again.str(), dot.str());
}

TEST(GraphGame, HasAPatternOverItsOwnVerticesAlone) {
  std::string path;
  for (int vertex = 2; vertex <= 60; ++vertex) path += fmt::format("{} {}\n", vertex, vertex - 1);
  Game game = graph_game(path);
  const Pattern found = find_pattern(game);
  EXPECT_THAT(found.reason, testing::HasSubstr("the 60 positions with"));
  EXPECT_THAT(found.reason, testing::HasSubstr("in 0..60"));
}

}  // namespace
}  // namespace nimber
