#include "nimber/state_solver.hpp"

#include <gmock/gmock.h>

#include <random>
#include <set>

#include "search/boards/naive_boards.hpp"

namespace nimber {
namespace {

void take_two_neighbours(int row, StateMoves<int>& moves) {
  for (int left = 0; left + 2 <= row; ++left) moves.to_sum({left, row - 2 - left});
}

TEST(StateSolver, AddsTheValuesOfASum) {
  const std::vector<std::uint32_t> values = search::dawson_kayles_values(200);
  StateSolver<int> solver(take_two_neighbours);
  for (int row = 200; row >= 0; --row) EXPECT_EQ(solver.value(row), values[row]);
}

TEST(StateSolver, FindsAWinningMove) {
  StateSolver<int> solver(take_two_neighbours);
  for (int row = 0; row < 40; ++row) {
    std::vector<int> sum = {11, row, 20};
    const auto move = solver.winning_move(sum);
    ASSERT_EQ(move.has_value(), solver.value_of_sum(sum) != 0);
    if (!move) continue;
    ASSERT_EQ(move->to.size(), 2);
    EXPECT_EQ(move->to[0] + move->to[1] + 2, sum[move->component]);
    sum[move->component] = move->to[0];
    sum.push_back(move->to[1]);
    EXPECT_EQ(solver.value_of_sum(sum), 0);
  }
}

/// Holds a random game, whose i-th state is `state_of(i)`, to the definition.
template <class State>
void expect_random_game_agrees(State (*state_of)(int)) {
  constexpr int kStates = 150;
  std::mt19937 random(5);
  std::map<State, std::vector<std::vector<State>>> sums;
  std::map<State, std::uint32_t> expected;
  for (int i = 0; i < kStates; ++i) {
    std::set<std::uint32_t> options;
    for (auto moves = random() % (2 * i + 1); moves > 0; --moves) {
      std::vector<State>& sum = sums[state_of(i)].emplace_back(random() % 3);
      std::uint32_t total = 0;
      for (State& part : sum) total ^= expected[part = state_of(static_cast<int>(random() % i))];
      options.insert(total);
    }
    for (std::uint32_t& mex = expected[state_of(i)]; options.contains(mex);) ++mex;
  }
  StateSolver<State> solver([&](const State& state, auto& moves) {
    for (const std::vector<State>& sum : sums[state]) moves.to_sum(sum);
  });
  for (int i = kStates; i-- > 0;) ASSERT_EQ(solver.value(state_of(i)), expected[state_of(i)]) << i;
}

TEST(StateSolver, AgreesWithTheDefinitionInEveryKindOfMemo) {
  expect_random_game_agrees<int>([](int i) { return i * i * 7 - 500; });
  expect_random_game_agrees<std::pair<int, std::string>>(
      [](int i) { return std::pair(i / 9, std::string(i % 9, 'x')); });
  expect_random_game_agrees<std::set<int>>([](int i) { return std::set{i, -1}; });
}

TEST(StateSolver, TakesStatesThatHaveNoHash) {
  using Heaps = std::vector<int>;
  StateSolver<Heaps> nim([](const Heaps& heaps, auto& moves) {
    for (std::size_t i = 0; i < heaps.size(); ++i) {
      for (Heaps left = heaps; left[i]-- > 0;) moves.to(left);
    }
  });
  EXPECT_EQ(nim.value({3, 9, 6}), 3 ^ 9 ^ 6);
}

TEST(StateSolver, FollowsPlayOfAnyLength) {
  StateSolver<int> solver([](int heap, auto& moves) {
    if (heap > 0) moves.to(heap - 1);
  });
  EXPECT_EQ(solver.value(500'001), 1);
}

TEST(StateSolver, KeepsFewMovesOfEachStateOnADeepPath) {
  const auto take_any = [](int heap, auto& moves) {
    while (heap-- > 0) moves.to(heap);
  };
  EXPECT_EQ(StateSolver<int>(take_any, {.memory = 1'000'000}).value(1000), 1000);
}

TEST(StateSolver, ReportsACycleAndStaysUsable) {
  StateSolver<int> solver([](int state, auto& moves) {
    if (state > 0) moves.to(state - 1);
    if (state == 5) moves.to_sum({0, 7});
  });
  for (int attempt = 0; attempt < 2; ++attempt) {
    try {
      solver.value(9);
      ADD_FAILURE() << "no cycle was reported";
    } catch (const CycleError<int>& error) {
      EXPECT_THAT(error.cycle(), testing::ElementsAre(7, 6, 5));
    }
  }
  EXPECT_EQ(solver.value(3), 1);
}

TEST(StateSolver, EndsEndlessPlayAtTheLimits) {
  const auto count_up = [](long state, auto& moves) { moves.to(state + 1); };
  EXPECT_THROW(StateSolver<long>(count_up, {.memory = 1'000'000}).value(0), LimitError);
  EXPECT_THROW(StateSolver<long>(count_up, {.seconds = 0.01}).value(0), LimitError);
  EXPECT_THROW(StateSolver<long>(count_up, {.misere = true}), InputError);
}

}  // namespace
}  // namespace nimber
