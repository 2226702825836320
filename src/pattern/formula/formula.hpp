/// Closed formulas in the rule language, and the features that they are built from.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "core/budget.hpp"
#include "pattern/law.hpp"
#include "rules/interpreter.hpp"

namespace nimber::pattern {

/// What a formula may be made of, each less than the one before.
enum class Vocabulary : std::uint8_t {
  kAll,
  kNoBits,  ///< Nor roots and powers. Over a residue one would fit by chance, and bar a proof.
  kLinear,  ///< Nor products and quotients of two variables.
};

/// An integer expression that a search may use as one symbol: a variable, or something made of them.
struct Feature {
  rules::Expr expr;
  int cost = 1;
  /// For any formula that might use it.
  Vocabulary vocabulary = Vocabulary::kAll;
};

struct Formula {
  /// The value; or for outcomes, a condition that is true at losses.
  rules::Expr expr;
  /// About the number of its symbols.
  int cost = 0;
  /// Conditions that must all hold for the formula to apply.
  std::vector<rules::Expr> domain;
};

/// The formula whose target is always `target`.
Formula constant_formula(std::int64_t target, bool outcomes);

/// Evaluates one integer expression at many points.
class Evaluator {
 public:
  Evaluator(rules::Expr expr, Budget& budget);

  /// Nothing where the expression has no value, as at a division by zero.
  std::optional<Integer> at(const Point& point);

 private:
  rules::Expr expr_;
  rules::Interpreter interpreter_;
};

std::unique_ptr<Law> make_formula_law(Formula formula, bool outcomes, Budget& budget);

/// The indices of the rows in the formula's domain that it gets wrong.
std::vector<std::size_t> misses_of(const Formula& formula, const Samples& samples, Budget& budget);

}  // namespace nimber::pattern
