#include "rules/syntax/grammar.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "rules/build.hpp"
#include "rules/parse.hpp"
#include "rules/syntax/literals.hpp"

namespace nimber::rules {
namespace {

bool is_integer_literal(const Expr& expr) { return expr.op == Op::kConstant && expr.constant.is_integer(); }

Expr literal(Datum value, Place place) {
  Expr expr = constant(std::move(value));
  expr.place = std::move(place);
  return expr;
}

}  // namespace

Expr Grammar::expression(Level level) {
  if (level == Level::kChoice) return choice();
  const std::size_t begin = lexer_.peek().begin;
  Expr left = prefixed(level);
  for (const Operator* infix = next_infix(); infix != nullptr && infix->level >= level;
       infix = next_infix()) {
    if (infix->level == Level::kComparison) {
      left = comparisons(std::move(left));
      continue;
    }
    take_operator();
    Expr right = expression(infix->op == Op::kPower ? Level::kSign : tighter(infix->level));
    left = node(infix->op, begin, operands_of(std::move(left), std::move(right)));
  }
  return left;
}

Expr Grammar::choice() {
  const std::size_t begin = lexer_.peek().begin;
  Expr if_true = expression(Level::kOr);
  if (!lexer_.at("if")) return if_true;
  take_operator();
  Expr condition = expression(Level::kOr);
  lexer_.expect("else", "write `a if condition else b`; a filter follows its `for`");
  return node(Op::kChoose, begin, operands_of(std::move(condition), std::move(if_true), choice()));
}

Expr Grammar::prefixed(Level level) {
  while (lexer_.at("+")) take_operator();
  const auto* prefix = std::ranges::find_if(kPrefixOperators, [&](const Operator& candidate) {
    return candidate.level >= level && lexer_.at(candidate.text);
  });
  if (prefix == kPrefixOperators.end()) return postfixed();
  const std::size_t begin = take_operator().begin;
  Expr operand = expression(prefix->level);
  if (prefix->op != Op::kNegate || !is_integer_literal(operand))
    return node(prefix->op, begin, operands_of(std::move(operand)));
  --operators_;
  return literal(-operand.constant.integer(), lexer_.since(begin));
}

/// `a < b <= c` becomes `a < b and b <= c`.
Expr Grammar::comparisons(Expr left) {
  const std::size_t begin = left.place.begin;
  std::optional<Expr> chain;
  for (bool more = true; more;) {
    const Op op = next_infix()->op;
    const bool negated = take_operator().text == "not";
    if (negated) lexer_.expect("in");
    Expr right = expression(Level::kRange);
    more = next_infix() != nullptr && next_infix()->level == Level::kComparison;
    if (more) any_part(right, [&](const Expr& part) { return count_part(part.place), false; });
    const std::size_t from = left.place.begin;
    Expr earlier = std::exchange(left, more ? right : Expr());
    Expr link = node(op, from, operands_of(std::move(earlier), std::move(right)));
    if (negated) link = node(Op::kNot, from, operands_of(std::move(link)));
    chain = chain ? node(Op::kAnd, begin, operands_of(std::move(*chain), std::move(link))) : std::move(link);
  }
  return std::move(*chain);
}

Expr Grammar::postfixed() {
  Expr expr = atom();
  while (lexer_.at("[")) expr = subscript(std::move(expr));
  return expr;
}

Expr Grammar::subscript(Expr sequence) {
  const std::size_t begin = sequence.place.begin;
  take_operator();
  if (lexer_.at("]")) lexer_.unexpected("an index");
  std::vector<Expr> operands = operands_of(std::move(sequence));
  do {
    operands.push_back(lexer_.at(":") || lexer_.at("]") ? constant(Datum(Datum::List())) : expression());
  } while (operands.size() < 4 && lexer_.accept(":"));
  lexer_.expect("]");
  if (operands.size() > 2) {
    operands.resize(4, constant(Datum(Datum::List())));
    return node(Op::kSlice, begin, std::move(operands));
  }
  const bool from_end = is_integer_literal(operands[1]) && operands[1].constant.integer() < 0;
  return node(from_end ? Op::kIndexBack : Op::kIndex, begin, std::move(operands));
}

Expr Grammar::atom() {
  if (lexer_.at("(") || lexer_.at("[")) return bracketed();
  const Token::Form form = lexer_.peek().form;
  if (form == Token::Form::kName) return name_or_call();
  if (form != Token::Form::kNumber && form != Token::Form::kString) lexer_.unexpected("an expression");
  const Place place = lexer_.place(lexer_.take());
  if (form == Token::Form::kString) return literal(Datum(unquoted(place.text())), place);
  Integer number = number_literal(place);
  size_.number_bits += number.bit_length();
  if (size_.number_bits > kMaxNumberBits)
    fail(place, "the numbers of these rules have over 80 million digits in all");
  return literal(std::move(number), place);
}

Expr Grammar::name_or_call() {
  const Token name = lexer_.take();
  if (name.text == "True" || name.text == "False")
    return literal(name.text == "True" ? 1 : 0, lexer_.place(name));
  const bool called = lexer_.at("(");
  std::vector<Expr> arguments;
  if (called) {
    take_operator();
    while (!lexer_.at(")")) {
      arguments.push_back(expression());
      if (arguments.size() == 1 && lexer_.at("for")) arguments[0] = comprehension(std::move(arguments[0]));
      if (!lexer_.accept(",")) break;
    }
    lexer_.expect(")");
  }
  Expr expr = node(called ? Op::kCall : Op::kVariable, name.begin, std::move(arguments));
  expr.name = name.text;
  return expr;
}

/// A group, a list or a comprehension. A list of constants is one constant, however long.
Expr Grammar::bracketed() {
  const Token open = lexer_.take();
  const std::string_view close = open.text == "(" ? ")" : "]";
  Datum::List constants;
  std::vector<Expr> items;
  while (!lexer_.at(close)) {
    Expr item = expression();
    if (constants.empty() && items.empty() && (lexer_.at("for") || (close == ")" && !lexer_.at(",")))) {
      if (lexer_.at("for")) item = comprehension(std::move(item));
      lexer_.expect(close);
      item.place = lexer_.since(open.begin);
      return item;
    }
    if (items.empty() && item.op == Op::kConstant) {
      constants.push_back(std::move(item.constant));
    } else {
      for (Datum& earlier : std::exchange(constants, {})) items.push_back(constant(std::move(earlier)));
      items.push_back(std::move(item));
    }
    if (!lexer_.accept(",")) break;
  }
  lexer_.expect(close);
  if (items.empty()) return literal(Datum(std::move(constants)), lexer_.since(open.begin));
  return node(Op::kList, open.begin, std::move(items));
}

Expr Grammar::comprehension(Expr element) {
  const std::size_t begin = element.place.begin;
  std::vector<Clause> loops = clauses();
  Expr expr = node(Op::kComprehension, begin, operands_of(std::move(element)));
  expr.clauses = std::move(loops);
  return expr;
}

std::vector<Clause> Grammar::clauses() {
  std::vector<Clause> result;
  while (lexer_.at("for") || lexer_.at("let") || lexer_.at("if")) {
    Clause& clause = result.emplace_back();
    if (const std::string_view word = take_operator().text; word != "if") {
      clause.form = word == "for" ? Clause::Form::kFor : Clause::Form::kLet;
      clause.binder = binders();
      lexer_.expect(word == "for" ? "in" : "=", "write `for k in 1..n` or `let k = n / 2`");
    }
    clause.expr = expression(Level::kOr);
  }
  if (lexer_.at("else"))
    fail(lexer_.place(lexer_.peek()), "this `else` follows a filter",
         "inside a clause, write `(a if condition else b)` with its parentheses");
  return result;
}

Binder Grammar::binders() {
  const std::size_t begin = lexer_.peek().begin;
  Binder first = binder();
  if (!lexer_.at(",")) return first;
  Binder group;
  group.parts.push_back(std::move(first));
  while (lexer_.accept(",")) group.parts.push_back(binder());
  group.place = lexer_.since(begin);
  return group;
}

Binder Grammar::binder() {
  if (lexer_.at("(") || lexer_.at("[")) {
    const std::string_view close = lexer_.take().text == "(" ? ")" : "]";
    Binder group = binders();
    lexer_.expect(close);
    return group;
  }
  if (lexer_.peek().form != Token::Form::kName) lexer_.unexpected("a name");
  const Token name = take_operator();
  return {.slot = -1, .name = std::string(name.text), .parts = {}, .place = lexer_.place(name)};
}

const Operator* Grammar::next_infix() const {
  const bool not_in = lexer_.at("not");
  const auto* found = std::ranges::find_if(kInfixOperators, [&](const Operator& candidate) {
    return not_in ? candidate.op == Op::kIn : lexer_.at(candidate.text);
  });
  return found == kInfixOperators.end() ? nullptr : found;
}

/// Counting these tokens bounds the depth of the tree, and so the stack of everything that walks it.
Token Grammar::take_operator() {
  if (++operators_ > kMaxOperators)
    fail(lexer_.place(lexer_.peek()), fmt::format("a statement is limited to {} operators", kMaxOperators),
         "split the rule, or put its cases in a list");
  return lexer_.take();
}

void Grammar::count_part(const Place& place) {
  if (++size_.parts > kMaxParts)
    fail(place, fmt::format("rules are limited to {} names and operators in all", kMaxParts),
         "put the cases in a list, and loop over it");
}

Expr Grammar::node(Op op, std::size_t begin, std::vector<Expr> operands) {
  Expr expr;
  expr.op = op;
  expr.operands = std::move(operands);
  expr.place = lexer_.since(begin);
  count_part(expr.place);
  return expr;
}

}  // namespace nimber::rules
