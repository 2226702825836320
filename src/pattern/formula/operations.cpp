#include "pattern/formula/operations.hpp"

#include "pattern/formula/spelling.hpp"

namespace nimber::pattern {
namespace {

using rules::Builtin;
using rules::Expr;
using rules::Op;
using Form = Operation::Form;
using Constants = Operation::Constants;

template <Op kOp>
Expr infix(const Expr& left, const Expr& right) {
  return rules::binary(kOp, left, right);
}
template <Builtin kBuiltin>
Expr call_of_one(const Expr& operand, const Expr& /*unused*/) {
  return rules::call(kBuiltin, {operand});
}
template <Builtin kBuiltin>
Expr call_of_two(const Expr& left, const Expr& right) {
  return rules::call(kBuiltin, {left, right});
}
template <int kStep>
Expr stepped(const Expr& operand, const Expr& /*unused*/) {
  return plus(operand, number(kStep));
}
Expr spell_sum(const Expr& left, const Expr& right) {
  return rules::same(left, right) ? times(2, left) : plus(left, right);
}
Expr spell_product(const Expr& left, const Expr& right) {
  return right.op == Op::kConstant ? infix<Op::kMultiply>(right, left) : infix<Op::kMultiply>(left, right);
}
Expr spell_lowest_bit(const Expr& operand, const Expr& /*unused*/) {
  return rules::binary(Op::kBitAnd, operand, rules::unary(Op::kNegate, operand));
}
Expr spell_ruler(const Expr& operand, const Expr& /*unused*/) {
  return rules::call(Builtin::kBitlen, {spell_lowest_bit(operand, operand)});
}
Expr spell_valuation(const Expr& operand, const Expr& /*unused*/) {
  return rules::call(Builtin::kBitlen, {over(spell_lowest_bit(operand, operand), 2)});
}
Expr spell_square(const Expr& operand, const Expr& /*unused*/) {
  return rules::binary(Op::kPower, operand, number(2));
}
Expr spell_power_of_two(const Expr& operand, const Expr& /*unused*/) {
  return rules::binary(Op::kPower, number(2), operand);
}

constexpr std::size_t kPlainOperations = 10;
constexpr std::array<Operation, 22> kOperations{{
    {Form::kOrdered, 1, LaneOp::kModulo, infix<Op::kModulo>, Constants::kRight},
    {Form::kOrdered, 1, LaneOp::kDivide, infix<Op::kDivide>, Constants::kRight},
    {Form::kCommutative, 1, LaneOp::kAdd, spell_sum},
    {Form::kOrdered, 1, LaneOp::kSubtract, infix<Op::kSubtract>},
    {Form::kCommutative, 1, LaneOp::kMultiply, spell_product},
    {Form::kUnary, 1, LaneOp::kNext, stepped<1>},
    {Form::kUnary, 1, LaneOp::kPrevious, stepped<-1>},
    {Form::kUnary, 1, LaneOp::kAbs, call_of_one<Builtin::kAbs>},
    {Form::kCommutative, 2, LaneOp::kMin, call_of_two<Builtin::kMin>},
    {Form::kCommutative, 2, LaneOp::kMax, call_of_two<Builtin::kMax>},

    {Form::kCommutative, 2, LaneOp::kXor, infix<Op::kBitXor>, Constants::kNeither},
    {Form::kCommutative, 2, LaneOp::kAnd, infix<Op::kBitAnd>, Constants::kNeither},
    {Form::kCommutative, 2, LaneOp::kOr, infix<Op::kBitOr>, Constants::kNeither},
    {Form::kUnary, 2, LaneOp::kBitLength, call_of_one<Builtin::kBitlen>},
    {Form::kUnary, 2, LaneOp::kLowestBit, spell_lowest_bit},
    {Form::kUnary, 2, LaneOp::kRuler, spell_ruler},
    {Form::kUnary, 3, LaneOp::kValuation, spell_valuation},
    {Form::kUnary, 2, LaneOp::kPopcount, call_of_one<Builtin::kPopcount>},
    {Form::kUnary, 2, LaneOp::kSquareRoot, call_of_one<Builtin::kIsqrt>},
    {Form::kUnary, 2, LaneOp::kSquare, spell_square},
    {Form::kUnary, 3, LaneOp::kPowerOfTwo, spell_power_of_two},
    {Form::kCommutative, 4, LaneOp::kGcd, call_of_two<Builtin::kGcd>},
}};

}  // namespace

bool Operation::apply(const Lanes& left, const Lanes& right, Lanes& result) const {
  // A remainder that changes hardly any lane only hides an exception, which a case would say plainly.
  constexpr int kMostUnchanged = kLanes - kLanes / 8;
  return apply_to_lanes(op, left, right, result) &&
         (op != LaneOp::kModulo || Rows::where_equal(left, result).size() <= kMostUnchanged);
}

std::span<const Operation> operations(bool with_bits) {
  return std::span(kOperations).first(with_bits ? kOperations.size() : kPlainOperations);
}
const Operation& modulo() { return kOperations[0]; }
const Operation& division() { return kOperations[1]; }
const Operation& addition() { return kOperations[2]; }
const Operation& subtraction() { return kOperations[3]; }
const Operation& multiplication() { return kOperations[4]; }
const Operation& exclusive_or() { return kOperations[kPlainOperations]; }

}  // namespace nimber::pattern
