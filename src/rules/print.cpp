#include "rules/print.hpp"

#include <fmt/format.h>

#include "rules/build.hpp"
#include "rules/syntax/operators.hpp"

namespace nimber::rules {
namespace {

Level level_of(const Expr& expr) {
  if (const Operator* spelled = operator_of(expr.op)) return spelled->level;
  if (expr.op == Op::kConstant && expr.constant.is_integer() && expr.constant.integer() < 0)
    return Level::kSign;
  return expr.op == Op::kChoose ? Level::kChoice : Level::kAtom;
}

std::string text_at(const Expr& expr, Level level) {
  return level_of(expr) >= level ? to_text(expr) : "(" + to_text(expr) + ")";
}

std::string comma_separated(const std::vector<Expr>& exprs) {
  std::string text;
  for (const Expr& expr : exprs) text += (text.empty() ? "" : ", ") + to_text(expr);
  return text;
}

std::string binder_text(const Binder& binder) {
  std::string text;
  for (const Binder& part : binder.parts) text += (text.empty() ? "" : ", ") + binder_text(part);
  return binder.parts.empty() ? binder.name : "(" + text + ")";
}

std::string comprehension_text(const Expr& expr) {
  std::string text = to_text(expr.operands[0]);
  for (const Clause& clause : expr.clauses) {
    if (clause.form == Clause::Form::kFor) text += " for " + binder_text(clause.binder) + " in ";
    if (clause.form == Clause::Form::kLet) text += " let " + binder_text(clause.binder) + " = ";
    if (clause.form == Clause::Form::kIf) text += " if ";
    text += text_at(clause.expr, Level::kOr);
  }
  return text;
}

std::string slice_text(const Expr& expr) {
  const auto bound = [&](std::size_t index) {
    const Expr& operand = expr.operands[index];
    return is_left_out(operand) ? std::string() : to_text(operand);
  };
  return fmt::format("{}[{}:{}{}{}]", text_at(expr.operands[0], Level::kAtom), bound(1), bound(2),
                     bound(3).empty() ? "" : ":", bound(3));
}

std::string operator_text(const Expr& expr, const Operator& spelled) {
  const Level level = spelled.level;
  if (expr.operands.size() == 1)
    return fmt::format("{}{}{}", spelled.text, level == Level::kNot ? " " : "",
                       text_at(expr.operands[0], level));
  const bool close = level == Level::kPower || level == Level::kRange;
  const bool groups_left = !close && level != Level::kComparison;
  return fmt::format("{0}{1}{2}{1}{3}", text_at(expr.operands[0], groups_left ? level : tighter(level)),
                     close ? "" : " ", spelled.text,
                     text_at(expr.operands[1], level == Level::kPower ? Level::kSign : tighter(level)));
}

}  // namespace

std::string to_text(const Expr& expr) {
  if (const Operator* spelled = operator_of(expr.op)) return operator_text(expr, *spelled);
  const std::vector<Expr>& operands = expr.operands;
  switch (expr.op) {
    case Op::kConstant:
      return expr.constant.to_string();
    case Op::kIndex:
    case Op::kIndexBack:
      return fmt::format("{}[{}]", text_at(operands[0], Level::kAtom), to_text(operands[1]));
    case Op::kChoose:
      return fmt::format("{} if {} else {}", text_at(operands[1], Level::kOr),
                         text_at(operands[0], Level::kOr), to_text(operands[2]));
    case Op::kSlice:
      return slice_text(expr);
    case Op::kList:
      return "[" + comma_separated(operands) + "]";
    case Op::kComprehension:
      return "[" + comprehension_text(expr) + "]";
    case Op::kCall: {
      const bool bare = operands.size() == 1 && operands[0].op == Op::kComprehension;
      return fmt::format("{}({})", expr.name,
                         bare ? comprehension_text(operands[0]) : comma_separated(operands));
    }
    case Op::kAsk:
      return std::string(expr.place.text());
    default:
      return expr.name;
  }
}

}  // namespace nimber::rules
