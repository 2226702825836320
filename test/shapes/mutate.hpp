/// Small random changes to text in the rule language.
#pragma once

#include <random>
#include <string>

#include "core/text.hpp"

namespace nimber::shapes {

/// Changes one number, operator or name, or adds a filter.
inline std::string mutated(std::string text, std::mt19937& random) {
  const auto pick = [&](std::initializer_list<const char*> options) {
    return options.begin()[random() % options.size()];
  };
  while (true) {
    const std::size_t at = random() % (text.size() + 1);
    if (at == text.size() || text[at] == ';') {
      return text.insert(
          at, pick({" if n != 9", " if n > 1", " if n % 2", " if k != 3", " if i != 2", " if 2*i <= n",
                    " if k < 6", " if k*k < n", " if a != b", " if a > 0", " if n >= k", " if i < 5"}));
    }
    const char letter = text[at];
    if (is_digit(letter)) return text.replace(at, 1, pick({"0", "1", "2", "3", "5", "n", "(-1)"}));
    if (letter == '+' || letter == '-' || letter == '*' || letter == '/')
      return text.replace(at, 1, pick({"+", "-", "*", "/", "%"}));
    if (letter == '<' || letter == '>' || letter == '!')
      return text.replace(at, 1, pick({"<", ">", "<=", "=", "!"}));
    if (letter == ')' || letter == ',') return text.insert(at, pick({"+1", "-1", "/2", "*2"}));
    if (std::string_view("nkiab").contains(letter) && at > 8) {
      return text.replace(at, 1, pick({"n", "k", "i", "a", "b", "(n-1)", "(n+1)", "min(n,7)", "max(i,2)"}));
    }
  }
}

}  // namespace nimber::shapes
