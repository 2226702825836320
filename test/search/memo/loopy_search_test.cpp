#include "search/memo/loopy_search.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <array>
#include <random>

#include "rules/parse.hpp"

namespace nimber::search {
namespace {

constexpr int kPlaces = 6;
constexpr int kWinningMove = -1;

/// Two tokens on a random graph, some of whose arcs are `win` moves. The place 0 has no arc.
struct TwoTokens {
  using Winners = std::array<std::array<Winner, kPlaces>, kPlaces>;

  TwoTokens(std::mt19937& random, bool last_move_loses) : misere(last_move_loses) {
    for (std::vector<int>& targets : arcs)
      for (auto count = &targets == &arcs.front() ? 0 : random() % 4; count > 0; --count)
        targets.push_back(random() % 12 == 0 ? kWinningMove : static_cast<int>(random() % kPlaces));
  }

  Winner given(const Winners& known, int a, int b) const {
    std::vector<Winner> options;
    const Winner after_win = Winner::kSecond;
    for (const int to : arcs[a]) options.push_back(to == kWinningMove ? after_win : known[to][b]);
    for (const int to : arcs[b]) options.push_back(to == kWinningMove ? after_win : known[a][to]);
    if (options.empty()) return misere ? Winner::kFirst : Winner::kSecond;
    if (std::ranges::contains(options, Winner::kSecond)) return Winner::kFirst;
    return std::ranges::contains(options, Winner::kDraw) ? Winner::kDraw : Winner::kSecond;
  }

  /// Applies the definition until nothing can change.
  Winners fixed_point() const {
    Winners known;
    for (auto& row : known) row.fill(Winner::kDraw);
    for (int round = 0; round <= kPlaces * kPlaces; ++round)
      for (int a = 0; a < kPlaces; ++a)
        for (int b = 0; b < kPlaces; ++b) known[a][b] = given(known, a, b);
    return known;
  }

  rules::Program program() const {
    std::string text = "loopy; T(v) -> 0 if 0";
    for (int from = 0; from < kPlaces; ++from)
      for (const int to : arcs[from])
        text += fmt::format("; T({}) -> {}", from, to == kWinningMove ? "win" : fmt::format("T({})", to));
    return rules::parse_program(text);
  }

  bool misere;
  std::array<std::vector<int>, kPlaces> arcs;
};

TEST(LoopySearch, AgreesWithTheDefinitionQuestionAfterQuestion) {
  std::mt19937 random(6);
  for (int trial = 0; trial < 100; ++trial) {
    const TwoTokens game(random, trial % 2 == 1);
    const TwoTokens::Winners expected = game.fixed_point();
    Budget budget;
    const rules::Program program = game.program();
    const auto sums = make_sum_space(program, Component::heap(0), budget);
    const auto tokens =
        make_token_space(program, Component::heap(0), budget, trial < 4 ? Native::kAlways : Native::kNever);
    LoopySearch of_sums(*sums, game.misere, budget);
    LoopySearch of_tokens(*tokens, game.misere, budget);
    for (int a = 0; a < kPlaces; ++a) {
      ASSERT_EQ(of_tokens.verdict({{Component::heap(a)}}).winner, expected[a][0]) << "trial " << trial;
      for (int b = 0; b < kPlaces; ++b)
        ASSERT_EQ(of_sums.verdict({{Component::heap(a)}, {Component::heap(b)}}).winner, expected[a][b])
            << "trial " << trial;
    }
  }
}

}  // namespace
}  // namespace nimber::search
