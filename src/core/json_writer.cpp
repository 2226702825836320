#include "core/json_writer.hpp"

#include <algorithm>
#include <cstring>

#include "core/format.hpp"

namespace nimber {
namespace {

bool needs_json_escape(char letter) {
  return letter == '"' || letter == '\\' || static_cast<unsigned char>(letter) < 0x20;
}

/// Tests eight bytes at once, by the "has less" test of S. Anderson's Bit Twiddling Hacks.
bool word_needs_json_escape(std::uint64_t word) {
  constexpr std::uint64_t kOnes = 0x0101010101010101;
  const auto has_less = [](std::uint64_t bytes, std::uint64_t bound) {
    return (bytes - kOnes * bound) & ~bytes;
  };
  return ((has_less(word, 0x20) | has_less(word ^ (kOnes * '"'), 1) | has_less(word ^ (kOnes * '\\'), 1)) &
          (kOnes * 0x80)) != 0;
}

/// Copies `text`, and returns false where it meets a letter that needs an escape.
bool copy_plain_json(std::string_view text, char* out) {
  constexpr std::size_t kWord = sizeof(std::uint64_t);
  if (text.size() < kWord) {
    return std::ranges::none_of(text, [&](char letter) { return needs_json_escape(*out++ = letter); });
  }
  for (std::size_t start = 0; start < text.size(); start += kWord) {
    const std::size_t place = std::min(start, text.size() - kWord);
    std::uint64_t word = 0;
    std::memcpy(&word, &text[place], kWord);
    if (word_needs_json_escape(word)) return false;
    std::memcpy(out + place, &word, kWord);
  }
  return true;
}

std::string json_escaped(std::string_view text) {
  std::string escaped;
  for (const char letter : text) {
    escaped += !needs_json_escape(letter) ? std::string{letter}
               : letter >= ' '            ? std::string{'\\', letter}
                                          : fmt::format("\\u{:04x}", static_cast<int>(letter));
  }
  return escaped;
}

}  // namespace

JsonWriter& JsonWriter::raw(std::string_view json) {
  if (needs_comma_) output_ += ',';
  output_ += json;
  needs_comma_ = true;
  return *this;
}

JsonWriter& JsonWriter::open(char bracket) {
  if (needs_comma_) output_ += ',';
  output_ += bracket;
  needs_comma_ = false;
  return *this;
}

JsonWriter& JsonWriter::close(char bracket) {
  output_ += bracket;
  needs_comma_ = true;
  return *this;
}

/// Each append to a string costs as much as a short text, so a plain one is written in one piece.
JsonWriter& JsonWriter::quoted(std::string_view text, bool is_key) {
  const std::size_t kept = output_.size();
  const std::size_t start = kept + (needs_comma_ ? 2 : 1);
  output_.append(start - kept + text.size() + (is_key ? 2 : 1), '"');
  if (needs_comma_) output_[kept] = ',';
  if (!copy_plain_json(text, &output_[start])) output_.replace(start, text.size(), json_escaped(text));
  if (is_key) output_.back() = ':';
  needs_comma_ = !is_key;
  return *this;
}

JsonWriter& JsonWriter::number(const std::optional<Integer>& value) {
  constexpr std::uint64_t kExactBits = 53;
  return value && value->bit_length() <= kExactBits ? raw(value->to_string()) : decimal(value);
}

JsonWriter& JsonWriter::decimal(const std::optional<Integer>& value) {
  if (!value) return null();
  if (!value->is_small()) return string(value->to_string());
  const fmt::format_int digits(value->small());
  return string({digits.data(), digits.size()});
}

}  // namespace nimber
