#include "rules/syntax/literals.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "nimber/types/errors.hpp"

namespace nimber::rules {
namespace {

bool is_escapable(char letter) { return letter == '\\' || letter == '\'' || letter == '"'; }

}  // namespace

Integer number_literal(const Place& token) {
  const std::string text = lower_case(token.text());
  if (text.size() > 2 && (text.starts_with("0x") || text.starts_with("0b"))) {
    const bool hexadecimal = text[1] == 'x';
    if (text.find_first_not_of(hexadecimal ? "0123456789abcdef" : "01", 2) == std::string::npos)
      return Integer::from_digits(text.substr(2), hexadecimal ? 16 : 2);
  }
  try {
    return Integer::parse(token.text());
  } catch (const InputError& error) {
    const bool product = !text.contains('.') && !is_digit(text.back());
    fail(token, product ? "this is not a number" : error.what(), product ? "write a product as 2*k" : "");
  }
}

std::size_t string_length(std::string_view text) {
  for (std::size_t i = 1; i < text.size() && text[i] != '\n' && text[i] != '\r'; ++i) {
    if (text[i] == text[0]) return i + 1;
    if (text[i] == '\\' && i + 1 < text.size() && is_escapable(text[i + 1])) ++i;
  }
  return 0;
}

std::string unquoted(std::string_view quoted) {
  std::string text;
  for (std::size_t i = 1; i + 1 < quoted.size(); ++i) {
    if (quoted[i] == '\\' && is_escapable(quoted[i + 1])) ++i;
    text += quoted[i];
  }
  return text;
}

std::string mend_for_name(std::string_view name, const std::vector<std::string>& known,
                          std::string_view otherwise) {
  const std::string advice = did_you_mean(name, known);
  return std::string(advice.empty() ? otherwise : std::string_view(advice).substr(advice.find("did")));
}

}  // namespace nimber::rules
