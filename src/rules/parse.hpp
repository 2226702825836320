/// From text to the checked IR. Every fault is an InputError that points at its place.
#pragma once

#include <string>
#include <vector>

#include "rules/ir.hpp"

namespace nimber::rules {

/// Limits on the nesting of brackets, on the operators, calls and clauses of one statement, and on the
/// names and operators of a whole text. A list of constants counts for nothing.
inline constexpr int kMaxBrackets = 64;
inline constexpr int kMaxOperators = 1000;
inline constexpr int kMaxParts = 200'000;

/// A whole game. `name` heads its error messages. Time: linear in the text.
Program parse_program(std::string text, std::string name = "rules");

/// The names that a lone expression may use.
struct Scope {
  /// The i-th name has slot i. A later name hides an earlier one, and any hides a parameter.
  std::vector<std::string> variables;
  /// Supplies kinds and parameters. One that is bound appears as a constant.
  const Program* program = nullptr;
  /// Functions of one sum, such as "wins": see Op::kAsk.
  std::vector<std::string> questions;
};

/// All of `text`, which comes from `make_source` or is part of one, as one expression.
Expr parse_expression(const Place& text, const Scope& scope = {});

/// The expression, or the several that commas separate, in `text`.
std::vector<Expr> parse_expressions(const Place& text, const Scope& scope = {});

}  // namespace nimber::rules
