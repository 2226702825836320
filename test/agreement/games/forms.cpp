#include "agreement/games/forms.hpp"

#include <cctype>

#include "core/text.hpp"
#include "rules/random_rules.hpp"

namespace nimber::agreement {
namespace {

/// The place of the bracket that closes the one at `open`.
std::size_t closer_of(std::string_view text, std::size_t open, char closer) {
  std::size_t at = open + 1;
  while (text.at(at) != closer) at = (text[at] == text[open] ? closer_of(text, at, closer) : at) + 1;
  return at;
}

class FormFiller {
 public:
  explicit FormFiller(Dice& dice)
      : dice_(dice), numbers_(dice.engine()), p_(dice.between(1, 4)), q_(p_ + dice.between(0, 5)) {}

  std::string fill(std::string_view form) {
    std::string text;
    for (std::size_t at = 0; at < form.size(); ++at) {
      if (form[at] == '{') {
        const std::size_t open = std::exchange(at, closer_of(form, at, '}'));
        text += choose(form.substr(open + 1, at - open - 1));
      } else if (form[at] == '$') {
        text += std::to_string(form[++at] == 'p' ? p_ : q_);
      } else if (form[at] == '@' || form[at] == '?') {
        text += numbers_.number({"n", form[at] == '@' ? "n" : "k"}, dice_.between(1, 3));
      } else {
        text += form[at];
      }
    }
    return text;
  }

 private:
  std::string choose(std::string_view hole) {
    if (const auto ends = split_once(hole, ":"); ends && is_digits(ends->first) && is_digits(ends->second))
      return std::to_string(
          dice_.between(std::stoi(std::string(ends->first)), std::stoi(std::string(ends->second))));
    std::vector<std::string_view> choices;
    for (std::size_t first = 0, at = 0; at <= hole.size(); ++at) {
      if (at == hole.size() || hole[at] == '|') {
        choices.push_back(hole.substr(first, at - first));
        first = at + 1;
      } else if (hole[at] == '{') {
        at = closer_of(hole, at, '}');
      }
    }
    return fill(dice_.one_of(choices));
  }

  Dice& dice_;
  test::RandomRules numbers_;
  int p_;
  int q_;
};

}  // namespace

std::string filled_in(std::string_view form, Dice& dice) { return FormFiller(dice).fill(form); }

std::string with_fewer_brackets(std::string text, Dice& dice) {
  for (std::size_t at = 1; at < text.size(); ++at) {
    if (text[at] != '(' || std::isalnum(text[at - 1]) != 0 || !dice.chance(0.4)) continue;
    const std::size_t close = closer_of(text, at, ')');
    if (text.find(',', at) > close && text.find(" if ", at) > close) text[at] = text[close] = ' ';
  }
  return text;
}

}  // namespace nimber::agreement
