/// Small operations on users' text and files.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace nimber {

inline bool is_space(char letter) { return letter == ' ' || (letter >= '\t' && letter <= '\r'); }
inline bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }
/// Whether `text` is one or more decimal digits.
bool is_digits(std::string_view text);
/// The number that 1 to 18 decimal digits spell; nothing for any other text. Reads eight digits at once.
std::optional<std::int64_t> short_number(std::string_view text);

std::string_view trim(std::string_view text);
std::string_view without_byte_order_mark(std::string_view text);
std::string lower_case(std::string_view text);
/// What a spreadsheet means by the inside of a quoted cell, where `""` stands for `"`.
std::string with_quotes_undoubled(std::string_view cell);

/// What stands before and after the first `separator`.
std::optional<std::pair<std::string_view, std::string_view>> split_once(std::string_view text,
                                                                        std::string_view separator);
/// The pieces between separators, empty ones too.
std::vector<std::string_view> split(std::string_view text, char separator);

/// "; did you mean 'X'?" for the name nearest to a misspelt `word`, or nothing where none is near.
std::string did_you_mean(std::string_view word, std::span<const std::string> names);

/// A file's bytes, less a byte-order mark. Throws `InputError` where it cannot be read or is longer than
/// allowed.
std::string read_text_file(const std::string& path, std::uint64_t most_bytes);

}  // namespace nimber
