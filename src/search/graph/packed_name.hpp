/// A vertex's name in 16 bytes, so that comparing it with another seldom needs its text.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <string_view>

#include "search/graph/digraph.hpp"

namespace nimber::search {

/// Whether a name may hold this byte without quotes in every format: a letter of any script, a digit or `_`.
inline bool is_name_byte(char byte) {
  static constexpr std::array<bool, 256> kTable = [] {
    std::array<bool, 256> table{};
    for (int code = 0; code < 256; ++code)
      table[code] = (code >= '0' && code <= '9') || ((code | 32) >= 'a' && (code | 32) <= 'z') ||
                    code == '_' || code >= 0x80;
    return table;
  }();
  return kTable[static_cast<unsigned char>(byte)];
}

/// A small number is its own key. A text of up to 8 bytes is held in `word`, and a longer one in a store.
struct PackedName {
  static constexpr std::uint32_t kText = std::uint32_t{1} << 31;
  static constexpr std::uint32_t kLong = std::uint32_t{1} << 30;
  static constexpr int kLengthBits = 24;

  /// Numbers below `number_limit`, which is at most `kLong`, are small.
  static PackedName of(std::string_view name, std::uint32_t number_limit);

  bool is_number() const { return key < kText; }
  bool is_long() const { return (key & kLong) != 0; }
  /// Records where a long text stands in its store.
  void place(std::size_t offset, std::size_t length) { word = offset << kLengthBits | length; }
  /// Empty for a small number.
  std::string_view text(const char* store) const {
    if (is_long()) return {store + (word >> kLengthBits), word % (1 << kLengthBits)};
    return {reinterpret_cast<const char*>(&word), static_cast<std::size_t>(std::bit_width(word) + 7) / 8};
  }

  std::uint64_t word = 0;
  std::uint32_t key = 0;  ///< Of a text, its hash and the two flags.
  Vertex vertex = 0;      ///< Once it is known.
};

}  // namespace nimber::search
