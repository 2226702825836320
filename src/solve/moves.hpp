/// The moves of one component: all of them, or those to a given value, each once.
#pragma once

#include <unordered_map>
#include <utility>
#include <vector>

#include "solve/planner.hpp"

namespace nimber::solve {

/// Passes on the moves that pass `wanted`, but for those that leave the same terms as an earlier one.
/// Returns false if `visitor` stopped it. Memory grows with the moves passed on.
bool for_each_distinct_move(Planner& planner, const Component& component, const MoveVisitor& wanted,
                            const MoveVisitor& visitor);

/// Visits the moves to a sum whose value in normal play is `target`: by the method's own inversion where it
/// has one, and else by trying every move. `on_conjecture` hears of options that only a conjecture values.
/// Returns false if `visitor` stopped it.
bool for_each_move_to_value(Planner& planner, const Component& component, const Integer& target,
                            const MoveVisitor& visitor,
                            const std::function<void(const Evaluation&)>& on_conjecture = {});

/// The first such move, for one question after another. A move that was found by trying many is remembered.
class FirstMoves {
 public:
  std::optional<Move> to_value(Planner& planner, const Component& component, const Integer& target,
                               const std::function<void(const Evaluation&)>& on_conjecture);

 private:
  using MovesByTarget = std::vector<std::pair<Integer, Move>>;

  void remember(Budget& budget, const Component& component, const Integer& target, const Move& move);

  std::unordered_map<Component, MovesByTarget> known_;
  Claim claim_;
};

}  // namespace nimber::solve
