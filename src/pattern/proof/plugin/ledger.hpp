/// Keeps a query inside linear arithmetic, which Z3 decides even under quantifiers.
///
/// An operation that is not linear becomes a variable with linear facts that its true value meets. Under
/// "for all" that is sound as it stands. Under "there is a move" the variable must also be pinned: be in a
/// case where the facts leave it one value.
#pragma once

#include <z3++.h>

#include <functional>
#include <optional>
#include <stdexcept>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "nimber/types/integer.hpp"

namespace nimber::pattern {

using Smt = z3::expr;

/// The rules or the formula hold something that has no encoding. The message names it.
class OutOfReach : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// One use of an operation.
struct Application {
  std::string_view function;
  std::vector<Smt> operands;
  Smt result;
  Smt is_pinned;
};

class Ledger {
 public:
  explicit Ledger(z3::context& context);

  Smt number(const Integer& value) const { return context_.int_val(value.to_string().c_str()); }
  Smt truth(bool value) const { return context_.bool_val(value); }
  static std::optional<Integer> value_of(const Smt& term);

  /// A new integer variable. Inside `exists` it is the quantifier's.
  Smt variable() { return fresh(is_quantifying_); }
  /// Whether `term` depends on a variable of the quantifier.
  bool is_bound(const Smt& term);
  void assume(const Smt& fact);

  /// Assumes the facts about a result, given the earlier uses of its function, and says when it is pinned.
  using Describe = std::function<Smt(const Smt&, const std::vector<Application>&)>;
  /// The variable for `function` of `operands`, described when it is first met.
  Smt apply(std::string_view function, const std::vector<Smt>& operands, const Describe& describe);

  /// A condition which implies that `body` holds for some values of the variables that it makes.
  Smt exists(const std::function<Smt()>& body);

  /// `offset + slope * v`, for a variable v of a quantifier and an offset that holds none.
  struct Line {
    Smt offset;
    Integer slope;
  };
  /// The differences that the comparisons in `body` look at, of those that are lines. Assumes nothing of the
  /// variables that it makes.
  std::vector<Line> lines_in(const std::function<Smt()>& body);

  /// Everything assumed outside a quantifier.
  Smt facts() const { return z3::mk_and(facts_); }
  /// Whether every variable is pinned, so that a model of the query is a real position.
  bool is_exact() const { return is_exact_; }
  /// Says that the query leaves out some moves.
  void note_omission() { is_exact_ = false; }
  bool has_quantifier() const { return has_quantifier_; }

  /// Where the expression that is being encoded is evaluated.
  Smt path;

 private:
  Smt fresh(bool is_bound);
  Smt quantifying(const std::function<Smt()>& body);
  void drop_bound_variables();
  std::optional<Line> line_of(const Smt& difference);

  z3::context& context_;
  z3::expr_vector facts_;
  z3::expr_vector bound_variables_;
  z3::expr_vector bound_facts_;
  std::vector<Application> applications_;
  std::unordered_map<unsigned, std::pair<Smt, bool>> is_bound_;  // By id, which the term keeps alive.
  int variables_ = 0;
  bool is_quantifying_ = false;
  bool is_exact_ = true;
  bool has_quantifier_ = false;
};

/// Narrows a ledger's path while it lives.
class Branch {
 public:
  Branch(Ledger& ledger, const Smt& condition) : ledger_(ledger), outer_(ledger.path) {
    ledger.path = outer_ && condition;
  }
  Branch(const Branch&) = delete;
  Branch& operator=(const Branch&) = delete;
  ~Branch() { ledger_.path = outer_; }

 private:
  Ledger& ledger_;
  Smt outer_;
};

}  // namespace nimber::pattern
