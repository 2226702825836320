/// The classical theorems that a pattern cannot say, as laws for an export.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "solve/judge/law.hpp"

namespace nimber::exporter {

/// A law that may have, in place of a formula, a call of a function of runtime/theorems.inc.
struct Law : solve::judge::Law {
  std::string_view function;
  std::vector<rules::Expr> operands;
};

/// For Fibonacci Nim a law of outcomes; for the silver dollar game and products of coin games one of values.
std::optional<Law> classical_law(Game& game, const rules::Program& program, bool outcomes);

}  // namespace nimber::exporter
