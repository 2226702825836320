#include "agreement/literal/expression.hpp"

#include <algorithm>
#include <array>
#include <cctype>

#include "agreement/literal/operations.hpp"
#include "core/text.hpp"

namespace nimber::agreement {
namespace {

constexpr std::int64_t kMostPasses = 200'000;
/// The binary operators that bind more tightly than comparisons, loosest first, each between spaces.
constexpr std::array<std::string_view, 7> kLevels{" .. ",    " | ",   " xor ",     " & ",
                                                  " << >> ", " + - ", " * / // % "};

bool is_among(const std::string& token, std::string_view spaced_tokens) {
  return spaced_tokens.contains(" " + token + " ");
}

std::size_t token_length(std::string_view text) {
  const auto ends_word = [](char letter) { return std::isalnum(letter) == 0 && letter != '_'; };
  if (!ends_word(text[0])) return std::ranges::find_if(text, ends_word) - text.begin();
  if (text[0] == '\'') return text.find('\'', 1) + 1;
  return is_among(std::string(text.substr(0, 2)), " -> .. ** // << >> <= >= == != ") ? 2 : 1;
}

Expression constant(const Datum& datum) {
  return [datum](Variables&) { return datum; };
}

Expression applied(std::string_view name, const Expression& left, const Expression& right) {
  return [left, right, apply = operator_named(name)](Variables& variables) {
    return apply(left(variables), right(variables));
  };
}

Expression list_of(const std::vector<Expression>& items) {
  return [items](Variables& variables) { return Datum(evaluate_all(items, variables)); };
}

/// Only a literal may be a negative index.
Expression not_negative(const Expression& index) {
  return [index](Variables& variables) {
    Datum value = index(variables);
    if (number_of(value) < 0) throw Unfit("a computed index is negative");
    return value;
  };
}

}  // namespace

Datum::List evaluate_all(const std::vector<Expression>& expressions, Variables& variables) {
  Datum::List values;
  values.reserve(expressions.size());
  for (const Expression& expression : expressions) values.push_back(expression(variables));
  return values;
}

ExpressionReader::ExpressionReader(std::string_view text) {
  while (!text.empty()) {
    const std::string_view token = text.substr(0, text[0] == '#' ? text.find('\n') : token_length(text));
    if (token.empty()) throw Unfit("a string has no end");
    if (is_digit(token[0]) && !is_digits(token)) throw Unfit("only plain decimal numbers are read");
    if (token != " " && token[0] != '#') tokens_.emplace_back(token == "\n" ? ";" : token);
    text.remove_prefix(token.size());
  }
  tokens_.emplace_back();
}

const std::string& ExpressionReader::peek(std::size_t ahead) const {
  return tokens_[std::min(next_ + ahead, tokens_.size() - 1)];
}

std::string ExpressionReader::take() {
  if (peek().empty()) throw Unfit("the text ends early");
  return tokens_[next_++];
}

bool ExpressionReader::accept(std::string_view token) {
  if (peek() != token) return false;
  ++next_;
  return true;
}

void ExpressionReader::expect(std::string_view token) {
  if (!accept(token)) throw Unfit("the literal reader expected " + std::string(token) + " at " + peek());
}

bool ExpressionReader::sees_kind(std::size_t ahead) const {
  return peek(ahead + 1) == "(" && std::isupper(peek(ahead)[0]) != 0;
}

std::size_t ExpressionReader::slot(const std::string& name) {
  if (!std::ranges::contains(names_, name)) names_.push_back(name);
  return std::ranges::find(names_, name) - names_.begin();
}

Variables ExpressionReader::variables(const Parameters& given) const {
  Variables variables;
  for (const std::string& name : names_)
    variables.values.push_back(given.contains(name) ? given.at(name) : 0);
  return variables;
}

Expression ExpressionReader::expression() {
  Expression chosen = logical(true);
  if (!accept("if")) return chosen;
  const Expression condition = logical(true);
  expect("else");
  return [chosen, condition, other = expression()](Variables& variables) {
    return is_true(condition(variables)) ? chosen(variables) : other(variables);
  };
}

Expression ExpressionReader::logical(bool is_or) {
  Expression left = is_or ? logical(false) : comparison();
  if (!accept(is_or ? "or" : "and")) return left;
  return [is_or, left, right = logical(is_or)](Variables& variables) {
    Datum value = left(variables);
    return is_true(value) == is_or ? value : right(variables);
  };
}

Expression ExpressionReader::comparison() {
  if (accept("not"))
    return [denied = comparison()](Variables& variables) -> Datum { return !is_true(denied(variables)); };
  Expression first = binary(0);
  std::vector<std::pair<Operator, Expression>> links;
  for (std::string name = comparator(); !name.empty(); name = comparator())
    links.emplace_back(operator_named(name), binary(0));
  if (links.empty()) return first;
  return [first, links](Variables& variables) -> Datum {
    Datum left = first(variables);
    for (const auto& [holds, operand] : links) {
      Datum right = operand(variables);
      if (!is_true(holds(left, right))) return 0;
      left = std::move(right);
    }
    return 1;
  };
}

std::string ExpressionReader::comparator() {
  if (!accept("not")) return is_among(peek(), " == != < <= > >= in ") ? take() : "";
  expect("in");
  return "not in";
}

Expression ExpressionReader::product() { return binary(kLevels.size() - 1); }

Expression ExpressionReader::binary(std::size_t level) {
  if (level == kLevels.size()) return unary();
  Expression left = binary(level + 1);
  while (is_among(peek(), kLevels[level]) && !sees_kind(1)) {
    const std::string name = take();
    left = applied(name, left, binary(level + 1));
  }
  return left;
}

Expression ExpressionReader::unary() {
  if (accept("+")) return unary();
  if (accept("-")) return applied("-", constant(0), unary());
  if (accept("~")) return applied("-", constant(-1), unary());
  Expression base = primary();
  while (accept("[")) base = subscript(base);
  return accept("**") ? applied("**", base, unary()) : base;
}

/// Knows `a[i]`, `a[-1]`, `a[i:j:2]` with any part left out, and `a[::-1]`.
Expression ExpressionReader::subscript(const Expression& sequence) {
  if (peek() == ":" && peek(1) == ":" && peek(2) == "-") {
    for (const char* token : {":", ":", "-", "1", "]"}) expect(token);
    return [sequence](Variables& variables) { return reversed(sequence(variables)); };
  }
  const bool is_literal = peek() == "-" && std::isdigit(peek(1)[0]) != 0 && peek(2) == "]";
  const Expression first = peek() == ":" ? constant(0) : is_literal ? unary() : not_negative(expression());
  if (accept("]")) {
    return [sequence, first](Variables& variables) {
      return item_at(sequence(variables), first(variables).integer());
    };
  }
  expect(":");
  const Expression end = peek() == "]" || peek() == ":" ? constant(kMostPasses) : not_negative(expression());
  const Integer step = accept(":") ? Integer::parse(take()) : 1;
  expect("]");
  return [sequence, first, end, step](Variables& variables) {
    return slice_of(sequence(variables), first(variables).integer(), end(variables).integer(), step);
  };
}

Expression ExpressionReader::primary() {
  const std::string token = take();
  if (std::isdigit(token[0]) != 0) return constant(Integer::parse(token));
  if (token[0] == '\'') return constant(Datum(token.substr(1, token.size() - 2)));
  if (token == "(" || token == "[") {
    bool is_comprehension = false;
    const std::vector<Expression> items = arguments(token == "(" ? ")" : "]", &is_comprehension);
    return is_comprehension || (token == "(" && items.size() == 1) ? items[0] : list_of(items);
  }
  if (!accept("(")) return [index = slot(token)](Variables& variables) { return variables.values[index]; };
  return [apply = function_named(token), given = arguments(")")](Variables& variables) {
    return apply(evaluate_all(given, variables));
  };
}

std::vector<Expression> ExpressionReader::arguments(std::string_view closer, bool* is_comprehension) {
  std::vector<Expression> items;
  while (!accept(closer)) {
    if (!items.empty()) expect(",");
    items.push_back(expression());
    if (peek() != "for") continue;
    if (is_comprehension != nullptr) *is_comprehension = true;
    items.back() = [item = items.back(), passes = clauses()](Variables& variables) {
      Datum::List made;
      passes(variables, [&] { made.push_back(item(variables)); });
      return Datum(std::move(made));
    };
  }
  return items;
}

Clauses ExpressionReader::clauses() {
  if (peek() == "for" || peek() == "let") return loop();
  if (!accept("if")) return [](Variables&, const std::function<void()>& body) { body(); };
  const Expression condition = logical(true);
  return [condition, rest = clauses()](Variables& variables, const std::function<void()>& body) {
    if (is_true(condition(variables))) rest(variables, body);
  };
}

/// A `let` is a loop over one item.
Clauses ExpressionReader::loop() {
  const bool is_let = take() == "let";
  const bool unpacks = accept("(");
  std::vector<std::size_t> slots{slot(take())};
  while (accept(",")) slots.push_back(slot(take()));
  if (unpacks) expect(")");
  expect(is_let ? "=" : "in");
  const Expression source = is_let ? list_of({logical(true)}) : logical(true);
  return [slots, source, rest = clauses()](Variables& variables, const std::function<void()>& body) {
    const Datum::List items = items_of(source(variables));
    Datum::List hidden;
    for (const std::size_t index : slots) hidden.push_back(variables.values[index]);
    for (const Datum& item : items) {
      if (++variables.passes > kMostPasses) throw Unfit("a loop is too long");
      if (slots.size() > 1 && items_of(item).size() != slots.size()) throw Unfit("an item does not unpack");
      for (std::size_t i = 0; i < slots.size(); ++i)
        variables.values[slots[i]] = slots.size() == 1 ? item : item_at(item, i);
      rest(variables, body);
    }
    for (std::size_t i = 0; i < slots.size(); ++i) variables.values[slots[i]] = hidden[i];
  };
}

}  // namespace nimber::agreement
