/// The loops over lanes. They are plain loops of fixed length, which the compiler turns into each target's
/// vector code.
#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>
#include <numeric>

#include "core/simd.hpp"
#include "pattern/formula/lanes.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "pattern/formula/lanes_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace nimber::pattern::HWY_NAMESPACE {

/// Out of a lane's range, to mark a result that does not exist.
constexpr int kUndefined = 1 << 20;

template <class Function>
HWY_INLINE bool map_lanes(const Lanes& left, const Lanes& right, Lanes& result, Function function) {
  Lanes values;
  int lost = 0;
  for (std::size_t lane = 0; lane < kLanes; ++lane) {
    const int value = function(left[lane], right[lane]);
    values[lane] = static_cast<std::int16_t>(value);
    lost |= value ^ values[lane];
  }
  result = values;
  return lost == 0;
}

HWY_INLINE std::int16_t least_of(const Lanes& lanes) {
  std::int16_t least = INT16_MAX;
  for (const std::int16_t value : lanes) least = value < least ? value : least;
  return least;
}

/// Single precision is exact for 16-bit operands, and has a vector instruction.
HWY_INLINE int floor_quotient(int a, int b) {
  const auto quotient = static_cast<int>(static_cast<float>(a) / static_cast<float>(b));
  return quotient - static_cast<int>(quotient * b > a);
}

/// Of a natural number, from the exponent of 2a + 1 as a float.
HWY_INLINE int bit_length(int a) { return (std::bit_cast<int>(static_cast<float>(2 * a + 1)) >> 23) - 127; }

bool apply(LaneOp op, const Lanes& left, const Lanes& right, Lanes& result) {
  const auto map = [&](auto function) { return map_lanes(left, right, result, function); };
  switch (op) {
    case LaneOp::kModulo:
      return least_of(right) > 0 && map([](int a, int b) { return a - floor_quotient(a, b) * b; });
    case LaneOp::kDivide:
      return least_of(right) > 0 && map([](int a, int b) { return floor_quotient(a, b); });
    case LaneOp::kAdd:
      return map([](int a, int b) { return a + b; });
    case LaneOp::kSubtract:
      return map([](int a, int b) { return a - b; });
    case LaneOp::kMultiply:
      return map([](int a, int b) { return a * b; });
    case LaneOp::kNext:
      return map([](int a, int) { return a + 1; });
    case LaneOp::kPrevious:
      return map([](int a, int) { return a - 1; });
    case LaneOp::kAbs:
      return map([](int a, int) { return std::abs(a); });
    case LaneOp::kMin:
      return map([](int a, int b) { return a < b ? a : b; });
    case LaneOp::kMax:
      return map([](int a, int b) { return a > b ? a : b; });
    case LaneOp::kXor:
      return map([](int a, int b) { return a ^ b; });
    case LaneOp::kAnd:
      return map([](int a, int b) { return a & b; });
    case LaneOp::kOr:
      return map([](int a, int b) { return a | b; });
    case LaneOp::kBitLength:
      return least_of(left) >= 0 && map([](int a, int) { return bit_length(a); });
    case LaneOp::kLowestBit:
      return map([](int a, int) { return a & -a; });
    case LaneOp::kRuler:
      return map([](int a, int) { return bit_length(a & -a); });
    case LaneOp::kValuation:
      return map([](int a, int) { return bit_length((a & -a) >> 1); });
    case LaneOp::kPopcount:
      return least_of(left) >= 0 && map([](int a, int) { return std::popcount(static_cast<unsigned>(a)); });
    case LaneOp::kSquareRoot:
      return least_of(left) >= 0 &&
             map([](int a, int) { return static_cast<int>(std::sqrt(static_cast<float>(a))); });
    case LaneOp::kSquare:
      return map([](int a, int) { return a * a; });
    case LaneOp::kPowerOfTwo:
      return least_of(left) >= 0 && map([](int a, int) { return a > 14 ? kUndefined : 1 << a; });
    case LaneOp::kGcd:
      return map([](int a, int b) { return std::gcd(a, b); });
  }
  return false;
}

/// Two sums of products with odd factors. Each lane of a pair is the low half of a word in one of them.
std::uint64_t hash(const Lanes& lanes) {
  using Pairs = std::array<std::uint32_t, kLanes / 2>;
  static constexpr auto kFactors = [] {
    std::array<Pairs, 2> factors{};
    std::uint64_t state = 1;
    for (Pairs& row : factors) {
      for (std::uint32_t& factor : row) factor = (state = state * 0x9E3779B97F4A7C15 + 1) >> 32 | 1;
    }
    return factors;
  }();
  std::uint32_t first = 0;
  std::uint32_t second = 0;
  for (std::size_t index = 0; index < kLanes / 2; ++index) {
    std::uint32_t pair = 0;
    std::memcpy(&pair, &lanes[2 * index], sizeof pair);
    first += pair * kFactors[0][index];
    second += (pair << 16 | pair >> 16) * kFactors[1][index];
  }
  return std::uint64_t{first} << 32 | second;
}

/// Byte i holds the lanes i, i + 32 and so on.
template <class Test>
HWY_INLINE Rows::Words pack_lanes(const Lanes& left, const Lanes& right, Test test) {
  constexpr std::size_t kBytes = kLanes / 8;
  std::array<std::uint8_t, kBytes> bytes;
  for (std::size_t index = 0; index < kBytes; ++index) {
    std::uint16_t bits = 0;
#pragma GCC unroll 8
    for (std::size_t bit = 0; bit < 8; ++bit)
      bits |= test(left[bit * kBytes + index], right[bit * kBytes + index]) ? 1 << bit : 0;
    bytes[index] = static_cast<std::uint8_t>(bits);
  }
  return std::bit_cast<Rows::Words>(bytes);
}

Rows::Words equal_lanes(const Lanes& left, const Lanes& right) {
  return pack_lanes(left, right, [](std::int16_t a, std::int16_t b) { return a == b; });
}

Rows::Words lesser_lanes(const Lanes& left, const Lanes& right) {
  return pack_lanes(left, right, [](std::int16_t a, std::int16_t b) { return a < b; });
}

}  // namespace nimber::pattern::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace nimber::pattern {

bool apply_to_lanes(LaneOp op, const Lanes& left, const Lanes& right, Lanes& result) {
  return NIMBER_DISPATCH(apply)(op, left, right, result);
}

std::uint64_t hash_of(const Lanes& lanes) { return NIMBER_DISPATCH(hash)(lanes); }

Rows Rows::where_equal(const Lanes& left, const Lanes& right) {
  return Rows(NIMBER_DISPATCH(equal_lanes)(left, right));
}

Rows Rows::where_less(const Lanes& left, const Lanes& right) {
  return Rows(NIMBER_DISPATCH(lesser_lanes)(left, right));
}

}  // namespace nimber::pattern
#endif
