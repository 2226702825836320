/// A bitboard of one or more words, which shifts and adds as one unsigned number.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

namespace nimber {

template <std::size_t kWords>
struct Bits {
  static constexpr std::size_t kSize = 64 * kWords;

  /// The lowest word first.
  std::array<std::uint64_t, kWords> words{};

  /// Every index must be below `kSize`.
  static Bits only(std::size_t index) { return Bits().flip(index); }
  /// The lowest `count` bits.
  static Bits below(std::size_t count) { return ~(~Bits() << count); }
  bool has(std::size_t index) const { return ((words[index / 64] >> (index % 64)) & 1) != 0; }
  Bits& flip(std::size_t index) {
    const std::uint64_t bit = std::uint64_t{1} << (index % 64);
    if constexpr (kWords <= 2) {
      // Indexing would force the words out of their registers.
      *this ^= generate([&](std::size_t i) { return i == index / 64 ? bit : 0; });
    } else {
      words[index / 64] ^= bit;
    }
    return *this;
  }

  bool any() const { return *this != Bits(); }
  int count() const {
    int total = 0;
    for (const std::uint64_t word : words) total += std::popcount(word);
    return total;
  }
  /// The index of the lowest set bit; `kSize` where there is none.
  std::size_t lowest() const {
    std::size_t i = 0;
    while (i + 1 < kWords && words[i] == 0) ++i;
    return 64 * i + std::countr_zero(words[i]);
  }
  /// One more than the index of the highest set bit; 0 where there is none.
  std::size_t width() const {
    std::size_t i = kWords - 1;
    while (i > 0 && words[i] == 0) --i;
    return 64 * i + std::bit_width(words[i]);
  }
  /// Calls `visit` with the index of each set bit, upwards.
  template <class Visit>
  [[gnu::always_inline]] void for_each(Visit visit) const {
    for (std::size_t i = 0; i < kWords; ++i) {
      for (std::uint64_t word = words[i]; word != 0; word &= word - 1) visit(64 * i + std::countr_zero(word));
    }
  }

  /// Bit i goes to `kSize - 1 - i`.
  Bits reversed() const {
    Bits result;
    for (std::size_t i = 0; i < kWords; ++i) {
      std::uint64_t word = std::byteswap(words[i]);
      word = (word >> 4 & 0x0F0F0F0F0F0F0F0F) | (word & 0x0F0F0F0F0F0F0F0F) << 4;
      word = (word >> 2 & 0x3333333333333333) | (word & 0x3333333333333333) << 2;
      result.words[kWords - 1 - i] = (word >> 1 & 0x5555555555555555) | (word & 0x5555555555555555) << 1;
    }
    return result;
  }
  /// The same number in more words, or its low words.
  template <std::size_t kOtherWords>
  Bits<kOtherWords> resized() const {
    Bits<kOtherWords> result;
    std::copy_n(words.begin(), std::min(kWords, kOtherWords), result.words.begin());
    return result;
  }

  /// Shifts of any length are defined.
  Bits operator<<(std::size_t shift) const {
    const Bits moved = shift < 64 ? *this : words_up(shift / 64);
    return combine(moved, moved.words_up(1), [bits = shift % 64](auto word, auto lower) {
      return word << bits | lower >> 1 >> (63 - bits);
    });
  }
  Bits operator>>(std::size_t shift) const {
    const Bits moved = shift < 64 ? *this : words_down(shift / 64);
    return combine(moved, moved.words_down(1), [bits = shift % 64](auto word, auto upper) {
      return word >> bits | upper << 1 << (63 - bits);
    });
  }
  Bits operator~() const {
    return combine(*this, *this, [](auto word, auto) { return ~word; });
  }
  friend Bits operator&(const Bits& a, const Bits& b) {
    return combine(a, b, [](auto x, auto y) { return x & y; });
  }
  friend Bits operator|(const Bits& a, const Bits& b) {
    return combine(a, b, [](auto x, auto y) { return x | y; });
  }
  friend Bits operator^(const Bits& a, const Bits& b) {
    return combine(a, b, [](auto x, auto y) { return x ^ y; });
  }
  friend Bits operator+(const Bits& a, const Bits& b) {
    return combine(a, b, [carry = std::uint64_t{0}](auto x, auto y) mutable {
      const std::uint64_t sum = x + y + carry;
      carry = ((x & y) | ((x | y) & ~sum)) >> 63;
      return sum;
    });
  }
  Bits& operator&=(const Bits& other) { return *this = *this & other; }
  Bits& operator|=(const Bits& other) { return *this = *this | other; }
  Bits& operator^=(const Bits& other) { return *this = *this ^ other; }

  friend bool operator==(const Bits& a, const Bits& b) {
    std::uint64_t difference = 0;
    for (std::size_t i = 0; i < kWords; ++i) difference |= a.words[i] ^ b.words[i];
    return difference == 0;
  }
  /// A total order, for picking a canonical form; not that of the numbers.
  friend bool operator<(const Bits& a, const Bits& b) { return a.words < b.words; }

 private:
  Bits words_up(std::size_t count) const {
    return generate([&](std::size_t i) { return i >= count ? words[i - count] : 0; });
  }
  Bits words_down(std::size_t count) const {
    return generate([&](std::size_t i) { return i + count < kWords ? words[i + count] : 0; });
  }

  template <class Operation>
  static Bits combine(const Bits& a, const Bits& b, Operation operation) {
    return generate([&](std::size_t i) { return operation(a.words[i], b.words[i]); });
  }
  /// Unrolled, so that a few words stay in registers.
  template <class Word>
  static Bits generate(Word word) {
    Bits result;
#pragma GCC unroll 4
    for (std::size_t i = 0; i < kWords; ++i) result.words[i] = word(i);
    return result;
  }
};

}  // namespace nimber
