/// The fields of a line of a table, as people and spreadsheets separate them.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace nimber::search {

/// The separator that stands for any run of spaces and tabs.
inline constexpr std::string_view kBlanks = " ";

/// Whether a trimmed line is empty, a comment, or a spreadsheet's note of its separator.
bool is_remark(std::string_view line);

/// Sets `fields` to those of a trimmed line, without their quotes or the blanks around them. Empty fields at
/// the end are dropped, as is a comment. Returns false where a quote is left open. A field with doubled
/// quotes is written anew into `rewritten`.
bool split_row(std::string_view line, std::string_view separator, std::vector<std::string_view>& fields,
               std::string& rewritten);

/// Leaves the names alone in the fields of `(1, 2),`, `a -> b;` and `a: b`. Requires a field.
void drop_punctuation(std::vector<std::string_view>& fields);

struct PlainPair {
  std::string_view first;
  std::string_view second;
  std::size_t length;  ///< With the end of the line.
};

/// The first line of `text`, where that is two words of letters, digits and `_` and one byte between them.
std::optional<PlainPair> plain_pair(std::string_view text, std::string_view separator, char newline);

/// The separator that best makes pairs of these lines.
std::string_view choose_separator(std::span<const std::string_view> lines);

}  // namespace nimber::search
