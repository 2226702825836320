/// Searches through the splits of one heap, a vector of them at a time.
///
/// Marking every xor costs a store each. Instead the values still missing sit in a register as a bit table,
/// each xor is looked up there, and only the hits are marked: at most about two for each missing value.
#include <algorithm>
#include <bit>

#include "core/simd.hpp"
#include "heap/split/vector_ops.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "heap/split/sweep_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace nimber::heap::split::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using ByteTag = hn::ScalableTag<std::uint8_t>;
using ValueTag = hn::ScalableTag<Value>;
using Bytes = hn::Vec<ByteTag>;
using Values = hn::Vec<ValueTag>;

constexpr Heap kLanes = hn::MaxLanes(ValueTag{});
constexpr Heap kStep = 2 * kLanes;
constexpr Heap kLongestChunk = 4096;  // splits between two refreshes of the table
constexpr unsigned kTableBits = HWY_TARGET == HWY_AVX3_DL ? 1024 : 512;
static_assert(kTableBits <= kSeenPadding && kStep <= kValuePadding);

/// On AVX2, Highway's `Reverse` takes four instructions, and this two.
HWY_INLINE Values reversed(Values values) {
  const ValueTag d;
#if HWY_TARGET == HWY_AVX2
  alignas(16) static constexpr std::array<std::uint8_t, 16> kOrder{14, 15, 12, 13, 10, 11, 8, 9,
                                                                   6,  7,  4,  5,  2,  3,  0, 1};
  return ReverseBlocks(d, BitCast(d, TableLookupBytes(values, LoadDup128(ByteTag{}, kOrder.data()))));
#else
  return Reverse(d, values);
#endif
}

/// The xors of the splits with smaller parts `a, a + 1, ...`.
HWY_INLINE Values xors_at(const Splits& splits, Heap a) {
  const ValueTag d;
  return Xor(LoadU(d, splits.small + a), reversed(LoadU(d, splits.large - a - (kLanes - 1))));
}

HWY_INLINE std::uint64_t bits_of(hn::Mask<ByteTag> mask) {
  std::uint64_t bits = 0;
  StoreMaskBits(ByteTag{}, mask, reinterpret_cast<std::uint8_t*>(&bits));
  return bits;
}

/// The unmarked values of `[begin, begin + width)`. The last bit stands for all others, and stays clear.
class MissingTable {
 public:
  MissingTable(unsigned begin, unsigned width) : begin_(begin), width_(width) {}

  /// Reads `seen` again, and returns how many values are missing.
  int refresh(const std::uint8_t* seen) {
    const ByteTag d;
    int missing = 0;
    for (unsigned first = 0; first < width_; first += kStep) {
      const auto unseen = And(Eq(LoadU(d, seen + begin_ + first), Zero(d)),
                              FirstN(d, std::min<unsigned>(width_ - first, kStep)));
      StoreMaskBits(d, unseen, bits_.data() + first / 8);
      missing += static_cast<int>(CountTrue(d, unseen));
    }
    return missing;
  }

  /// Bit `2 * i` says whether `even[i]` is missing, and bit `2 * i + 1` whether `odd[i]` is.
  [[nodiscard]] HWY_INLINE std::uint64_t hits(Values even, Values odd) const {
    const ByteTag d;
    const Values low = place_of(even);
    const Values high = place_of(odd);
    const Values high_bytes = Set(ValueTag{}, 0xFF00);
    const Bytes byte = BitCast(d, OrAnd(hn::ShiftRight<3>(low), hn::ShiftLeft<5>(high), high_bytes));
    const Bytes bit = And(BitCast(d, IfVecThenElse(high_bytes, hn::ShiftLeft<8>(high), low)), Set(d, 7));
    alignas(16) static constexpr std::array<std::uint8_t, 16> kPowers{1, 2, 4, 8, 16, 32, 64, 128};
    return bits_of(TestBit(look_up(byte), TableLookupBytes(LoadDup128(d, kPowers.data()), bit)));
  }

 private:
  [[nodiscard]] HWY_INLINE Values place_of(Values values) const {
    const ValueTag d;
    const Values place = Sub(values, Set(d, static_cast<Value>(begin_)));
#if HWY_TARGET == HWY_SSSE3  // it has no unsigned minimum
    return Sub(place, SaturatedSub(place, Set(d, kTableBits - 1)));
#else
    return Min(place, Set(d, kTableBits - 1));
#endif
  }

  [[nodiscard]] HWY_INLINE Bytes look_up(Bytes index) const {
    const ByteTag d;
#if HWY_TARGET == HWY_AVX3_DL
    return Bytes{_mm512_permutex2var_epi8(Load(d, bits_.data()).raw, index.raw, Load(d, &bits_[64]).raw)};
#else
    // Each shuffle reads 16 bytes. A negative index gives 0, so the differences of the parts telescope.
    Bytes found = TableLookupBytesOr0(LoadDup128(d, bits_.data()), index);
    for (std::size_t part = 16; part < kTableBits / 8; part += 16) {
      const Bytes difference = Xor(LoadDup128(d, &bits_[part]), LoadDup128(d, &bits_[part - 16]));
      found = Xor(found, TableLookupBytesOr0(difference, Sub(index, Set(d, part))));
    }
    return found;
#endif
  }

  alignas(64) std::array<std::uint8_t, kTableBits / 8 + 8> bits_{};
  unsigned begin_;
  unsigned width_;
};

/// Appends the xors that `hits` picks from the step at `a`, and returns the new end. May write a vector past
/// it.
HWY_INLINE Value* collect(const Splits& splits, Heap a, std::uint64_t hits, Value* out) {
#if HWY_TARGET == HWY_AVX3_DL
  for (const int odd : {0, 1}) {
    const auto picked = static_cast<__mmask32>(_pext_u64(hits >> odd, 0x5555555555555555));
    _mm512_storeu_si512(out, _mm512_maskz_compress_epi16(picked, xors_at(splits, a + odd * kLanes).raw));
    out += std::popcount(picked);
  }
#else
  do {
    const int bit = std::countr_zero(hits);
    const Heap small = a + (bit & 1) * kLanes + (bit >> 1);
    *out++ = splits.small[small] ^ splits.large[-small];
    hits &= hits - 1;
  } while (hits != 0);
#endif
  return out;
}

/// Marks the missing xors of `steps` steps from smaller part `from`. In separate passes, so that few
/// branches and no loads wait for a look-up.
HWY_NOINLINE void mark_hits(const Splits splits, Heap from, Heap steps, const MissingTable& table,
                            std::uint8_t* seen) {
  std::array<std::uint64_t, kLongestChunk / kStep> hits;
  std::array<std::uint32_t, kLongestChunk / kStep> busy_steps;
  std::array<Value, kLongestChunk + kLanes> found;
  for (Heap step = 0, a = from; step < steps; ++step, a += kStep)
    hits[step] = table.hits(xors_at(splits, a), xors_at(splits, a + kLanes));
  std::size_t busy = 0;
  for (std::uint32_t step = 0; step < steps; ++step) {
    busy_steps[busy] = step;
    busy += hits[step] != 0 ? 1 : 0;
  }
  Value* end = found.data();
  for (const std::uint32_t step : std::span(busy_steps).first(busy))
    end = collect(splits, from + step * kStep, hits[step], end);
  for (const Value value : std::span(found.data(), end)) seen[value] = 1;
}

}  // namespace

Sweep sweep_splits(std::span<const Splits> rests, Heap from, unsigned begin, unsigned end,
                   std::uint8_t* seen) {
  const unsigned width = std::min(end - begin, kTableBits - 1);
  MissingTable table(begin, width);
  Heap last = 0;
  for (const Splits& splits : rests) last = std::max(last, splits.last);
  for (Heap chunk = 256; from <= last && table.refresh(seen) > 0;
       chunk = std::min(2 * chunk, kLongestChunk)) {
    for (const Splits splits : rests) {
      const Heap count = std::clamp<Heap>(splits.last + 1 - from, 0, chunk);
      mark_hits(splits, from, count / kStep, table, seen);
      for (Heap a = from + count / kStep * kStep; a < from + count; ++a)
        seen[splits.small[a] ^ splits.large[-a]] = 1;
    }
    from += chunk;
  }
  return {begin + width, std::min(from - 1, last)};
}

Heap find_split(const Splits& splits, Heap from, Value value) {
  const ValueTag d;
  const Values wanted = Set(d, value);
  for (Heap a = from; a <= splits.last; a += kStep) {
    const auto first = Eq(xors_at(splits, a), wanted);
    const auto second = Eq(xors_at(splits, a + kLanes), wanted);
    if (AllFalse(d, Or(first, second))) continue;
    const Heap found = a + (AllFalse(d, first) ? kLanes + FindFirstTrue(d, second) : FindFirstTrue(d, first));
    return found <= splits.last ? found : 0;
  }
  return 0;
}

}  // namespace nimber::heap::split::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace nimber::heap::split {

Sweep sweep_splits(std::span<const Splits> rests, Heap from, unsigned begin, unsigned end,
                   std::uint8_t* seen) {
  return NIMBER_DISPATCH(sweep_splits)(rests, from, begin, end, seen);
}

Heap find_split(const Splits& splits, Heap from, Value value) {
  return NIMBER_DISPATCH(find_split)(splits, from, value);
}

}  // namespace nimber::heap::split
#endif
