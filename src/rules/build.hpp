/// Building typed expressions, and asking simple things of them.
#pragma once

#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "rules/ir.hpp"

namespace nimber::rules {

Expr constant(Datum value);
Expr variable(int slot, std::string name, Type type = Type::kInteger);
Expr parameter(int index, std::string name);
Expr unary(Op op, Expr operand);
Expr binary(Op op, Expr left, Expr right);
Expr choose(Expr condition, Expr if_true, Expr if_false);
Expr call(Builtin builtin, std::vector<Expr> arguments);

/// A vector of the arguments, moved: a braced list would copy whole trees.
template <class... Exprs>
std::vector<Expr> operands_of(Exprs... exprs) {
  std::vector<Expr> operands;
  operands.reserve(sizeof...(exprs));
  (operands.push_back(std::move(exprs)), ...);
  return operands;
}

/// The type of an expression that is no variable, given the types of its operands.
Type infer_type(const Expr& expr);
/// The type that `expr` most likely wants of its operand at `index`.
Type operand_type(const Expr& expr, std::size_t index);

/// Whether `expr` or any expression inside it passes `test`.
bool any_part(const Expr& expr, const std::function<bool(const Expr&)>& test);
bool uses_variable(const Expr& expr, int slot);
/// Whether two expressions are written alike, names and places aside.
bool same(const Expr& left, const Expr& right);
/// Whether an operand of a slice is a bound that was left out.
bool is_left_out(const Expr& bound);
/// Whether a sum is always one copy of one component, which a negative argument makes no move.
bool is_one_component(const Sum& sum);
/// The operands of a chain of `and`, left to right; `expr` itself if it is no such chain.
std::vector<const Expr*> conjuncts(const Expr& expr);

/// Calls `visit` on each expression directly inside a node, which may be const, in order of evaluation.
template <class Node, class Visit>
void for_each_child(Node& node, const Visit& visit) {
  for (auto& clause : node.clauses) visit(clause.expr);
  if constexpr (requires { node.operands; })
    for (auto& operand : node.operands) visit(operand);
  for (auto& summand : node.sum) {
    for (auto& clause : summand.clauses) visit(clause.expr);
    if (summand.copies) visit(*summand.copies);
    for (auto& argument : summand.arguments) visit(argument);
  }
}

}  // namespace nimber::rules
