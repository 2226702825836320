#include "rules/syntax/lexer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "core/text.hpp"
#include "rules/parse.hpp"
#include "rules/syntax/literals.hpp"

namespace nimber::rules {
namespace {

using Spelling = std::pair<std::string_view, std::string_view>;

constexpr std::array<std::string_view, 9> kReserved{"for", "in", "let", "if", "else",
                                                    "and", "or", "not", "xor"};
constexpr std::array<std::string_view, 9> kPairs{"->", "**", "..", "<<", ">>", "<=", ">=", "==", "!="};
constexpr std::string_view kSingles = "+-*/%&|~<>=()[],:";
constexpr std::array<Spelling, 3> kAliases{{{"//", "/"}, {"&&", "and"}, {"||", "or"}}};
constexpr std::array<Spelling, 14> kMends{{
    {"^", "write `**` for a power, or `xor` for exclusive or"},
    {"!", "write `not x` or `a != b`"},
    {"?", "write `a if condition else b`"},
    {"{", "write a list as [1,3,4]"},
    {"...", "write a range with two dots, as in 1..n"},
    {".", "values are integers; write a range as 1..n"},
    {"=>", "write `->` between a component and its move, or `>=` to compare"},
    {"\\", "to continue a rule, indent the next line"},
    {"→", "write `->`"},
    {"−", "write `-`"},
    {"≤", "write `<=`"},
    {"≥", "write `>=`"},
    {"≠", "write `!=`"},
    {"×", "write `*`"},
}};
constexpr std::string_view kNoBreakSpace = "\xC2\xA0";

bool is_word_part(char c) {
  return is_digit(c) || c == '_' || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}
bool is_line_break(char c) { return c == '\n' || c == '\r'; }

std::size_t line_length(std::string_view text) { return std::min(text.find_first_of("\r\n"), text.size()); }

/// The length of a name, or of a number with its fraction, as in 2.5e6.
std::size_t word_length(std::string_view text) {
  std::size_t length = 0;
  const auto at_point = [&] {
    return is_digit(text[0]) && text[length] == '.' && length + 1 < text.size() && is_digit(text[length + 1]);
  };
  while (length < text.size() && (is_word_part(text[length]) || at_point())) ++length;
  return length;
}

/// The length of a line without its comment and trailing spaces.
std::size_t code_length(std::string_view line) {
  std::size_t length = 0;
  while (length < line.size() && line[length] != '#') {
    const bool quote = line[length] == '\'' || line[length] == '"';
    const std::size_t quoted = quote ? string_length(line.substr(length)) : 1;
    length = quoted == 0 ? line.size() : length + quoted;
  }
  line = line.substr(0, length);
  while (line.ends_with(' ') || line.ends_with('\t') || line.ends_with(kNoBreakSpace))
    line.remove_suffix(line.ends_with(kNoBreakSpace) ? kNoBreakSpace.size() : 1);
  return line.size();
}

}  // namespace

std::size_t indent_of(std::string_view line) {
  std::size_t indent = 0;
  for (; line.starts_with(' ') || line.starts_with('\t') || line.starts_with(kNoBreakSpace); ++indent)
    line.remove_prefix(line.starts_with(kNoBreakSpace) ? kNoBreakSpace.size() : 1);
  return indent;
}

Lexer::Lexer(Place text, Mode mode)
    : text_(std::move(text)), mode_(mode), offset_(text_.begin), taken_end_(text_.begin) {
  skip_space();
  statement_indent_ = indent_at(offset_);
  next_ = scan();
}

bool Lexer::at(std::string_view symbol) const {
  return next_.form == Token::Form::kSymbol && next_.text == symbol;
}

bool Lexer::at_word(std::string_view word) const {
  return next_.form == Token::Form::kName && next_.text == word;
}

Token Lexer::take() {
  taken_end_ = next_.end;
  return std::exchange(next_, scan());
}

bool Lexer::accept(std::string_view symbol) {
  if (!at(symbol)) return false;
  take();
  return true;
}

bool Lexer::accept_word(std::string_view word) {
  if (!at_word(word)) return false;
  take();
  return true;
}

void Lexer::expect(std::string_view symbol, std::string_view mend) {
  if (!accept(symbol)) unexpected(fmt::format("`{}`", symbol), mend);
}

void Lexer::unexpected(std::string_view wanted, std::string_view mend) const {
  const bool ended = next_.form == Token::Form::kBreak || next_.form == Token::Form::kEnd;
  if (ended)
    fail({text_.source, taken_end_, taken_end_}, fmt::format("expected {}, but the line ends", wanted), mend);
  const std::string_view gap = Place{text_.source, taken_end_, next_.begin}.text();
  if (!open_brackets_.empty() &&
      (at("->") || (line_length(gap) < gap.size() && indent_at(next_.begin) <= statement_indent_)))
    fail(place(open_brackets_.back()), "this bracket is never closed");
  if (at("=")) mend = "compare with `==`; name a value with `let name = value`";
  fail(place(next_), fmt::format("expected {}, not `{:.40}`", wanted, next_.text), mend);
}

std::vector<Place> Lexer::take_block() {
  const std::string_view heading = rest().substr(0, line_length(rest()));
  if (code_length(heading) > 0)
    fail(place(next_), fmt::format("`{}` stands alone on its line", next_.text), "indent its lines under it");
  offset_ += heading.size();
  std::vector<Place> lines;
  while (!rest().empty()) {
    const std::size_t start = offset_ + 1;
    const std::string_view line = rest().substr(1, line_length(rest().substr(1)));
    if (const std::size_t length = code_length(line); length > 0) {
      if (indent_at(start) <= statement_indent_) break;
      lines.push_back({text_.source, start, start + length});
    }
    offset_ = start + line.size();
  }
  take();
  return lines;
}

std::string_view Lexer::rest() const {
  return std::string_view(text_.source->text).substr(offset_, text_.end - offset_);
}

std::size_t Lexer::indent_at(std::size_t offset) const {
  const std::string_view text = text_.source->text;
  return indent_of(text.substr(text.substr(0, offset).find_last_of("\r\n") + 1));
}

/// Skips spaces and comments, and returns whether it passed a line break.
bool Lexer::skip_space() {
  bool new_line = false;
  for (std::string_view text = rest(); !text.empty(); text = rest()) {
    if (text[0] == '#')
      offset_ += line_length(text);
    else if (text.starts_with(kNoBreakSpace))
      offset_ += kNoBreakSpace.size();
    else if (text[0] == ' ' || text[0] == '\t' || is_line_break(text[0]))
      ++offset_;
    else
      break;
    new_line = new_line || is_line_break(text[0]);
  }
  return new_line;
}

Token Lexer::scan() {
  const bool new_line = skip_space();
  const std::string_view text = rest();
  const bool separator = mode_ == Mode::kProgram && text.starts_with(';');
  if ((text.empty() || separator) && !open_brackets_.empty())
    fail(place(open_brackets_.back()), "this bracket is never closed");
  if (text.empty()) return cut(Token::Form::kEnd, 0);
  if (mode_ == Mode::kProgram && new_line && open_brackets_.empty() &&
      (next_.form == Token::Form::kBreak || indent_at(offset_) <= statement_indent_)) {
    statement_indent_ = indent_at(offset_);
    return cut(Token::Form::kBreak, 0);
  }
  if (separator) return cut(Token::Form::kBreak, 1);
  if (text[0] == '\'' || text[0] == '"') return scan_string();
  if (!is_word_part(text[0])) return scan_symbol();
  const std::size_t length = word_length(text);
  if (is_digit(text[0])) return cut(Token::Form::kNumber, length);
  const bool reserved = std::ranges::contains(kReserved, text.substr(0, length));
  return cut(reserved ? Token::Form::kSymbol : Token::Form::kName, length);
}

Token Lexer::cut(Token::Form form, std::size_t length) {
  const Token token{form, rest().substr(0, length), offset_, offset_ + length};
  offset_ += length;
  return token;
}

Token Lexer::scan_string() {
  const std::size_t length = string_length(rest());
  if (length == 0) fail(place(cut(Token::Form::kString, 1)), "this string is never closed");
  return cut(Token::Form::kString, length);
}

Token Lexer::scan_symbol() {
  const std::string_view text = rest();
  for (const auto& [alias, meaning] : kAliases) {
    if (!text.starts_with(alias)) continue;
    Token token = cut(Token::Form::kSymbol, alias.size());
    token.text = meaning;
    return token;
  }
  if (std::ranges::contains(kPairs, text.substr(0, 2)) && !text.starts_with("..."))
    return cut(Token::Form::kSymbol, 2);
  for (const auto& [foreign, mend] : kMends)
    if (text.starts_with(foreign))
      fail(place(cut(Token::Form::kSymbol, foreign.size())), fmt::format("`{}` is not an operator", foreign),
           mend);
  const Token token = cut(Token::Form::kSymbol, 1);
  if (!kSingles.contains(text[0]))
    fail(place(token), "this character has no meaning in a rule",
         "outside strings and comments, rules are plain ASCII, in a file saved as UTF-8");
  track_bracket(token);
  return token;
}

void Lexer::track_bracket(const Token& token) {
  if (token.text == "(" || token.text == "[") open_brackets_.push_back(token);
  if (std::cmp_greater(open_brackets_.size(), kMaxBrackets))
    fail(place(token), fmt::format("brackets nest more than {} deep", kMaxBrackets),
         "name a part with `let`");
  if (token.text != ")" && token.text != "]") return;
  if (open_brackets_.empty()) fail(place(token), fmt::format("this `{}` closes nothing", token.text));
  open_brackets_.pop_back();
}

}  // namespace nimber::rules
