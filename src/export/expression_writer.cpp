/// The operators and constants. builtin_writer.cpp has the calls, and clause_writer.cpp the statements.
#include "export/expression_writer.hpp"

#include <algorithm>
#include <array>

#include "core/format.hpp"
#include "nimber/types/errors.hpp"

namespace nimber::exporter {
namespace {

using rules::Expr;
using rules::Op;

struct Spelling {
  Op op;
  std::string_view text;
  Level level;  // `kAtom` for a function.
};

constexpr std::array<Spelling, 17> kSpellings{{
    {Op::kAdd, "+", Level::kSum},
    {Op::kSubtract, "-", Level::kSum},
    {Op::kMultiply, "*", Level::kProduct},
    {Op::kDivide, "/", Level::kProduct},
    {Op::kModulo, "%", Level::kProduct},
    {Op::kPower, "power", Level::kAtom},
    {Op::kShiftLeft, "shift_left", Level::kAtom},
    {Op::kShiftRight, "shift_right", Level::kAtom},
    {Op::kBitAnd, "&", Level::kBits},
    {Op::kBitOr, "|", Level::kBits},
    {Op::kBitXor, "^", Level::kBits},
    {Op::kEqual, "==", Level::kComparison},
    {Op::kNotEqual, "!=", Level::kComparison},
    {Op::kLess, "<", Level::kComparison},
    {Op::kLessEqual, "<=", Level::kComparison},
    {Op::kGreater, ">", Level::kComparison},
    {Op::kGreaterEqual, ">=", Level::kComparison},
}};

const Spelling& spelling_of(Op op) { return *std::ranges::find(kSpellings, op, &Spelling::op); }

/// An operator on two numbers, of which at least one is made an `Int`.
Text infix(Text left, const Spelling& spelling, const Text& right) {
  if (right.type != Type::kInt || left.type == Type::kBool) left = left.as(Type::kInt);
  const Level left_level =
      spelling.level == Level::kBits ? Level::kSign : std::min(spelling.level, Level::kSum);
  const Level right_level = spelling.level == Level::kSum          ? Level::kProduct
                            : spelling.level == Level::kComparison ? Level::kSum
                                                                   : Level::kSign;
  return {fmt::format("{} {} {}", left.at(left_level), spelling.text, right.at(right_level)),
          spelling.level == Level::kComparison ? Type::kBool : Type::kInt, spelling.level};
}

Text choice(const Text& condition, Text if_true, Text if_false) {
  Type type = std::max(if_true.type, if_false.type);
  if (if_true.type != Type::kBool || if_false.type != Type::kBool) {
    type = std::max(type, Type::kInt);
    if (if_true.type != type && if_false.type != type) if_false = if_false.as(type);
    if (type == Type::kValue) if_true = if_true.as(type), if_false = if_false.as(type);
  }
  return {fmt::format("{} ? {} : {}", condition.at(Level::kOr), if_true.at(Level::kOr), if_false.code), type,
          Level::kChoice};
}

std::string datum_text(const Datum& value) {
  if (value.is_integer()) return integer_text(value.integer()).code;
  if (value.is_string()) return fmt::format("make_text({})", string_literal(value.string()));
  std::string entries;
  for (const Datum& entry : value.list()) entries += (entries.empty() ? "" : ", ") + datum_text(entry);
  return fmt::format("make_list({{{}}})", entries);
}

}  // namespace

std::string_view type_name(Type type) { return type == Type::kValue ? "Value" : "Int"; }

Text Text::as(Type wanted) const {
  if (type == wanted) return *this;
  return type == Type::kValue ? number() : Text{fmt::format("{}({})", type_name(wanted), code), wanted};
}

Text integer_text(const Integer& value) {
  constexpr std::int64_t kUnit = 1'000'000'000'000'000'000;
  if (value.bit_length() < 64)
    return {value.to_string(), Type::kLiteral, value < 0 ? Level::kSign : Level::kAtom};
  if (value.bit_length() > 126)
    throw InputError(
        fmt::format("the number {:.40}... is too large for an export, which has 128 bits", value));
  return {fmt::format("{} * {} + {}", integer_text(value / kUnit).as(Type::kInt).at(Level::kProduct), kUnit,
                      value % kUnit),
          Type::kInt, Level::kSum};
}

Text ExpressionWriter::write(const Expr& expr) {
  const std::vector<Expr>& operands = expr.operands;
  switch (expr.op) {
    case Op::kConstant:
      return constant(expr.constant);
    case Op::kParameter:
      return parameters[expr.slot];
    case Op::kVariable:
      code_.use(variables[expr.slot].code);
      return variables[expr.slot];
    case Op::kNegate:
    case Op::kInvert:
      return {(expr.op == Op::kNegate ? "-" : "~") + write(operands[0]).as(Type::kInt).at(Level::kAtom),
              Type::kInt, Level::kSign};
    case Op::kNot:
      return {"!" + truth(operands[0]).at(Level::kAtom), Type::kBool, Level::kSign};
    case Op::kIn:
      return membership(expr);
    case Op::kAnd:
    case Op::kOr:
      return either(expr);
    case Op::kRange:
      return {fmt::format("make_range({}, {})", number(operands[0]).code, number(operands[1]).code),
              Type::kValue};
    case Op::kIndex:
    case Op::kIndexBack:
      return {fmt::format("at({}, {}{})", write(operands[0]).code, number(operands[1]).code,
                          expr.op == Op::kIndexBack ? ", true" : ""),
              Type::kValue};
    case Op::kChoose:
      return choice(truth(operands[0]), write(operands[1]), write(operands[2]));
    case Op::kSlice:
      return slice(expr);
    case Op::kList:
      return {list_of(operands), Type::kValue};
    case Op::kComprehension:
      return comprehension(expr);
    case Op::kCall:
      return call(expr);
    case Op::kAsk:
      return ask(expr);
    default:
      return spelling_of(expr.op).level == Level::kComparison ? comparison(expr) : arithmetic(expr);
  }
}

Text ExpressionWriter::truth(const Expr& expr) {
  if (expr.op != Op::kAnd && expr.op != Op::kOr) {
    const Text text = write(expr);
    return text.type == Type::kLiteral ? Text{text.code == "0" ? "false" : "true", Type::kBool} : text;
  }
  const Level level = expr.op == Op::kAnd ? Level::kAnd : Level::kOr;
  const auto side = [&](const Expr& operand) {
    return truth(operand).at(operand.op == expr.op ? level : Level::kComparison);
  };
  return {fmt::format("{} {} {}", side(expr.operands[0]), expr.op == Op::kAnd ? "&&" : "||",
                      side(expr.operands[1])),
          Type::kBool, level};
}

Text ExpressionWriter::constant(const Datum& value) {
  if (value.is_integer()) return integer_text(value.integer());
  const auto [named, is_new] =
      constant_names_.try_emplace(value, fmt::format("kConstant{}", constant_names_.size() + 1));
  if (is_new) constants_ += fmt::format("const Value {} = {};\n", named->second, datum_text(value));
  return {named->second, Type::kValue};
}

Text ExpressionWriter::arithmetic(const Expr& expr) {
  const Spelling& spelling = spelling_of(expr.op);
  const Text left = write(expr.operands[0]);
  const Text right = write(expr.operands[1]);
  const int values =
      static_cast<int>(left.type == Type::kValue) + static_cast<int>(right.type == Type::kValue);
  if ((expr.op == Op::kAdd && values == 2) || (expr.op == Op::kMultiply && values > 0))
    return {fmt::format("{}({}, {})", expr.op == Op::kAdd ? "plus" : "times", left.code, right.code),
            Type::kValue};
  if (spelling.level != Level::kAtom) return infix(left.number(), spelling, right.number());
  return {fmt::format("{}({}, {})", spelling.text, left.number().code, right.number().code)};
}

Text ExpressionWriter::comparison(const Expr& expr) {
  const Spelling& spelling = spelling_of(expr.op);
  const Text left = write(expr.operands[0]);
  const Text right = write(expr.operands[1]);
  const bool is_equality = expr.op == Op::kEqual || expr.op == Op::kNotEqual;
  if (is_equality && (left.type == Type::kValue || right.type == Type::kValue)) {
    return {
        fmt::format("{} {} {}", left.as(Type::kValue).at(Level::kSum), spelling.text, right.at(Level::kSum)),
        Type::kBool, Level::kComparison};
  }
  if (left.type != Type::kValue || right.type != Type::kValue)
    return infix(left.number(), spelling, right.number());
  return {fmt::format("order({}, {}) {} 0", left.code, right.code, spelling.text), Type::kBool,
          Level::kComparison};
}

Text ExpressionWriter::membership(const Expr& expr) {
  const Text item = write(expr.operands[0]);
  const Expr& among = expr.operands[1];
  if (among.op != Op::kRange)
    return {fmt::format("contains({}, {})", write(among).code, item.code), Type::kBool};
  return {fmt::format("between({}, {}, {})", item.number().code, number(among.operands[0]).code,
                      number(among.operands[1]).code),
          Type::kBool};
}

/// `and` and `or` yield one of their operands, which matters unless both are truth values.
Text ExpressionWriter::either(const Expr& expr) {
  const auto is_truth = [](this auto self, const Expr& part) -> bool {
    if (part.op == Op::kAnd || part.op == Op::kOr) return std::ranges::all_of(part.operands, self);
    return part.op == Op::kNot || (part.op >= Op::kEqual && part.op <= Op::kIn);
  };
  if (is_truth(expr)) return truth(expr);
  const Text left = write(expr.operands[0]);
  const Type type = expr.type == rules::Type::kInteger ? Type::kInt : Type::kValue;
  const auto body = [&] {
    const std::string first = code_.fresh_name("first");
    code_.line(fmt::format("const {} {} = {};", type_name(type), first, left.as(type).code));
    code_.line(fmt::format("if ({0}{1}) return {1};", expr.op == Op::kAnd ? "!" : "", first));
    code_.line(fmt::format("return {};", write(expr.operands[1]).as(type).code));
  };
  return {code_.lambda(type_name(type), body), type};
}

Text ExpressionWriter::slice(const Expr& expr) {
  const auto bound = [&](const Expr& part) {
    return part.op == Op::kConstant && part.constant.is_list() ? "{}" : write(part).as(Type::kInt).code;
  };
  return {fmt::format("slice({}, {}, {}, {})", write(expr.operands[0]).code, bound(expr.operands[1]),
                      bound(expr.operands[2]), bound(expr.operands[3])),
          Type::kValue};
}

}  // namespace nimber::exporter
