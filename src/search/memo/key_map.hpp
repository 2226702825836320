/// A hash table from non-zero 64-bit keys to 32-bit numbers, in which a look-up mostly reads one cache line.
///
/// A line is a bucket of five entries, searched without a branch, and a full one overflows into the next.
/// The table is 35% to 70% full: at most 37 bytes an entry, and it doubles in place.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "core/buffer.hpp"
#include "rules/native/encoding.hpp"

namespace nimber::search {

class KeyMap {
 public:
  explicit KeyMap(Budget& budget);

  std::size_t size() const { return size_; }

  /// 0 for a key that is absent.
  std::uint32_t find(std::uint64_t key) const {
    for (std::size_t index = home_of(key, shift_);; index = (index + 1) & (buckets_.size() - 1)) {
      const Bucket& bucket = buckets_[index];
      std::uint32_t number = 0;
#pragma GCC unroll 5
      for (std::size_t i = 0; i < kWidth; ++i)
        number |= bucket.numbers[i] & -static_cast<std::uint32_t>(bucket.keys[i] == key);
      // Two tests in one, since only their union is predictable.
      if ((number | static_cast<std::uint32_t>(bucket.count <= kWidth)) != 0) return number;
    }
  }
  /// Unless this is inlined early, g++ finds that it has no effect, and drops the call.
  [[gnu::always_inline]] void prefetch(std::uint64_t key) const {
    __builtin_prefetch(&buckets_[home_of(key, shift_)]);
  }

  rules::MemoLines lines() const { return {buckets_.data(), static_cast<std::uint64_t>(shift_)}; }

  /// Needs no memory, and so cannot throw, where the key is present.
  void set(std::uint64_t key, std::uint32_t number);
  /// Calls `visit(key, number)` for each entry. It may change the number.
  template <class Visit>
  void for_each(const Visit& visit) {
    for (Bucket& bucket : buckets_.span())
      for (std::size_t i = 0; i < kWidth && i < bucket.count; ++i) visit(bucket.keys[i], bucket.numbers[i]);
  }

 private:
  static constexpr std::size_t kWidth = 5;

  struct alignas(64) Bucket {
    std::array<std::uint64_t, kWidth> keys;
    std::array<std::uint32_t, kWidth> numbers;
    std::uint32_t count;  // Of its entries, plus 1 once it has overflowed.
  };

  /// The hash's high bits, so that doubling reads and writes its buckets in order.
  static std::size_t home_of(std::uint64_t key, int shift) { return rules::key_hash(key) >> shift; }
  void insert(std::uint64_t key, std::uint32_t number);
  void double_buckets();

  Budget& budget_;
  Buffer<Bucket> buckets_;
  std::size_t size_ = 0;
  int shift_;
};

}  // namespace nimber::search
