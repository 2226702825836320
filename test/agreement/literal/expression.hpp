/// The rule language's expressions and clauses, read a second time from the manual, into C++ closures.
///
/// It shares only `Integer` and `Datum` with nimber, checks nothing and optimises nothing. Text that it
/// cannot read, and an expression that fails, are `Unfit`.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "agreement/specimen.hpp"

namespace nimber::agreement {

struct Variables {
  std::vector<Datum> values;
  /// Passes of loops so far, to give up on a huge one.
  std::int64_t passes = 0;
};

using Expression = std::function<Datum(Variables&)>;
/// Calls its second argument at each pass.
using Clauses = std::function<void(Variables&, const std::function<void()>&)>;

class ExpressionReader {
 public:
  /// A line's end is the token `;`, and the text's end is the empty token.
  explicit ExpressionReader(std::string_view text);

  const std::string& peek(std::size_t ahead = 0) const;
  std::string take();
  bool accept(std::string_view token);
  void expect(std::string_view token);
  /// Whether a kind's name, which begins with a capital, and its bracket lie so far ahead.
  bool sees_kind(std::size_t ahead = 0) const;

  Expression expression();
  /// Operands joined by `*`, `/` and `%`, up to a `*` before a kind.
  Expression product();
  /// Expressions apart by commas, and the token that closes them. A comprehension is one, and yields a list.
  std::vector<Expression> arguments(std::string_view closer, bool* is_comprehension = nullptr);
  Clauses clauses();

  /// A name's index in `Variables::values`.
  std::size_t slot(const std::string& name);
  /// One for each name read so far, set where `given` has it.
  Variables variables(const Parameters& given) const;

 private:
  Expression logical(bool is_or);
  Expression comparison();
  std::string comparator();
  Expression binary(std::size_t level);
  Expression unary();
  Expression subscript(const Expression& sequence);
  Expression primary();
  Clauses loop();

  std::vector<std::string> tokens_;
  std::size_t next_ = 0;
  std::vector<std::string> names_;
};

Datum::List evaluate_all(const std::vector<Expression>& expressions, Variables& variables);

}  // namespace nimber::agreement
