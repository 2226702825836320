#include "solve/count/zero_sums.hpp"

#include <algorithm>
#include <utility>

#include "core/format.hpp"

namespace nimber::solve {
namespace {

/// The integers, or those modulo a number.
class Ring {
 public:
  struct NoInverse {};

  Ring(std::optional<Integer> modulus, Budget& budget) : modulus_(std::move(modulus)), budget_(budget) {}

  Integer reduce(const Integer& number) const {
    budget_.tick(1 + number.bit_length() / 16);
    return modulus_ ? number % *modulus_ : number;
  }

  Integer raise(const Integer& base, const Integer& exponent) const {
    if (!modulus_ && abs(base) > 1 && exponent * base.bit_length() > kMostBits) refuse_length();
    Integer result = reduce(1);
    for (std::uint64_t bit = exponent.bit_length(); bit-- > 0;) {
      result = reduce(result * result);
      if (exponent.bit(bit)) result = reduce(result * base);
    }
    return result;
  }

  /// Requires that the true quotient is whole. Throws `NoInverse` where the modulus shares a factor.
  Integer divide(const Integer& number, const Integer& divisor) const {
    if (modulus_) return reduce(reduce(number) * inverse(divisor));
    if (number.bit_length() > kMostBits) refuse_length();
    return reduce(number / divisor);
  }

  /// The multisets of `size` things of `kinds` kinds: C(kinds - 1 + size, size), in min(kinds, size) steps.
  Integer multisets(const Integer& kinds, const Integer& size) const {
    if (kinds.is_zero()) return size.is_zero() ? 1 : 0;
    const Integer fewer = std::min(size, kinds - 1);
    const Integer more = size + kinds - 1 - fewer;
    Integer count = reduce(1);
    for (Integer i = 1; i <= fewer; ++i) count = divide(count * (more + i), i);
    return count;
  }

 private:
  static constexpr std::uint64_t kMostBits = Integer::kMaxBits / 4;

  [[noreturn]] static void refuse_length() {
    throw LimitError("the count has millions of digits; ask for it modulo a prime, as with --mod 1000000007");
  }

  /// By Euclid's algorithm.
  Integer inverse(const Integer& number) const {
    Integer remainder = *modulus_;
    Integer next_remainder = number % *modulus_;
    Integer factor = 0;
    for (Integer next_factor = 1; !next_remainder.is_zero();) {
      const Integer quotient = remainder / next_remainder;
      remainder = std::exchange(next_remainder, remainder - quotient * next_remainder);
      factor = std::exchange(next_factor, factor - quotient * next_factor);
    }
    if (remainder != 1) throw NoInverse();
    return factor;
  }

  std::optional<Integer> modulus_;
  Budget& budget_;
};

/// The division by 2^bits is done under a modulus that is larger by that much.
Integer zero_sequences(const Spectrum& spectrum, const CountRequest& request, Budget& budget) {
  const Ring ring(request.modulus ? std::optional(*request.modulus << spectrum.bits) : std::nullopt, budget);
  Integer total;
  for (const auto& [entry, times] : spectrum.entries) total += times * ring.raise(entry, request.components);
  return ring.reduce(total) >> spectrum.bits;
}

/// The sum over j of (subsets of size j whose xor is 0) (multisets of (K - j) / 2 pairs).
Integer zero_multisets(const Spectrum& spectrum, const Integer& components, const Ring& ring) {
  struct Krawtchouk {
    Integer entry, times, current = 1, previous = 0;
  };
  const Integer& size = spectrum.components;
  if (size.is_zero()) return components.is_zero() ? 1 : 0;
  std::vector<Krawtchouk> terms;
  terms.reserve(spectrum.entries.size());
  for (const auto& [entry, times] : spectrum.entries) terms.push_back({entry, times});

  Integer total;
  Integer pairings = ring.multisets(size, components / 2);
  const Integer largest = std::min(components, size);
  for (Integer j = 0; j <= largest; ++j) {
    if (!(components - j).is_odd()) {
      Integer subsets;
      for (const Krawtchouk& term : terms) subsets += term.times * term.current;
      total = ring.reduce(total + ring.divide(subsets, Integer(1) << spectrum.bits) * pairings);
      const Integer pairs = (components - j) / 2;
      if (j + 2 > largest) break;
      pairings = ring.divide(pairings * pairs, size - 1 + pairs);
    }
    for (Krawtchouk& term : terms) {
      const Integer next = ring.divide(term.entry * term.current - (size - j + 1) * term.previous, j + 1);
      term.previous = std::exchange(term.current, next);
    }
  }
  return total;
}

Counts multiset_counts(const Spectrum& spectrum, const Integer& size, const Integer& components,
                       const Ring& ring) {
  const Integer losing = zero_multisets(spectrum, components, ring);
  return {.winning = ring.multisets(size, components) - losing, .losing = losing};
}

}  // namespace

Counts count_zero_sums(const Spectrum& spectrum, const Integer& size, const CountRequest& request,
                       Budget& budget) {
  const Ring ring(request.modulus, budget);
  Counts counts;
  if (!request.unordered) {
    counts.losing = zero_sequences(spectrum, request, budget);
    counts.winning = ring.raise(size, request.components) - counts.losing;
  } else {
    try {
      counts = multiset_counts(spectrum, size, request.components, ring);
    } catch (const Ring::NoInverse&) {
      counts = multiset_counts(spectrum, size, request.components, Ring(std::nullopt, budget));
    }
  }
  return {.winning = ring.reduce(counts.winning), .losing = ring.reduce(counts.losing)};
}

Counts count_zero_sums(const std::vector<Integer>& sequences, const Integer& valued, const Integer& size,
                       const CountRequest& request, Budget& budget) {
  const Ring exact(std::nullopt, budget);
  const std::int64_t length = request.components.small();
  if (!request.unordered)
    return {.winning = exact.raise(size, length) - sequences[length], .losing = sequences[length]};
  // Entry i of `current` is the mean over the spectrum of entry^i times Krawtchouk's j-th polynomial.
  std::vector<Integer> current = sequences;
  std::vector<Integer> previous(current.size());
  Integer losing;
  for (std::int64_t j = 0; j <= length; ++j) {
    if ((length - j) % 2 == 0) losing += current[0] * exact.multisets(valued, (length - j) / 2);
    for (std::int64_t i = 0; i < length - j; ++i)
      previous[i] = (current[i + 1] - (valued - j + 1) * previous[i]) / (j + 1);
    std::swap(current, previous);
  }
  return {.winning = exact.multisets(size, length) - losing, .losing = losing};
}

}  // namespace nimber::solve
