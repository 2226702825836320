/// Misère values of lone components, in a rule game where no move leaves a sum.
///
/// They follow the mex rule of normal play, but from 1 at the end of play. So the search for normal values
/// finds them, with its dense tables and native code, and no game trees are kept.
#pragma once

#include <memory>
#include <optional>

#include "rules/ir.hpp"
#include "solve/planner.hpp"

namespace nimber::solve {

class UnsplitSearch {
 public:
  explicit UnsplitSearch(Planner& planner);

  /// Whether the position is one copy of one component, in such a game.
  bool covers(const Position& position) const;

  /// Both require a position that is covered. The answer has no move.
  Answer solve(const Position& position);
  void winning_moves(const Position& position, const MoveVisitor& visitor);

  /// The misère values. Nothing for another game, or where the box lies too far out.
  std::optional<Table> table(const TableRequest& request);

 private:
  Integer value(const Component& component);

  Planner& planner_;
  std::optional<rules::Program> optimised_;
  std::unique_ptr<Method> search_;  ///< Null for another game.
};

}  // namespace nimber::solve
