/// Writes exact integer operations: on one 64-bit word, or on many lanes of 32 bits at once.
///
/// Where the operands' bounds do not rule out an overflow or a fault, one word gets a check that hands
/// over. Lanes get no checks: such an operation is `Unsupported` there.
#pragma once

#include <cstdint>
#include <string_view>

#include "rules/ir.hpp"
#include "rules/native/assembly.hpp"
#include "rules/native/interval.hpp"

namespace nimber::rules {

inline constexpr int kLanes = 64;

struct Number {
  Name name;
  Interval bounds;
  bool in_lanes = false;
};

class Arithmetic {
 public:
  Arithmetic(Assembly& assembly, bool in_lanes) : out_(assembly), in_lanes_(in_lanes) {}

  /// `scalar`, such as "i1", or the vector of it.
  std::string type_of(std::string_view scalar) const;
  std::string type() const { return type_of(in_lanes_ ? "i32" : "i64"); }

  Number constant(std::int64_t value);
  /// `number` as an operand here: one word is copied to every lane.
  Number adopt(const Number& number);

  /// An operation from Op::kAdd to Op::kBitXor. Powers need a small constant exponent, or the base 2.
  Number binary(Op op, const Number& left, const Number& right);
  Number minimum(const Number& left, const Number& right);
  Number maximum(const Number& left, const Number& right);
  Number magnitude(const Number& number);
  Number bit_length(const Number& number);
  Number popcount(const Number& number);
  /// Not for lanes.
  Number square_root(const Number& number);

  /// Conditions are i1, or vectors of it. `op` is from Op::kEqual to Op::kGreaterEqual.
  Name compare(Op op, const Number& left, const Number& right);
  Name is_true(const Number& number) { return compare(Op::kNotEqual, number, constant(0)); }
  Name logic(std::string_view operation, const Name& left, const Name& right);
  Name negation(const Name& condition);
  /// Only for lanes: an i64 with a bit for each.
  Name as_bits(const Name& condition);
  Number from_condition(const Name& condition);
  Number select(const Name& condition, const Number& if_true, const Number& if_false);

  /// `number`, having handed over unless it lies in `allowed`.
  Number restricted(const Number& number, const Interval& allowed);

 private:
  int word_bits() const { return in_lanes_ ? 32 : 64; }
  Number plain(std::string_view operation, const Number& left, const Number& right, const Interval& bounds);
  Number checked(std::string_view operation, const Number& left, const Number& right, const Interval& bounds);
  Number divide(Op op, const Number& dividend, const Number& any_divisor);
  Name natural_quotient(const Number& dividend, const Number& divisor);
  Number power(const Number& base, const Number& exponent);
  Number shift_left(const Number& number, const Number& any_count);
  Number shift_right(const Number& number, const Number& any_count);
  Number bitwise(Op op, const Number& left, const Number& right);

  Assembly& out_;
  bool in_lanes_;
};

}  // namespace nimber::rules
