/// fmt, taught the public value types, and numbers as people read them.
#pragma once

#include <fmt/format.h>

#include <string>
#include <string_view>

#include "nimber/types/datum.hpp"
#include "nimber/types/integer.hpp"

namespace nimber {

/// As `text += number.to_string()`, without the string between.
void append_decimal(std::string& text, const Integer& number);
/// `1,234,567`.
std::string with_commas(const Integer& number);
/// `1.5 GiB`.
std::string in_bytes(double bytes);
/// `1 heap`, `2 heaps`.
std::string counted(const Integer& count, std::string_view noun);
/// A user's text for a message: in quotes, cut short where it is long, with control characters escaped.
std::string quote(std::string_view text);

}  // namespace nimber

template <>
struct fmt::formatter<nimber::Integer> : fmt::formatter<std::string_view> {
  auto format(const nimber::Integer& value, fmt::format_context& context) const {
    return fmt::formatter<std::string_view>::format(value.to_string(), context);
  }
};

template <>
struct fmt::formatter<nimber::Datum> : fmt::formatter<std::string_view> {
  auto format(const nimber::Datum& value, fmt::format_context& context) const {
    return fmt::formatter<std::string_view>::format(value.to_string(), context);
  }
};
