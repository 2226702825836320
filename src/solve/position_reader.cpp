#include "solve/position_reader.hpp"

#include "core/footprint.hpp"
#include "core/format.hpp"
#include "core/text.hpp"
#include "nimber/types/errors.hpp"

namespace nimber::solve {
namespace {

/// The length of the first term: up to a space that is outside brackets and quotes and beside no comma.
/// After a colon (`g6:TEXT`) brackets and quotes are plain letters.
std::size_t term_length(std::string_view text) {
  int depth = 0;
  bool is_literal = false;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char letter = text[i];
    if (is_digit(letter)) continue;
    if (is_space(letter)) {
      const std::size_t next = text.size() - trim(text.substr(i)).size();
      if (depth <= 0 && text[i - 1] != ',' && text[next] != ',') return i;
      i = next - 1;
    } else if (is_literal || (letter == ':' && depth == 0)) {
      is_literal = true;
    } else if (letter == '(' || letter == '[') {
      ++depth;
    } else if (letter == ')' || letter == ']') {
      --depth;
    } else if ((letter == '\'' || letter == '"') &&
               (depth > 0 || i == 0 || text[i - 1] == ',' || text[i - 1] == '*')) {
      for (++i; i < text.size() && text[i] != letter;) i += text[i] == '\\' ? 2 : 1;
    }
  }
  return text.size();
}

/// The place of the `*` that ends a leading count, as in `1000*7` and `10**6*7`.
std::optional<std::size_t> copies_mark(std::string_view term) {
  if (!is_digit(term.front()) || !term.contains('*')) return std::nullopt;
  for (std::size_t i = 0; i < term.size(); ++i) {
    if (is_digit(term[i])) continue;
    if (term.substr(i).starts_with("**")) {
      ++i;
    } else if (term[i] == '*') {
      return i;
    } else if (!std::string_view("_.eE^+").contains(term[i])) {
      break;
    }
  }
  return std::nullopt;
}

/// `2*10^5` is one number to most readers, and two copies of a heap by our notation.
void refuse_ambiguous_product(std::string_view count, std::string_view rest) {
  const std::string_view number = rest.substr(0, rest.find(','));
  auto parts = split_once(number, "**");
  if (!parts) parts = split_once(number, "^");
  if (!parts || !is_digits(parts->first)) return;
  const Integer value = Integer::parse(number);
  const bool is_scientific = parts->first == "10" && count.find_first_of("eE^*") == std::string_view::npos;
  const std::string product = is_scientific ? fmt::format("{}e{}", count, parts->second)
                                            : (Integer::parse(count) * value).to_string();
  const std::string plain =
      value.bit_length() > 64 && is_scientific ? fmt::format("1e{}", parts->second) : value.to_string();
  throw InputError(fmt::format("'{0}*{1}' is ambiguous: write {2} for one number, or {0}*{3} for {0} copies",
                               count, number, product, plain));
}

Term read_term(Ruleset& ruleset, std::string_view term) {
  const std::optional<std::size_t> mark = copies_mark(term);
  if (!mark) return {ruleset.parse(term)};
  const std::string_view count = term.substr(0, *mark);
  const std::string_view rest = term.substr(*mark + 1);
  if (rest.empty())
    throw InputError(fmt::format("{} lacks a component; write copies as 3*7, with no space", quote(term)));
  refuse_ambiguous_product(count, rest);
  return {ruleset.parse(rest), Integer::parse(count)};
}

}  // namespace

void PositionReader::read(std::string_view text) {
  if (short_number(text)) return add({ruleset_.parse(text)});
  for (text = trim(text); !text.empty();) {
    const std::string_view term = text.substr(0, term_length(text));
    if (term != "+") add(read_term(ruleset_, term));
    text = trim(text.substr(term.size()));
  }
}

void PositionReader::add(Term term) {
  constexpr std::size_t kBytesBetweenClaims = 1 << 18;
  // The second `Term` pays for the vector's growth, and later for the term's value in the answer.
  bytes_ += 2 * sizeof(Term) + held_bytes(term.component.arguments) + term.copies.bit_length() / 8;
  if (bytes_ > claim_.bytes() + kBytesBetweenClaims) {
    const Budget::Question question(budget_, std::nullopt);
    budget_.report("components", position_.size());
    budget_.poll();
    budget_.resize(claim_, static_cast<double>(bytes_), "the position");
  }
  position_.push_back(std::move(term));
}

}  // namespace nimber::solve
