#include "rules/parse.hpp"

#include <utility>

#include "rules/syntax/checker.hpp"
#include "rules/syntax/grammar.hpp"

namespace nimber::rules {
namespace {

std::vector<Expr> bare_expressions(const Place& text, bool several) {
  Lexer lexer(text, Lexer::Mode::kExpression);
  TextSize size;
  Grammar grammar(lexer, size);
  std::vector<Expr> exprs;
  do exprs.push_back(grammar.expression());
  while (several && lexer.accept(","));
  if (lexer.peek().form != Token::Form::kEnd) lexer.unexpected("the end of the expression");
  return exprs;
}

}  // namespace

Expr parse_expression(const Place& text, const Scope& scope) {
  Expr expr = std::move(bare_expressions(text, false).front());
  Checker(scope).check(expr);
  return expr;
}

std::vector<Expr> parse_expressions(const Place& text, const Scope& scope) {
  std::vector<Expr> exprs = bare_expressions(text, true);
  for (Expr& expr : exprs) Checker(scope).check(expr);
  return exprs;
}

}  // namespace nimber::rules
