/// The tokens of Graphviz's DOT language, from a stream.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "core/block_reader.hpp"
#include "core/budget.hpp"
#include "core/text.hpp"

namespace nimber::search {

class DotLexer {
 public:
  enum class Token : std::uint8_t { kWord, kQuoted, kSign, kEdge, kEnd };

  /// Stands on the first token.
  DotLexer(BlockReader& input, Budget& budget);

  void advance();
  Token token() const { return token_; }
  /// A name without its quotes, a sign such as `{`, or an edge's `->` or `--`. Valid until `advance`.
  std::string_view text() const { return text_; }
  bool is_name() const { return token_ == Token::kWord || token_ == Token::kQuoted; }
  bool is_sign(char sign) const { return token_ == Token::kSign && text_[0] == sign; }
  /// In any letter case.
  bool is_keyword(std::string_view keyword) const {
    return token_ == Token::kWord && (text_[0] | 32) == keyword[0] && text_.size() == keyword.size() &&
           lower_case(text_) == keyword;
  }

  /// Throws an `InputError` at the token's line.
  [[noreturn]] void refuse(std::string_view cause) const;
  [[noreturn]] void refuse_long_name() const;

 private:
  static constexpr int kEndOfText = -1;

  int peek() {
    if (block_.empty() && !refill()) return kEndOfText;
    return static_cast<unsigned char>(block_.front());
  }
  int take();
  bool refill();
  void keep(int letter);
  void cut(Token token, std::size_t length, std::size_t margin = 0);
  Token spell_token();
  void skip_blanks();
  void skip_comment();
  void read_quoted();
  void read_html();

  BlockReader& input_;
  Budget& budget_;
  std::string_view block_;
  std::size_t line_ = 1;
  std::size_t token_line_ = 1;
  Token token_ = Token::kEnd;
  std::string_view text_;  // In the block, or else in `spelled_`.
  std::string spelled_;
};

}  // namespace nimber::search
