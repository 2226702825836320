#include "core/format.hpp"

#include <array>
#include <cmath>

namespace nimber {

void append_decimal(std::string& text, const Integer& number) {
  if (number.is_small()) {
    const fmt::format_int digits(number.small());
    text.append(digits.data(), digits.size());
  } else {
    text += number.to_string();
  }
}

std::string with_commas(const Integer& number) {
  const std::string digits = abs(number).to_string();
  std::string text = number.sign() < 0 ? "-" : "";
  for (std::size_t i = 0; i < digits.size(); ++i) {
    if (i > 0 && (digits.size() - i) % 3 == 0) text += ',';
    text += digits[i];
  }
  return text;
}

std::string in_bytes(double bytes) {
  constexpr std::array kUnits{"bytes", "KiB", "MiB", "GiB", "TiB", "PiB", "EiB"};
  for (const char* unit : kUnits) {
    if (bytes < 999.5) return fmt::format("{:.3g} {}", bytes, unit);
    bytes /= 1024;
  }
  return "over 1000 EiB";
}

std::string counted(const Integer& count, std::string_view noun) {
  return fmt::format("{} {}{}", with_commas(count), noun, count == 1 ? "" : "s");
}

std::string quote(std::string_view text) {
  constexpr std::size_t kLongest = 60;
  std::string shown = "'";
  for (const char letter : text) {
    const auto byte = static_cast<unsigned char>(letter);
    const bool starts_character = (byte & 0xC0) != 0x80;
    if (shown.size() > kLongest && starts_character) return shown + "...'";
    shown += byte < 0x20 || byte == 0x7F ? fmt::format("\\x{:02x}", byte) : std::string(1, letter);
  }
  return shown + "'";
}

}  // namespace nimber
