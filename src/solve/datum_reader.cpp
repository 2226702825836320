/// A parameter's value as users write it.
#include "core/budget.hpp"
#include "nimber/game.hpp"
#include "rules/interpreter.hpp"
#include "rules/literal_reader.hpp"
#include "rules/parse.hpp"

namespace nimber {

Datum parse_datum(std::string_view text, const Options& options) {
  try {
    Datum::List values = rules::read_literals(text);
    return values.size() == 1 ? std::move(values.front()) : Datum(std::move(values));
  } catch (const InputError&) {
    // Only a list may be computed: `2*10^5` must stay a bad number.
    const bool computed = text.contains("..") || text.contains("for ");
    if (!computed || text.size() > rules::kMaxSourceBytes) throw;
  }
  Budget budget(options);
  const Budget::Question question(budget);
  return rules::Interpreter(budget).value(
      rules::parse_expression(rules::make_source(std::string(text), "value")));
}

}  // namespace nimber
