/// The values of number and string tokens, and advice for a misspelt name.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "nimber/types/datum.hpp"
#include "rules/source.hpp"

namespace nimber::rules {

/// A number such as 1e999999 is far longer than its spelling, so those of one text have a limit together.
inline constexpr std::uint64_t kMaxNumberBits = std::uint64_t{1} << 28;

/// Whatever `Integer::parse` reads, and also 0xFF and 0b101.
Integer number_literal(const Place& token);
/// The length of the quoted string that starts `text`, or 0 if its line does not close it.
std::size_t string_length(std::string_view text);
/// The contents of such a string. A backslash is dropped before a quote or a backslash.
std::string unquoted(std::string_view quoted);

/// "did you mean ...?" where one of `known` is near to `name`, and `otherwise` where none is.
std::string mend_for_name(std::string_view name, const std::vector<std::string>& known,
                          std::string_view otherwise);

}  // namespace nimber::rules
