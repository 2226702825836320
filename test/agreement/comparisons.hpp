/// The ways in which nimber is held against the definition. Each returns whether it applied to the game, and
/// throws `Disagreement` at a difference.
#pragma once

#include "agreement/trial.hpp"

namespace nimber::agreement {

/// That rules with a cycle or a negative part are refused.
bool compare_refusal(Trial& trial);
/// The table, by whichever method the planner picks; by a kernel, on each vector target.
bool compare_tables(Trial& trial);
/// Sums, their winning moves, and play from them.
bool compare_sums(Trial& trial);
bool compare_misere_play(Trial& trial);
/// The search of the rules, whatever kernel they may have.
bool compare_interpreter(Trial& trial);
bool compare_native_code(Trial& trial);
/// A kernel's long table, or a board, on each vector target with one thread and with several.
bool compare_targets_and_threads(Trial& trial);
/// A proved pattern, past the positions that it was found from.
bool compare_pattern(Trial& trial);

}  // namespace nimber::agreement
