#include "search/graph/dot_lexer.hpp"

#include <algorithm>

#include "core/format.hpp"
#include "nimber/types/errors.hpp"
#include "search/graph/packed_name.hpp"

namespace nimber::search {
namespace {

bool is_dot_letter(char letter) { return is_name_byte(letter) || letter == '.'; }

}  // namespace

DotLexer::DotLexer(BlockReader& input, Budget& budget) : input_(input), budget_(budget) { advance(); }

bool DotLexer::refill() {
  budget_.poll();
  block_ = input_.next("");
  return !block_.empty();
}

int DotLexer::take() {
  const int letter = peek();
  if (letter != kEndOfText) block_.remove_prefix(1);
  if (letter == '\n') ++line_;
  return letter;
}

void DotLexer::keep(int letter) {
  if (letter == kEndOfText) refuse("the name that opens here is never closed");
  if (spelled_.size() >= BlockReader::kLongestPiece) refuse_long_name();
  spelled_.push_back(static_cast<char>(letter));
}

/// Most tokens lie within the block and hold no escape, and are not copied.
void DotLexer::advance() {
  skip_blanks();
  if (block_.size() > 1) {
    const char first = block_[0];
    const auto length_of = [&](const auto& goes_on) {
      return static_cast<std::size_t>(std::find_if_not(block_.begin() + 1, block_.end(), goes_on) -
                                      block_.begin());
    };
    if (is_dot_letter(first)) {
      const std::size_t length = length_of([](char letter) { return is_dot_letter(letter); });
      if (length < block_.size()) return cut(Token::kWord, length);
    } else if (first == '"') {
      const std::size_t length =
          length_of([](char letter) { return letter != '"' && letter != '\\' && letter != '\n'; });
      if (length < block_.size() && block_[length] == '"') return cut(Token::kQuoted, length + 1, 1);
    } else if (first == '-') {
      if (block_[1] == '>' || block_[1] == '-') return cut(Token::kEdge, 2);
    } else if (first != '<') {
      return cut(Token::kSign, 1);
    }
  }
  spelled_.clear();
  token_ = spell_token();
  text_ = spelled_;
}

/// The text leaves out `margin` bytes at either end.
void DotLexer::cut(Token token, std::size_t length, std::size_t margin) {
  token_ = token;
  text_ = {block_.data() + margin, length - 2 * margin};
  block_.remove_prefix(length);
}

DotLexer::Token DotLexer::spell_token() {
  const int first = take();
  if (first == kEndOfText) return Token::kEnd;
  if (first == '"' || first == '<') {
    first == '"' ? read_quoted() : read_html();
    return Token::kQuoted;
  }
  keep(first);
  if (first == '-' && (peek() == '>' || peek() == '-')) {
    keep(take());
    return Token::kEdge;
  }
  const auto at_letter = [&] { return peek() != kEndOfText && is_dot_letter(block_[0]); };
  if (first == '-' ? !at_letter() : !is_dot_letter(spelled_[0])) return Token::kSign;
  while (at_letter()) keep(take());
  return Token::kWord;
}

void DotLexer::skip_blanks() {
  for (int letter = peek(); letter == '#' || letter == '/' || is_space(static_cast<char>(letter));
       letter = peek()) {
    if (letter == '#' || letter == '/') {
      skip_comment();
    } else {
      line_ += static_cast<std::size_t>(letter == '\n');
      block_.remove_prefix(1);
    }
  }
  token_line_ = line_;
}

void DotLexer::skip_comment() {
  token_line_ = line_;
  if (take() == '#' || peek() == '/') {
    while (peek() != kEndOfText && peek() != '\n' && peek() != '\r') take();
    return;
  }
  if (take() != '*') refuse("a lone '/'; put a name that holds one in double quotes");
  for (int letter = take(); letter != '*' || peek() != '/'; letter = take()) {
    if (letter == kEndOfText) refuse("the comment that opens here is never closed");
  }
  take();
}

void DotLexer::read_quoted() {
  for (int letter = take(); letter != '"'; letter = take()) {
    const bool escapes = letter == '\\';
    if (escapes && (peek() == '"' || peek() == '\\')) {
      keep(take());
    } else if (escapes && (peek() == '\r' || peek() == '\n')) {
      if (take() == '\r' && peek() == '\n') take();
    } else {
      keep(letter);
    }
  }
}

void DotLexer::read_html() {
  for (int depth = 1;;) {
    const int letter = take();
    depth += static_cast<int>(letter == '<') - static_cast<int>(letter == '>');
    if (depth == 0) return;
    keep(letter);
  }
}

void DotLexer::refuse_long_name() const {
  refuse(fmt::format("this name is longer than {}", in_bytes(BlockReader::kLongestPiece)));
}

void DotLexer::refuse(std::string_view cause) const {
  throw InputError(fmt::format("{}:{}: {}", input_.name(), token_line_, cause));
}

}  // namespace nimber::search
