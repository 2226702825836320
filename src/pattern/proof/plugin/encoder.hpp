/// Expressions and clauses of the rule language as terms for Z3: the interpreter's walk, on symbols.
///
/// Anything without an encoding throws `OutOfReach`.
#pragma once

#include <map>
#include <span>

#include "core/budget.hpp"
#include "pattern/proof/plugin/theory.hpp"
#include "rules/ir.hpp"

namespace nimber::pattern {

/// An integer, or a list whose length is known.
struct Symbolic {
  std::optional<Smt> number;
  std::vector<Symbolic> items;
};

class Encoder {
 public:
  Encoder(Ledger& ledger, Theory& theory, Budget& budget)
      : ledger_(ledger), theory_(theory), budget_(budget), faults_(ledger.truth(false)) {}

  /// The value of each Op::kParameter, by index.
  std::map<int, Smt> parameters;
  /// Puts `arguments` in the first slots.
  void enter(const std::vector<Smt>& arguments);

  Symbolic value(const rules::Expr& expr);
  Smt number(const rules::Expr& expr);
  Smt truth(const rules::Expr& expr);

  enum class Loops : std::uint8_t {
    kUnrolled,
    kAny,
    kFirstFew,  ///< Leaves out all but the first passes over a long range.
    kGuessed,   ///< Leaves out all but those that are about a landmark away from either end.
    kAtRoots,   ///< Leaves out all but those near either end or one of `roots`.
  };
  std::vector<Smt> roots;
  /// Calls `body` on paths that together are the passes of `clauses`. A loop that is not unrolled brings in
  /// a variable, so that its path is one pass for each value.
  void for_each_pass(std::span<const rules::Clause> clauses, Loops loops, const std::function<void()>& body);

  /// Notes that evaluation fails where `condition` holds on the current path.
  void fail_if(const Smt& condition) { faults_ = faults_ || (ledger_.path && condition); }
  /// Where anything encoded so far fails.
  const Smt& faults() const { return faults_; }

 private:
  // encoder.cpp
  Symbolic constant(const Datum& datum) const;
  /// The operand of a function that raises an error below 0.
  Smt natural(const rules::Expr& expr);
  Symbolic choice(const rules::Expr& expr);
  Symbolic entry(const rules::Expr& expr);
  Smt membership(const rules::Expr& item, const rules::Expr& among);
  Smt equality(const Symbolic& left, const Symbolic& right) const;
  // operators.cpp
  Smt arithmetic(const rules::Expr& expr);
  Smt raised(const Smt& base, const Smt& exponent);
  Smt call(const rules::Expr& expr);
  Smt length(const rules::Expr& list);
  Smt fold(const rules::Expr& call);
  // clauses.cpp
  void assign(const rules::Binder& binder, const Symbolic& assigned);
  void loop(const rules::Clause& clause, Loops loops, const std::function<void()>& body);

  Ledger& ledger_;
  Theory& theory_;
  Budget& budget_;
  Smt faults_;
  std::map<int, Symbolic> variables_;
  std::size_t unrolled_passes_ = 0;
};

}  // namespace nimber::pattern
