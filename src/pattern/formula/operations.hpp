/// The operations that formulas are made of: each one's cost, its values on lanes and its spelling.
#pragma once

#include <span>

#include "pattern/formula/lanes.hpp"
#include "rules/ir.hpp"

namespace nimber::pattern {

struct Operation {
  enum class Form : std::uint8_t { kUnary, kCommutative, kOrdered };
  /// Which operand may be a constant. `2 % n` and `n | 5` fit many short tables, and explain none.
  enum class Constants : std::uint8_t { kEither, kRight, kNeither };

  Form form = Form::kUnary;
  int cost = 1;
  LaneOp op = LaneOp::kAdd;
  rules::Expr (*spell)(const rules::Expr&, const rules::Expr&) = nullptr;
  Constants constants = Constants::kEither;

  /// Returns false where some lane has no value or overflows. A unary operation ignores its second operand.
  bool apply(const Lanes& left, const Lanes& right, Lanes& result) const;
  bool accepts(bool left_is_constant, bool right_is_constant) const {
    return left_is_constant ? !right_is_constant && constants == Constants::kEither
                            : !right_is_constant || constants != Constants::kNeither;
  }
};

/// The most useful first. Roots and powers go with the bit operations.
std::span<const Operation> operations(bool with_bits);

/// The members of `operations()` that a search can undo or match from the outside.
const Operation& addition();
const Operation& subtraction();
const Operation& exclusive_or();
const Operation& division();
const Operation& modulo();
const Operation& multiplication();

}  // namespace nimber::pattern
