/// Gives bare trees their meaning: resolves names, checks calls and plain types, and flattens sums.
#pragma once

#include <string>
#include <vector>

#include "rules/parse.hpp"

namespace nimber::rules {

/// Checks the rules and expressions of one text. Variables stay in sight until the next statement begins.
class Checker {
 public:
  explicit Checker(const Scope& scope) : scope_(scope) { begin_statement(); }

  /// Leaves in sight only the variables that the scope now has.
  void begin_statement();
  void declare(Binder& binder, Type type);
  void check(Expr& expr);
  void check(std::vector<Clause>& clauses);
  /// Reads an expression such as `2 * H(n) + sum(H(i) for i in 1..n)` as a sum.
  Sum to_sum(Expr expr);

 private:
  struct Variable {
    std::string name;
    int slot;
    Type type;
  };

  void resolve_name(Expr& expr) const;
  void resolve_call(Expr& expr);
  [[nodiscard]] int find_kind(const std::string& name) const;
  [[nodiscard]] bool holds_component(const Expr& expr) const;
  Sum repeated_sum(Expr expr);
  Sum sum_under(std::vector<Clause> clauses, Expr expr);
  Summand to_summand(Expr expr);
  void count_copies(const Expr& expr, std::size_t copies);

  const Scope& scope_;
  std::vector<Variable> in_sight_;
  int next_slot_ = 0;
  std::size_t copied_parts_ = 0;
};

}  // namespace nimber::rules
