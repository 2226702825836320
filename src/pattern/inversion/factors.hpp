/// The factors of a loop over `product(lists)`, without the product, and without listing those that are
/// ranges.
#pragma once

#include <optional>
#include <vector>

#include "rules/interpreter.hpp"

namespace nimber::pattern {

bool is_product_loop(const rules::Clause& clause);

class Factors {
 public:
  /// Requires `is_product_loop(loop)`.
  Factors(const rules::Clause& loop, rules::Interpreter& interpreter);

  const std::vector<Integer>& sizes() const { return sizes_; }
  /// The number of tuples, roughly.
  double count() const;
  /// Those of a tuple of numbers; nothing unless it is in the product.
  std::optional<std::vector<Integer>> indices_of(const std::vector<Integer>& tuple) const;
  /// Gives the loop's variables the tuple with these indices.
  void bind(const std::vector<Integer>& indices);

 private:
  void add(const rules::Expr& factor);
  void add_list(const Datum& items);

  rules::Interpreter& interpreter_;
  rules::Clause assignment_;
  /// A range's first number, or the list itself.
  std::vector<Datum> factors_;
  std::vector<Integer> sizes_;
};

}  // namespace nimber::pattern
