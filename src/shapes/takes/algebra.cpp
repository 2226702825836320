#include "shapes/takes/algebra.hpp"

#include <array>

#include "rules/build.hpp"
#include "rules/builtins.hpp"
#include "shapes/no_shape.hpp"

namespace nimber::shapes {
namespace {

using rules::Builtin;
using rules::Expr;
using rules::Op;

constexpr std::size_t kMostAtoms = 256;
constexpr int kLargestExpandedExponent = 8;
constexpr int kLargestBoundedExponent = 256;

/// The image of an interval under a function that never decreases.
template <class Function>
Interval mapped(const Interval& interval, const Function& function) {
  Interval image;
  if (interval.least) image.least = function(*interval.least);
  if (interval.most) image.most = function(*interval.most);
  return image;
}

Interval entries_of_constant(const Datum& list) {
  insist(list.is_list() && !list.list().empty());
  std::optional<Interval> all;
  for (const Datum& entry : list.list()) {
    insist(entry.is_integer());
    all = hull(all.value_or(Interval::point(entry.integer())), Interval::point(entry.integer()));
  }
  return *all;
}

}  // namespace

Algebra::Algebra(Budget& budget) : budget_(budget) { variables_[0] = new_atom({.least = 0}); }

Polynomial Algebra::new_atom(const Interval& range) {
  insist(atoms_.size() < kMostAtoms);
  atoms_.emplace_back();
  ranges_.push_back(range);
  return Polynomial::variable(atoms_.size() - 1);
}

Polynomial Algebra::atom_for(const Expr& expr, const Interval& range, Atom atom) {
  for (std::size_t i = 0; i < atoms_.size(); ++i) {
    if (atoms_[i].expr != nullptr && rules::same(*atoms_[i].expr, expr)) return Polynomial::variable(i);
  }
  Polynomial form = new_atom(range);
  atom.expr = &expr;
  atoms_.back() = std::move(atom);
  return form;
}

void Algebra::assign(const rules::Binder& binder, Polynomial value) {
  insist(binder.parts.empty());
  // Comprehensions share slots, and what was known of an expression in the old variable holds no longer.
  for (Atom& atom : atoms_) {
    if (atom.expr != nullptr && rules::uses_variable(*atom.expr, binder.slot)) atom.expr = nullptr;
  }
  variables_[binder.slot] = std::move(value);
}

void Algebra::assume(const Polynomial& form) {
  for (std::size_t i = 0; i < atoms_.size(); ++i) {
    const Polynomial atom = Polynomial::variable(i);
    if (const auto rest = (form - atom).constant()) ranges_[i] = intersection(ranges_[i], {.least = -*rest});
    if (const auto rest = (form + atom).constant()) ranges_[i] = intersection(ranges_[i], {.most = rest});
  }
}

bool Algebra::is_natural(const Polynomial& form) const {
  if (range(form).is_at_least(0)) return true;
  for (std::size_t i = atoms_.size(); i-- > 0;) {
    const Integer slope = form.slope(i);
    if (slope <= 0 || atoms_[i].scale.is_zero()) continue;
    const Integer& scale = atoms_[i].scale;
    const Polynomial scaled = (form - Polynomial::variable(i) * slope) * scale + atoms_[i].floor * slope;
    return is_natural(scaled + (scale - 1));
  }
  return false;
}

bool Algebra::is_within_bit_length(const Polynomial& bound, const Integer& factor,
                                   const Polynomial& form) const {
  for (std::size_t i = 0; i < atoms_.size(); ++i) {
    const Atom& atom = atoms_[i];
    if (!atom.bits_scale.is_zero() && form == Polynomial::variable(i))
      return is_natural(atom.bits_floor * factor - bound * atom.bits_scale);
  }
  return false;
}

Polynomial Algebra::number(const Expr& expr) {
  const std::vector<Expr>& operands = expr.operands;
  switch (expr.op) {
    case Op::kConstant:
      insist(expr.constant.is_integer());
      return expr.constant.integer();
    case Op::kVariable:
      return variables_.at(expr.slot);
    case Op::kNegate:
      return number(operands[0]) * -1;
    case Op::kAdd:
      return number(operands[0]) + number(operands[1]);
    case Op::kSubtract:
      return number(operands[0]) - number(operands[1]);
    case Op::kMultiply:
      return number(operands[0]) * number(operands[1]);
    case Op::kDivide:
      return quotient(expr);
    case Op::kPower:
      return raised(expr, number(operands[0]));
    case Op::kShiftLeft:
      return number(operands[0]) * raised(expr, 2);
    case Op::kCall:
      if (expr.builtin == Builtin::kFibonacci || expr.builtin == Builtin::kFactorial)
        return growing_call(expr);
      return atom_for(expr, call_range(expr));
    default:
      return atom_for(expr, operation_range(expr));
  }
}

Interval Algebra::steady_range(const Expr& expr) {
  const Polynomial form = number(expr);
  insist(!form.uses(kHeap));
  return range(form);
}

void Algebra::check_steady(const Expr& expr) {
  if (expr.type == rules::Type::kSequence) {
    entries(expr);
  } else {
    steady_range(expr);
  }
}

Polynomial Algebra::quotient(const Expr& expr) {
  const Polynomial dividend = number(expr.operands[0]);
  const Interval divisors = steady_range(expr.operands[1]);
  insist(!dividend.uses(kHeap) && divisors.is_at_least(1));
  if (divisors.least != divisors.most) return atom_for(expr, hull(range(dividend), {-1, 0}));
  const Integer& divisor = *divisors.least;
  return atom_for(expr, mapped(range(dividend), [&](const Integer& end) { return end / divisor; }),
                  {.scale = divisor, .floor = dividend - (divisor - 1)});
}

/// `base` to the power of the second operand.
Polynomial Algebra::raised(const Expr& expr, const Polynomial& base) {
  const Polynomial exponent = number(expr.operands[1]);
  const Interval exponents = exponent_range(exponent);
  if (const std::optional<Integer> times = exponent.constant(); times && *times <= kLargestExpandedExponent) {
    Polynomial product = 1;
    for (Integer i = 0; i < *times; ++i) product = product * base;
    return product;
  }
  const std::optional<Integer> radix = base.constant();
  insist(radix >= 2);
  return atom_for(expr, mapped(exponents, [&](const Integer& end) { return power(*radix, end); }),
                  {.scale = 1, .floor = exponent + 1, .bits_scale = 1, .bits_floor = exponent + 1});
}

/// x! is at least x and has at least x bits. F(x) is at least x - 1, and doubles within two steps.
Polynomial Algebra::growing_call(const Expr& call) {
  const Polynomial index = number(call.operands[0]);
  const bool is_factorial = call.builtin == Builtin::kFactorial;
  const auto value_at = [&](const Integer& end) {
    return rules::apply_builtin(call, std::array{Datum(end)}, budget_).integer();
  };
  return atom_for(call, mapped(exponent_range(index), value_at),
                  {.scale = 1,
                   .floor = index - (is_factorial ? 0 : 1),
                   .bits_scale = is_factorial ? 1 : 2,
                   .bits_floor = index});
}

/// Of an operand that must be natural, and for which a large bound is of no use.
Interval Algebra::exponent_range(const Polynomial& exponent) const {
  Interval exponents = range(exponent);
  insist(!exponent.uses(kHeap) && exponents.is_at_least(0) && *exponents.least <= kLargestBoundedExponent);
  if (!exponents.is_at_most(kLargestBoundedExponent)) exponents.most.reset();
  if (exponents.is_at_most(-1)) exponents.most = 0;  // A loop that never runs.
  return exponents;
}

Interval Algebra::operation_range(const Expr& expr) {
  const std::vector<Expr>& operands = expr.operands;
  Interval truths = {0, 1};
  if (expr.op >= Op::kEqual && expr.op <= Op::kGreaterEqual) {
    insist(!(number(operands[0]) - number(operands[1])).uses(kHeap));
    return truths;
  }
  if (expr.op == Op::kNot) {
    check_steady(operands[0]);
    return truths;
  }
  insist(operands.size() >= 2 && expr.op != Op::kList && expr.op != Op::kSlice);
  const Interval left = steady_range(operands[0]);
  const Interval right = expr.op == Op::kIn ? entries(operands[1]) : steady_range(operands[1]);
  switch (expr.op) {
    case Op::kIn:
      return truths;
    case Op::kModulo:
      insist(right.is_at_least(1));
      return hull(Interval::point(0), right);
    case Op::kShiftRight:
      insist(right.is_at_least(0));
      return hull(left, {-1, 0});
    case Op::kBitAnd:
    case Op::kBitOr:
    case Op::kBitXor:
      return left.is_at_least(0) && right.is_at_least(0) ? Interval{.least = 0} : Interval{};
    case Op::kAnd:
    case Op::kOr:
      return hull(left, right);
    case Op::kChoose:
      return hull(right, steady_range(operands[2]));
    default:
      throw NoShape();
  }
}

Interval Algebra::call_range(const Expr& call) {
  const Expr& first = call.operands[0];
  switch (call.builtin) {
    case Builtin::kLen:
    case Builtin::kAny:
    case Builtin::kAll:
      entries(first);
      return {.least = 0};
    case Builtin::kSum:
      return entries(first).is_at_least(0) ? Interval{.least = 0} : Interval{};
    case Builtin::kIsqrt: {
      const Interval squares = steady_range(first);
      insist(squares.is_at_least(0));
      return mapped(squares, [](const Integer& end) { return isqrt(end); });
    }
    case Builtin::kAbs:
    case Builtin::kBitlen:
    case Builtin::kPopcount:
    case Builtin::kIsPrime:
      steady_range(first);
      return {.least = 0};
    case Builtin::kMin:
    case Builtin::kMax:
    case Builtin::kGcd: {
      insist(call.operands.size() == 2);
      const Interval either = hull(steady_range(first), steady_range(call.operands[1]));
      return call.builtin == Builtin::kGcd ? Interval{.least = 0} : either;
    }
    default:
      throw NoShape();
  }
}

Interval Algebra::entries(const Expr& list) {
  const std::vector<Expr>& operands = list.operands;
  if (list.op == Op::kConstant) return entries_of_constant(list.constant);
  if (list.op == Op::kRange) return {steady_range(operands[0]).least, steady_range(operands[1]).most};
  if (list.op == Op::kComprehension) return comprehension_entries(list);
  insist(list.op == Op::kCall);
  if (list.builtin == Builtin::kSort || list.builtin == Builtin::kUnique) return entries(operands[0]);
  insist(list.builtin == Builtin::kDivisors || list.builtin == Builtin::kFactors);
  const Interval numbers = steady_range(operands[0]);
  insist(numbers.is_at_least(1));
  return {1, numbers.most};
}

Interval Algebra::comprehension_entries(const Expr& expr) {
  for (const rules::Clause& clause : expr.clauses) {
    if (clause.form == rules::Clause::Form::kIf) {
      check_steady(clause.expr);
    } else {
      const bool loops = clause.form == rules::Clause::Form::kFor;
      assign(clause.binder, new_atom(loops ? entries(clause.expr) : steady_range(clause.expr)));
    }
  }
  return steady_range(expr.operands[0]);
}

}  // namespace nimber::shapes
