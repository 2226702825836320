#include "rules/literal_reader.hpp"

#include <algorithm>

#include "core/format.hpp"
#include "core/text.hpp"
#include "nimber/types/errors.hpp"
#include "rules/parse.hpp"
#include "rules/syntax/literals.hpp"

namespace nimber::rules {
namespace {

class LiteralReader {
 public:
  explicit LiteralReader(std::string_view text) : text_(text), rest_(text) {}

  Datum::List read_all() {
    Datum::List items = read_items(0);
    if (!rest_.empty()) refuse("a comma");
    return items;
  }

 private:
  bool at_one_of(std::string_view letters) {
    while (!rest_.empty() && is_space(rest_.front())) rest_.remove_prefix(1);
    return !rest_.empty() && letters.contains(rest_.front());
  }

  std::string_view take(std::size_t length) {
    const std::string_view taken = rest_.substr(0, length);
    rest_.remove_prefix(taken.size());
    return taken;
  }

  [[noreturn]] void refuse(std::string_view wanted) const {
    throw InputError(fmt::format("cannot read {}: expected {} {}", quote(text_), wanted,
                                 rest_.empty() ? "at its end" : "at " + quote(rest_)));
  }

  Datum::List read_items(int depth) {
    Datum::List items;
    while (depth == 0 || !at_one_of(")]")) {
      items.push_back(read_item(depth));
      if (!at_one_of(",")) break;
      take(1);
    }
    return items;
  }

  Datum read_item(int depth) {
    if (at_one_of("([")) {
      if (depth == kMaxBrackets) throw InputError(fmt::format("lists nest more than {} deep", kMaxBrackets));
      const std::string_view close = take(1) == "(" ? ")" : "]";
      Datum::List items = read_items(depth + 1);
      if (!at_one_of(close)) refuse(fmt::format("a comma or `{}`", close));
      take(1);
      return Datum(std::move(items));
    }
    if (at_one_of("'\"")) {
      const std::size_t length = string_length(rest_);
      if (length == 0) refuse("a closed string");
      return Datum(unquoted(take(length)));
    }
    if (!at_one_of("0123456789+-."))
      refuse("a number, a list such as [1,2] or a quoted string such as \"'ab'\"");
    const auto ends_number = [](char letter) {
      return letter == ',' || letter == ')' || letter == ']' || is_space(letter);
    };
    Integer number = Integer::parse(take(std::ranges::find_if(rest_, ends_number) - rest_.begin()));
    if (!number.is_small()) bits_ += number.bit_length();
    if (bits_ > kMaxNumberBits + 4 * text_.size())
      throw InputError(fmt::format("the powers in {} have over 80 million digits in all", quote(text_)));
    return number;
  }

  std::string_view text_;
  std::string_view rest_;
  std::uint64_t bits_ = 0;
};

}  // namespace

Datum::List read_literals(std::string_view text) { return LiteralReader(text).read_all(); }

}  // namespace nimber::rules
