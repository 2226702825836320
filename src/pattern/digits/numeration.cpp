#include "pattern/digits/numeration.hpp"

#include <algorithm>

namespace nimber::pattern {

std::vector<Numeration> Numeration::usual() {
  return {in_base(2), in_base(3), zeckendorf(), in_base(5), in_base(6), in_base(7), in_base(10)};
}

std::string Numeration::name() const {
  return is_zeckendorf_ ? "Zeckendorf" : "base " + std::to_string(radix_);
}

const Integer& Numeration::place(std::size_t index) {
  while (places_.size() <= index)
    places_.push_back(is_zeckendorf_ ? places_.back() + places_[places_.size() - 2]
                                     : places_.back() * radix_);
  return places_[index];
}

std::size_t Numeration::length_of(const Integer& number) {
  while (places_.back() <= number) place(places_.size());
  return static_cast<std::size_t>(std::ranges::upper_bound(places_, number) - places_.begin());
}

std::optional<std::span<const int>> Numeration::spell(const Point& point) {
  const Integer& largest = std::max(point.front().integer(), point.back().integer());
  if (largest.bit_length() > kMaxBits) return std::nullopt;
  const std::size_t length = length_of(largest);
  letters_.assign(length, 0);
  const auto add_zeckendorf_digits = [&](auto rest, const auto& place_at) {
    for (std::size_t index = 0; index < length; ++index) {
      // Without a branch on the digit, which no processor can predict.
      const auto& value = place_at(length - 1 - index);
      const int digit = rest >= value ? 1 : 0;
      rest -= value * digit;
      letters_[index] = 2 * letters_[index] + digit;
    }
  };
  for (const Datum& number : point) {
    if (!is_zeckendorf_) {
      Integer rest = number.integer();
      for (std::size_t index = length; index-- > 0; rest /= radix_)
        letters_[index] = radix_ * letters_[index] + static_cast<int>((rest % radix_).small());
    } else if (largest.is_small()) {
      add_zeckendorf_digits(number.integer().small(),
                            [&](std::size_t index) { return places_[index].small(); });
    } else {
      add_zeckendorf_digits(number.integer(), [&](std::size_t index) { return places_[index]; });
    }
  }
  return letters_;
}

}  // namespace nimber::pattern
