/// Any loopy game, by retrograde analysis of the graph of its whole positions.
#pragma once

#include <memory>

#include "solve/method.hpp"
#include "solve/planner.hpp"

namespace nimber::solve {

/// `program` is the planner's game, optimised, and outlives the method.
std::unique_ptr<SumMethod> make_loopy_search_method(const rules::Program& program, Planner& planner);

}  // namespace nimber::solve
