/// How components, moves and values are packed into words, for searches and for native code alike.
#pragma once

#include <cstdint>
#include <vector>

namespace nimber::rules {

/// What is known of a component. Zeroed memory knows nothing.
using Cell = std::uint32_t;
inline constexpr Cell kUnknownCell = 0;
inline constexpr Cell kOpenCell = 1;  ///< Being evaluated: to meet it again is a cycle.
inline constexpr Cell kKnownBit = Cell{1} << 31;
inline constexpr Cell kWinsBit = Cell{1} << 30;  ///< With kKnownBit: it has a `win` move, and no value.
inline constexpr Cell kValueMask = kWinsBit - 1;

/// A component as a number: its kind plus 1 in the low bits, and above them its arguments, the last
/// lowest. Where they do not fit, the low bits are 0 and the place of its record follows.
using Key = std::uint64_t;
inline constexpr int kKeyBits = 61;
inline constexpr Key kEmptyKey = 0;  ///< Stands for the empty position.

/// A memo is 2^(64 - shift) cache lines, and a key's entry is most likely in the line `key_hash(key) >>
/// shift`. Else it is mostly in the next. Native code prefetches both as soon as it has made the key.
inline constexpr std::uint64_t kKeyHashFactor = 0x9E3779B97F4A7C15;
constexpr std::uint64_t key_hash(Key key) {
  const std::uint64_t product = key * kKeyHashFactor;
  return (product ^ product >> 32) * kKeyHashFactor;
}

struct MemoLines {
  const void* first = nullptr;
  std::uint64_t shift = 0;
};

struct KeyLayout {
  int kind_bits = 0;
  /// For each kind, the bits of each argument.
  std::vector<std::vector<int>> argument_bits;
};

/// One term of a move in a list of moves: its key, shifted, and flags.
using Word = std::uint64_t;
inline constexpr int kWordFlagBits = 3;
inline constexpr Word kEndsMove = 1;
inline constexpr Word kOddCopies = 2;
inline constexpr Word kHoldsCell = 4;  ///< The key has been replaced by its cell.

/// On the stack of a search, a component that waits to be evaluated is a word too: its key, shifted, and
/// flags.
inline constexpr Word kOpened = 1;  ///< Its cell was set open, and what it waits for lies above it.
inline constexpr Word kEndsList =
    2;  ///< No component: it follows a list of moves, and says where that begins.

/// The cells of one kind whose i-th argument is below `extents[i]`, last argument fastest.
struct TableView {
  Cell* cells = nullptr;
  const std::int64_t* extents = nullptr;
};

}  // namespace nimber::rules
