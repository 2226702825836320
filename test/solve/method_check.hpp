/// What the tests of theorems and of kernels share.
#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <optional>
#include <set>

#include "nimber/game.hpp"
#include "solve/ruleset.hpp"

namespace nimber::solve {

/// Values straight from a game's moves.
class LiteralGame {
 public:
  explicit LiteralGame(Ruleset& ruleset) : ruleset_(ruleset) {}

  /// The safe moves of a component by the value that they reach; none where it has a `win` move.
  std::optional<std::map<Integer, std::set<Position>>> options(const Component& component) {
    std::map<Integer, std::set<Position>> reached;
    const bool has_no_win = ruleset_.for_each_move(component, [&](Move move) {
      Integer total;
      for (const Term& term : move.to) {
        const std::optional<Integer> part = value(term.component);
        if (!part) return true;
        if (term.copies.is_odd()) total ^= *part;
      }
      std::ranges::sort(move.to);
      reached[total].insert(move.to);
      return !move.wins_at_once;
    });
    return has_no_win ? std::optional(reached) : std::nullopt;
  }

  std::optional<Integer> value(const Component& component) {
    if (const auto known = values_.find(component); known != values_.end()) return known->second;
    const auto reached = options(component);
    Integer mex;
    while (reached && reached->contains(mex)) ++mex;
    return values_[component] = reached ? std::optional(mex) : std::nullopt;
  }

 private:
  Ruleset& ruleset_;
  std::map<Component, std::optional<Integer>> values_;
};

/// For a position that the definition cannot reach.
inline void expect_proved_move_to_a_loss(std::string_view name, std::string_view text) {
  Game game(name);
  const Position position = game.parse(text);
  const Answer answer = game.solve(position);
  EXPECT_EQ(answer.status, Status::kProved) << name;
  ASSERT_TRUE(answer.move) << name;
  EXPECT_EQ(game.winner(after(position, *answer.move)), Winner::kSecond) << name;
}

}  // namespace nimber::solve
