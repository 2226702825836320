/// Cuts rule text into tokens, and into statements by its line breaks and indentation.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "rules/source.hpp"

namespace nimber::rules {

struct Token {
  /// kBreak ends a statement, and kEnd the text. Reserved words such as `for` are symbols.
  enum class Form : std::uint8_t { kName, kNumber, kString, kSymbol, kBreak, kEnd };
  Form form = Form::kEnd;
  std::string_view text;  ///< `//`, `&&` and `||` arrive as `/`, `and` and `or`.
  std::size_t begin = 0;
  std::size_t end = 0;
};

/// The count of spaces and tabs that start a line. Text copied from a web page has no-break spaces there.
std::size_t indent_of(std::string_view line);

class Lexer {
 public:
  /// In a program a line break ends a statement, unless a bracket is open or the next line is indented
  /// further than the statement. In an expression it is only a space.
  enum class Mode : std::uint8_t { kProgram, kExpression };

  Lexer(Place text, Mode mode);

  [[nodiscard]] const Token& peek() const { return next_; }
  [[nodiscard]] bool at(std::string_view symbol) const;
  [[nodiscard]] bool at_word(std::string_view word) const;
  Token take();
  bool accept(std::string_view symbol);
  bool accept_word(std::string_view word);
  void expect(std::string_view symbol, std::string_view mend = {});

  /// Takes the next token, and returns the lines that are indented under its line.
  std::vector<Place> take_block();

  [[nodiscard]] Place place(const Token& token) const { return {text_.source, token.begin, token.end}; }
  /// From the start of `first` to the end of the last token taken.
  [[nodiscard]] Place since(std::size_t first) const { return {text_.source, first, taken_end_}; }
  [[noreturn]] void unexpected(std::string_view wanted, std::string_view mend = {}) const;

 private:
  [[nodiscard]] std::string_view rest() const;
  [[nodiscard]] std::size_t indent_at(std::size_t offset) const;
  bool skip_space();
  Token scan();
  Token cut(Token::Form form, std::size_t length);
  Token scan_string();
  Token scan_symbol();
  void track_bracket(const Token& token);

  Place text_;
  Mode mode_;
  std::size_t offset_;
  std::size_t taken_end_;
  std::size_t statement_indent_ = 0;
  std::vector<Token> open_brackets_;
  Token next_;
};

}  // namespace nimber::rules
