#include "rules/native/arithmetic.hpp"

#include <array>
#include <functional>
#include <utility>

namespace nimber::rules {
namespace {

constexpr int kLargestExponent = 8;
/// Below 2^23, the float nearest to a quotient has the quotient's floor.
constexpr int kExactFloatBits = 23;

Wide floored_quotient(Wide dividend, Wide divisor) {
  return dividend / divisor - (dividend % divisor < 0 ? 1 : 0);
}

}  // namespace

std::string Arithmetic::type_of(std::string_view scalar) const {
  return in_lanes_ ? fmt::format("<{} x {}>", kLanes, scalar) : std::string(scalar);
}

Number Arithmetic::constant(std::int64_t value) { return adopt({std::to_string(value), {value, value}}); }

Number Arithmetic::adopt(const Number& number) {
  if (!in_lanes_ || number.in_lanes) return number;
  if (!number.bounds.within(Interval::word(32))) throw Unsupported();
  const Name first = out_.value("insertelement {} poison, i32 {}, i32 0", type(),
                                out_.value("trunc i64 {} to i32", number.name));
  return {out_.value("shufflevector {0} {1}, {0} poison, {0} zeroinitializer", type(), first), number.bounds,
          true};
}

Number Arithmetic::plain(std::string_view operation, const Number& left, const Number& right,
                         const Interval& bounds) {
  return {out_.value("{} {} {}, {}", operation, type(), left.name, right.name), bounds, in_lanes_};
}

Number Arithmetic::checked(std::string_view operation, const Number& left, const Number& right,
                           const Interval& bounds) {
  if (bounds.within(Interval::word(word_bits())))
    return plain(fmt::format("{} nsw", operation), left, right, bounds);
  if (in_lanes_) throw Unsupported();
  const Name pair = out_.intrinsic(fmt::format("s{}.with.overflow", operation), "i64",
                                   fmt::format("i64 {}, i64 {}", left.name, right.name), "{i64, i1}");
  out_.expect(negation(out_.value("extractvalue {{i64, i1}} {}, 1", pair)));
  return {out_.value("extractvalue {{i64, i1}} {}, 0", pair), bounds.cut_to({})};
}

Number Arithmetic::restricted(const Number& number, const Interval& allowed) {
  if (number.bounds.within(allowed)) return number;
  if (in_lanes_) throw Unsupported();
  if (number.bounds.least < allowed.least)
    out_.expect(compare(Op::kGreaterEqual, number, constant(static_cast<std::int64_t>(allowed.least))));
  if (number.bounds.most > allowed.most)
    out_.expect(compare(Op::kLessEqual, number, constant(static_cast<std::int64_t>(allowed.most))));
  return {number.name, number.bounds.cut_to(allowed)};
}

Number Arithmetic::binary(Op op, const Number& left, const Number& right) {
  switch (op) {
    case Op::kAdd:
      return checked("add", left, right, at_corners(left.bounds, right.bounds, std::plus()));
    case Op::kSubtract:
      return checked("sub", left, right, at_corners(left.bounds, right.bounds, std::minus()));
    case Op::kMultiply: {
      Interval bounds = at_corners(left.bounds, right.bounds, std::multiplies());
      if (left.name == right.name) bounds.least = std::max<Wide>(bounds.least, 0);
      return checked("mul", left, right, bounds);
    }
    case Op::kDivide:
    case Op::kModulo:
      return divide(op, left, right);
    case Op::kPower:
      return power(left, right);
    case Op::kShiftLeft:
      return shift_left(left, right);
    case Op::kShiftRight:
      return shift_right(left, right);
    default:
      return bitwise(op, left, right);
  }
}

/// For a negative a, floor(a / b) is ~(~a / b). A divisor that is not positive is handed over.
Number Arithmetic::divide(Op op, const Number& dividend, const Number& any_divisor) {
  if (any_divisor.bounds.most <= 0) throw Unsupported();
  const Number divisor = restricted(any_divisor, {.least = 1});
  const Interval& bounds = dividend.bounds;
  const Number sign =
      bounds.least >= 0 ? constant(0) : plain("ashr", dividend, constant(word_bits() - 1), {-1, 0});
  const Number natural = plain("xor", dividend, sign, {0, std::max(bounds.most, ~bounds.least)});
  Number quotient = plain("xor", {natural_quotient(natural, divisor), {}}, sign,
                          at_corners(bounds, divisor.bounds, floored_quotient));
  if (op == Op::kDivide) return quotient;
  const Wide most =
      bounds.least >= 0 ? std::min(bounds.most, divisor.bounds.most - 1) : divisor.bounds.most - 1;
  const auto exact = static_cast<std::uint64_t>(divisor.bounds.most);
  if (divisor.bounds.is_exact() && std::has_single_bit(exact))
    return plain("and", dividend, constant(static_cast<std::int64_t>(exact - 1)), {0, most});
  return plain("sub", dividend, plain("mul", quotient, divisor, {}), {0, most});
}

Name Arithmetic::natural_quotient(const Number& dividend, const Number& divisor) {
  const int bits = std::max(dividend.bounds.bits(), divisor.bounds.bits());
  const auto through = [&](std::string_view in, std::string_view operation, std::string_view back,
                           const std::string& other) {
    const Name left = out_.value("{} {} {} to {}", in, type(), dividend.name, other);
    const Name right = out_.value("{} {} {} to {}", in, type(), divisor.name, other);
    return out_.value("{} {} {} to {}", back, other,
                      out_.value("{} {} {}, {}", operation, other, left, right), type());
  };
  if (in_lanes_ && !divisor.bounds.is_exact())
    return through("sitofp", "fdiv", "fptosi", type_of(bits <= kExactFloatBits ? "float" : "double"));
  if (!in_lanes_ && bits <= 32) return through("trunc", "udiv", "zext", "i32");
  return plain("udiv", dividend, divisor, {}).name;
}

Number Arithmetic::power(const Number& base, const Number& exponent) {
  if (base.bounds.within({2, 2})) return shift_left(constant(1), exponent);
  if (!exponent.bounds.is_exact() || !exponent.bounds.within({1, kLargestExponent})) throw Unsupported();
  Number product = base;
  for (Wide i = 1; i < exponent.bounds.least; ++i) product = binary(Op::kMultiply, product, base);
  return product;
}

Number Arithmetic::shift_left(const Number& number, const Number& any_count) {
  const Number count = restricted(any_count, {0, word_bits() - 2});
  const Interval factors{Wide{1} << count.bounds.least, Wide{1} << count.bounds.most};
  return binary(Op::kMultiply, number, plain("shl", constant(1), count, factors));
}

Number Arithmetic::shift_right(const Number& number, const Number& any_count) {
  const Number count = minimum(restricted(any_count, {.least = 0}), constant(word_bits() - 1));
  return plain("ashr", number, count,
               at_corners(number.bounds, count.bounds, [](Wide a, Wide b) { return a >> b; }));
}

Number Arithmetic::bitwise(Op op, const Number& left, const Number& right) {
  const Interval both = hull(left.bounds, right.bounds);
  Interval bounds = Interval::word(both.bits() + 1);
  if (both.least >= 0) bounds.least = 0;
  for (const Number* operand : {&left, &right})
    if (op == Op::kBitAnd && operand->bounds.least >= 0)
      bounds = {0, std::min(bounds.most, operand->bounds.most)};
  return plain(op == Op::kBitAnd ? "and" : op == Op::kBitOr ? "or" : "xor", left, right, bounds);
}

Number Arithmetic::minimum(const Number& left, const Number& right) {
  if (left.bounds.most <= right.bounds.least) return left;
  Number result = select(compare(Op::kLess, left, right), left, right);
  result.bounds.most = std::min(left.bounds.most, right.bounds.most);
  return result;
}

Number Arithmetic::maximum(const Number& left, const Number& right) {
  if (left.bounds.least >= right.bounds.most) return left;
  Number result = select(compare(Op::kGreater, left, right), left, right);
  result.bounds.least = std::max(left.bounds.least, right.bounds.least);
  return result;
}

Number Arithmetic::magnitude(const Number& number) {
  Number result = maximum(number, binary(Op::kSubtract, constant(0), number));
  result.bounds = result.bounds.cut_to({.least = 0});
  return result;
}

Number Arithmetic::bit_length(const Number& number) {
  const Number natural = magnitude(number);
  const Name zeros = out_.intrinsic("ctlz", type(), fmt::format("{} {}, i1 false", type(), natural.name));
  return plain("sub", constant(word_bits()), {zeros, {}}, {0, natural.bounds.bits()});
}

Number Arithmetic::popcount(const Number& number) {
  const Number natural = magnitude(number);
  return {out_.intrinsic("ctpop", type(), fmt::format("{} {}", type(), natural.name)),
          {0, natural.bounds.bits()},
          in_lanes_};
}

/// The root in floating point of a square is exact, so that of any number is at most 1 too large.
Number Arithmetic::square_root(const Number& number) {
  const Number natural = restricted(number, {.least = 0});
  const Name real = out_.intrinsic("sqrt", "f64",
                                   "double " + out_.value("sitofp i64 {} to double", natural.name), "double");
  const Name root = out_.value("fptosi double {} to i64", real);
  const Name too_large =
      out_.value("icmp ugt i64 {}, {}", out_.value("mul i64 {0}, {0}", root), natural.name);
  return {out_.value("sub i64 {}, {}", root, from_condition(too_large).name),
          {0, isqrt(Integer(static_cast<std::int64_t>(natural.bounds.most))).small()}};
}

Name Arithmetic::compare(Op op, const Number& left, const Number& right) {
  constexpr std::array<std::string_view, 6> kTests{"eq", "ne", "slt", "sle", "sgt", "sge"};
  const std::string_view test = kTests.at(std::to_underlying(op) - std::to_underlying(Op::kEqual));
  return out_.value("icmp {} {} {}, {}", test, type(), left.name, right.name);
}

Name Arithmetic::logic(std::string_view operation, const Name& left, const Name& right) {
  return out_.value("{} {} {}, {}", operation, type_of("i1"), left, right);
}

Name Arithmetic::negation(const Name& condition) { return logic("icmp eq", condition, "zeroinitializer"); }

Name Arithmetic::as_bits(const Name& condition) {
  return out_.value("bitcast {} {} to i64", type_of("i1"), condition);
}

Number Arithmetic::from_condition(const Name& condition) {
  return {out_.value("zext {} {} to {}", type_of("i1"), condition, type()), {0, 1}, in_lanes_};
}

Number Arithmetic::select(const Name& condition, const Number& if_true, const Number& if_false) {
  return {out_.value("select {0} {1}, {2} {3}, {2} {4}", type_of("i1"), condition, type(), if_true.name,
                     if_false.name),
          hull(if_true.bounds, if_false.bounds), in_lanes_};
}

}  // namespace nimber::rules
