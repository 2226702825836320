/// Whole positions: the Sprague-Grundy theorem over the planner's components, or its method for sums.
#pragma once

#include "nimber/types/answer.hpp"
#include "solve/moves.hpp"
#include "solve/planner.hpp"

namespace nimber::solve {

/// The winner, the value where it is within reach, and a winning move.
Answer solve_sum(Planner& planner, const Position& position, FirstMoves& first_moves);
/// The winner alone, which can be far cheaper.
Winner winner_of_sum(Planner& planner, const Position& position);
/// Visits each winning move once, term by term, until told to stop.
void winning_moves(Planner& planner, const Position& position, const MoveVisitor& visitor);

}  // namespace nimber::solve
