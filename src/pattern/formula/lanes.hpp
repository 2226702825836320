/// An expression's values at a few hundred sample rows, and sets of those rows.
///
/// The loops over lanes are in lanes_simd.cpp.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "core/hash.hpp"

namespace nimber::pattern {

inline constexpr std::size_t kLanes = 256;
using Lanes = std::array<std::int16_t, kLanes>;

enum class LaneOp : std::uint8_t {
  kModulo,
  kDivide,
  kAdd,
  kSubtract,
  kMultiply,
  kNext,
  kPrevious,
  kAbs,
  kMin,
  kMax,
  kXor,
  kAnd,
  kOr,
  kBitLength,
  kLowestBit,
  kRuler,
  kValuation,
  kPopcount,
  kSquareRoot,
  kSquare,
  kPowerOfTwo,
  kGcd,
};

/// Returns false where some lane overflows, has no value or has a divisor below 1. A unary operation ignores
/// `right`.
bool apply_to_lanes(LaneOp op, const Lanes& left, const Lanes& right, Lanes& result);
std::uint64_t hash_of(const Lanes& lanes);

/// A set of lanes.
class Rows {
 public:
  using Words = std::array<std::uint64_t, kLanes / 64>;

  Rows() = default;
  static Rows where_equal(const Lanes& left, const Lanes& right);
  static Rows where_less(const Lanes& left, const Lanes& right);

  bool is_empty() const { return (words_[0] | words_[1] | words_[2] | words_[3]) == 0; }
  bool is_within(const Rows& other) const { return (*this & ~other).is_empty(); }
  /// Whether `other` holds some of it, but not all.
  bool is_cut_by(const Rows& other) const { return !(*this & other).is_empty() && !is_within(other); }
  /// Sums bits in parallel, since the baseline target has no instruction for it.
  int size() const {
    std::uint64_t by_byte = 0;
    for (std::uint64_t word : words_) {
      word -= word >> 1 & 0x5555555555555555;
      word = (word & 0x3333333333333333) + (word >> 2 & 0x3333333333333333);
      by_byte += (word + (word >> 4)) & 0x0F0F0F0F0F0F0F0F;
    }
    const std::uint64_t by_pair = (by_byte + (by_byte >> 8)) & 0x00FF00FF00FF00FF;
    return static_cast<int>(by_pair * 0x0001000100010001 >> 48);
  }
  /// The same for a set and its complement.
  std::uint64_t partition_hash() const {
    std::uint64_t hash = 0;
    for (const std::uint64_t word : words_) hash = hash_mix(hash, word ^ -(words_[0] & 1));
    return hash;
  }

  Rows operator~() const { return Rows(Words{~words_[0], ~words_[1], ~words_[2], ~words_[3]}); }
  friend Rows operator&(const Rows& left, const Rows& right) {
    const Words& a = left.words_;
    const Words& b = right.words_;
    return Rows(Words{a[0] & b[0], a[1] & b[1], a[2] & b[2], a[3] & b[3]});
  }
  friend Rows operator|(const Rows& left, const Rows& right) { return ~(~left & ~right); }

 private:
  explicit Rows(const Words& words) : words_(words) {}

  Words words_{};
};

}  // namespace nimber::pattern
