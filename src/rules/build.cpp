#include "rules/build.hpp"

#include <algorithm>

#include "rules/builtins.hpp"

namespace nimber::rules {
namespace {

Expr typed_node(Op op, std::vector<Expr> operands) {
  Expr expr;
  expr.op = op;
  expr.operands = std::move(operands);
  expr.type = infer_type(expr);
  return expr;
}

Type common_type(const Expr& left, const Expr& right) {
  return left.type == right.type ? left.type : Type::kAny;
}

bool same_binder(const Binder& left, const Binder& right) {
  return left.slot == right.slot && std::ranges::equal(left.parts, right.parts, same_binder);
}

bool same_clause(const Clause& left, const Clause& right) {
  return left.form == right.form && same_binder(left.binder, right.binder) && same(left.expr, right.expr);
}

bool same_summand(const Summand& left, const Summand& right) {
  return left.kind == right.kind &&
         same(left.copies.value_or(constant(1)), right.copies.value_or(constant(1))) &&
         std::ranges::equal(left.clauses, right.clauses, same_clause) &&
         std::ranges::equal(left.arguments, right.arguments, same);
}

void collect_conjuncts(const Expr& expr, std::vector<const Expr*>& found) {
  if (expr.op != Op::kAnd) return found.push_back(&expr);
  for (const Expr& operand : expr.operands) collect_conjuncts(operand, found);
}

}  // namespace

Expr constant(Datum value) {
  Expr expr;
  expr.constant = std::move(value);
  expr.type = infer_type(expr);
  return expr;
}

Expr variable(int slot, std::string name, Type type) {
  Expr expr;
  expr.op = Op::kVariable;
  expr.type = type;
  expr.slot = slot;
  expr.name = std::move(name);
  return expr;
}

Expr parameter(int index, std::string name) {
  Expr expr = variable(index, std::move(name), Type::kAny);
  expr.op = Op::kParameter;
  return expr;
}

Expr unary(Op op, Expr operand) { return typed_node(op, operands_of(std::move(operand))); }

Expr binary(Op op, Expr left, Expr right) {
  return typed_node(op, operands_of(std::move(left), std::move(right)));
}

Expr choose(Expr condition, Expr if_true, Expr if_false) {
  return typed_node(Op::kChoose, operands_of(std::move(condition), std::move(if_true), std::move(if_false)));
}

Expr call(Builtin builtin, std::vector<Expr> arguments) {
  Expr expr;
  expr.op = Op::kCall;
  expr.builtin = builtin;
  expr.name = info_of(builtin).name;
  expr.operands = std::move(arguments);
  expr.type = infer_type(expr);
  return expr;
}

Type infer_type(const Expr& expr) {
  const std::vector<Expr>& operands = expr.operands;
  const auto some_operand_is = [&](Type type) { return std::ranges::contains(operands, type, &Expr::type); };
  switch (expr.op) {
    case Op::kConstant:
      return expr.constant.is_integer() ? Type::kInteger : Type::kSequence;
    case Op::kParameter:
    case Op::kVariable:
      return expr.type;
    case Op::kAdd:
      return std::max(operands[0].type, operands[1].type);
    case Op::kMultiply:
      return some_operand_is(Type::kSequence) ? Type::kSequence : common_type(operands[0], operands[1]);
    case Op::kAnd:
    case Op::kOr:
      return common_type(operands[0], operands[1]);
    case Op::kChoose:
      return common_type(operands[1], operands[2]);
    case Op::kIndex:
    case Op::kIndexBack:
    case Op::kAsk:
      return Type::kAny;
    case Op::kRange:
    case Op::kSlice:
    case Op::kList:
    case Op::kComprehension:
      return Type::kSequence;
    case Op::kCall: {
      const bool extreme = expr.builtin == Builtin::kMin || expr.builtin == Builtin::kMax;
      return extreme && some_operand_is(Type::kInteger) ? Type::kInteger : info_of(expr.builtin).result;
    }
    default:
      return Type::kInteger;
  }
}

Type operand_type(const Expr& expr, std::size_t index) {
  switch (expr.op) {
    case Op::kAdd:
    case Op::kMultiply:
    case Op::kLess:
    case Op::kLessEqual:
    case Op::kGreater:
    case Op::kGreaterEqual:
      return expr.op == Op::kMultiply ? Type::kInteger : expr.operands[1 - index].type;
    case Op::kIn:
      return index == 1 ? Type::kSequence : Type::kAny;
    case Op::kIndex:
    case Op::kIndexBack:
    case Op::kSlice:
      return index == 0 ? Type::kSequence : Type::kInteger;
    case Op::kCall:
      if (info_of(expr.builtin).most_arguments == kAnyNumber && expr.operands.size() > 1) return Type::kAny;
      return index == 0 ? info_of(expr.builtin).first_argument : Type::kAny;
    case Op::kNot:
    case Op::kEqual:
    case Op::kNotEqual:
    case Op::kAnd:
    case Op::kOr:
    case Op::kChoose:
    case Op::kList:
    case Op::kComprehension:
      return Type::kAny;
    default:
      return Type::kInteger;
  }
}

bool any_part(const Expr& expr, const std::function<bool(const Expr&)>& test) {
  bool found = test(expr);
  for_each_child(expr, [&](const Expr& child) { found = found || any_part(child, test); });
  return found;
}

bool uses_variable(const Expr& expr, int slot) {
  return any_part(expr, [slot](const Expr& part) { return part.op == Op::kVariable && part.slot == slot; });
}

bool same(const Expr& left, const Expr& right) {
  return left.op == right.op && left.builtin == right.builtin && left.slot == right.slot &&
         left.constant == right.constant && std::ranges::equal(left.operands, right.operands, same) &&
         std::ranges::equal(left.clauses, right.clauses, same_clause) &&
         std::ranges::equal(left.sum, right.sum, same_summand);
}

bool is_left_out(const Expr& bound) {
  return bound.op == Op::kConstant && bound.constant.is_list() && bound.constant.list().empty();
}

bool is_one_component(const Sum& sum) { return sum.size() == 1 && sum[0].clauses.empty() && !sum[0].copies; }

std::vector<const Expr*> conjuncts(const Expr& expr) {
  std::vector<const Expr*> found;
  collect_conjuncts(expr, found);
  return found;
}

}  // namespace nimber::rules
