/// The grammar of expressions and clauses, by precedence climbing.
///
/// The trees it returns still hold bare names: every name is an Op::kVariable without a slot, and
/// every call, of a kind or a built-in, is an Op::kCall. The checker gives them their meaning.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "rules/ir.hpp"
#include "rules/syntax/lexer.hpp"
#include "rules/syntax/operators.hpp"

namespace nimber::rules {

/// What the expressions of one text have come to so far.
struct TextSize {
  int parts = 0;
  std::uint64_t number_bits = 0;
};

class Grammar {
 public:
  Grammar(Lexer& lexer, TextSize& size) : lexer_(lexer), size_(size) {}

  /// The limit on operators holds for each statement anew.
  void begin_statement() { operators_ = 0; }

  /// An expression whose operators bind at `level` or tighter.
  Expr expression(Level level = Level::kChoice);
  std::vector<Clause> clauses();

 private:
  Expr choice();
  Expr prefixed(Level level);
  Expr comparisons(Expr left);
  Expr postfixed();
  Expr subscript(Expr sequence);
  Expr atom();
  Expr name_or_call();
  Expr bracketed();
  Expr comprehension(Expr element);
  Binder binders();
  Binder binder();

  [[nodiscard]] const Operator* next_infix() const;
  Token take_operator();
  void count_part(const Place& place);
  Expr node(Op op, std::size_t begin, std::vector<Expr> operands);

  Lexer& lexer_;
  TextSize& size_;
  int operators_ = 0;
};

}  // namespace nimber::rules
