/// Expressions of a one-heap rule as polynomials in the heap and in atoms.
///
/// An atom is a loop variable, or an expression such as `isqrt(k)`, that does not depend on the heap. It
/// carries an interval that holds its values, which shows that no operation can raise an error. Each
/// function throws `NoShape` where it cannot show that, or meets the heap inside an atom.
#pragma once

#include <map>
#include <optional>
#include <vector>

#include "core/budget.hpp"
#include "rules/ir.hpp"
#include "shapes/takes/polynomial.hpp"

namespace nimber::shapes {

class Algebra {
 public:
  /// The variable of a polynomial that stands for the heap.
  static constexpr std::size_t kHeap = 0;

  explicit Algebra(Budget& budget);

  Polynomial new_atom(const Interval& range);
  void assign(const rules::Binder& binder, Polynomial value);
  /// Notes that from here on `form` is at least 0.
  void assume(const Polynomial& form);

  Polynomial number(const rules::Expr& expr);
  /// The range of an integer, and of the entries of a list of integers, that do not depend on the heap.
  Interval steady_range(const rules::Expr& expr);
  Interval entries(const rules::Expr& list);
  /// Accepts an integer or a list of integers that does not depend on the heap.
  void check_steady(const rules::Expr& expr);

  Interval range(const Polynomial& form) const { return form.range(ranges_); }
  /// True only if `form` is certainly at least 0.
  bool is_natural(const Polynomial& form) const;
  /// True only if `bound` is certainly at most `factor` times the bit length of `form`. Requires factor > 0.
  bool is_within_bit_length(const Polynomial& bound, const Integer& factor, const Polynomial& form) const;

 private:
  struct Atom {
    const rules::Expr* expr = nullptr;
    /// Where `scale` is not 0, scale * atom >= floor.
    Integer scale;
    Polynomial floor;
    /// Where `bits_scale` is not 0, bits_scale * bitlen(atom) >= bits_floor.
    Integer bits_scale;
    Polynomial bits_floor;
  };

  Polynomial atom_for(const rules::Expr& expr, const Interval& range, Atom atom = {nullptr, 0, 0, 0, 0});
  Polynomial quotient(const rules::Expr& expr);
  Polynomial raised(const rules::Expr& expr, const Polynomial& base);
  Polynomial growing_call(const rules::Expr& call);
  Interval exponent_range(const Polynomial& exponent) const;
  Interval operation_range(const rules::Expr& expr);
  Interval call_range(const rules::Expr& call);
  Interval comprehension_entries(const rules::Expr& expr);

  Budget& budget_;
  std::vector<Atom> atoms_;
  std::vector<Interval> ranges_;
  std::map<int, Polynomial> variables_;
};

}  // namespace nimber::shapes
