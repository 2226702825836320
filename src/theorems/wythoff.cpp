#include "theorems/wythoff.hpp"

#include <algorithm>

namespace nimber::theorems {
namespace {

Integer floor_times_phi(const Integer& number) { return (number + isqrt(5 * number * number)) / 2; }

/// Whether low <= d * phi < low + 1. For x >= 0, x <= d * phi just when x * (x - d) <= d * d.
template <class Number>
bool is_floor_times_phi(const Number& low, const Number& d) {
  return low * (low - d) <= d * d && (low + 1) * (low + 1 - d) > d * d;
}

/// How many d from 1 on have floor(d * phi) <= n: floor((n + 1) / phi), where 1 / phi = phi - 1.
Integer lower_heaps_up_to(const Integer& n) { return n < 0 ? 0 : floor_times_phi(n + 1) - (n + 1); }
/// The same for floor(d * phi) + d, which takes every other positive number (Beatty).
Integer upper_heaps_up_to(const Integer& n) { return n < 0 ? 0 : n - lower_heaps_up_to(n); }

/// Both heaps rise with d, so the d that fit are an interval.
Integer count_rising_losses(const Range& lower, const Range& upper) {
  const Integer before = std::max(lower_heaps_up_to(lower.first - 1), upper_heaps_up_to(upper.first - 1));
  return std::max<Integer>(std::min(lower_heaps_up_to(lower.last), upper_heaps_up_to(upper.last)) - before,
                           0);
}

}  // namespace

bool is_wythoff(const shapes::Rays& rays) {
  return rays.steps == decltype(rays.steps){{0, 1}, {1, 0}, {1, 1}};
}

bool wythoff_loses(const Integer& a, const Integer& b) {
  const auto [low, high] = std::minmax(a, b);
  if (high.is_small()) return is_floor_times_phi<__int128_t>(low.small(), high.small() - low.small());
  return is_floor_times_phi(low, high - low);
}

Integer wythoff_partner(const Integer& heap) {
  const Integer product = floor_times_phi(heap);
  return wythoff_loses(heap, product + 1) ? product + 1 : product - heap;
}

std::vector<HeapPair> wythoff_losing_options(const Integer& a, const Integer& b) {
  std::vector<HeapPair> options;
  if (const Integer left = wythoff_partner(b); left < a) options.push_back({left, b});
  if (const Integer left = wythoff_partner(a); left < b) options.push_back({a, left});
  const Integer take = std::min(a, b) - floor_times_phi(abs(a - b));
  if (take > 0) options.push_back({a - take, b - take});
  return options;
}

Integer count_wythoff_losses(const Range& a, const Range& b) {
  return count_rising_losses(a, b) + count_rising_losses(b, a) +
         (a.first.is_zero() && b.first.is_zero() ? 1 : 0);
}

}  // namespace nimber::theorems
