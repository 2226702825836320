/// The method of last resort for a rule game: evaluate its rules.
#pragma once

#include <functional>
#include <memory>

#include "core/budget.hpp"
#include "rules/ir.hpp"
#include "solve/method.hpp"

namespace nimber::solve {

/// `program` is first called at the first question, and returns bound rules that outlive the method.
/// `end_value` is as for a `RuleSearch`.
std::unique_ptr<Method> make_search_method(std::function<const rules::Program&()> program, Budget& budget,
                                           std::uint32_t end_value = 0);

}  // namespace nimber::solve
