/// Ways to write a number in digits: in a base, or as Zeckendorf's sum of Fibonacci numbers that are
/// not neighbours. Both are greedy over a sequence of place values.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "pattern/samples.hpp"

namespace nimber::pattern {

class Numeration {
 public:
  /// The longest number that is spelled: its place values take memory in the square of this.
  static constexpr std::uint64_t kMaxBits = 1 << 14;

  static Numeration in_base(int base) { return {base, false}; }
  static Numeration zeckendorf() { return {2, true}; }
  /// The bases that are worth a search, and Zeckendorf's.
  static std::vector<Numeration> usual();

  int radix() const { return radix_; }
  bool is_zeckendorf() const { return is_zeckendorf_; }
  /// `base 2` or `Zeckendorf`.
  std::string name() const;

  /// Also the count of the numbers that have at most `index` digits.
  const Integer& place(std::size_t index);
  /// The number of digits of a natural number.
  std::size_t length_of(const Integer& number);

  /// One or two numbers read side by side, the highest place first; a pair of digits is the one letter
  /// `radix * first + second`. Valid until the next call. Nothing past `kMaxBits`.
  std::optional<std::span<const int>> spell(const Point& point);

 private:
  Numeration(int radix, bool is_zeckendorf) : radix_(radix), is_zeckendorf_(is_zeckendorf) {}

  int radix_;
  bool is_zeckendorf_;
  std::vector<Integer> places_{1, radix_};
  std::vector<int> letters_;
};

}  // namespace nimber::pattern
