#include "rules/factoring.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "nimber/types/errors.hpp"

namespace nimber::rules {
namespace {

constexpr std::int64_t kTrialLimit = 4096;
constexpr int kStepsPerGcd = 64;
constexpr std::size_t kUsualFactors = 32;
/// Roughly what GMP does in no time, and in a second.
constexpr std::uint64_t kQuickBits = 1024;
constexpr double kPrimeBitsInASecond = 14'000;
constexpr double kGcdBitsInASecond = 6e6;

/// An odd prime, and what tests for it without a division: it divides n if n * inverse, modulo 2^64, is at
/// most `greatest_quotient`, and that product is then the quotient.
struct TrialPrime {
  std::uint64_t prime;
  std::uint64_t inverse;
  std::uint64_t greatest_quotient;
};

std::vector<TrialPrime> find_trial_primes() {
  std::vector<TrialPrime> primes;
  std::vector<bool> composite(kTrialLimit);
  for (std::uint64_t odd = 3; odd < kTrialLimit; odd += 2) {
    if (composite[odd]) continue;
    for (std::uint64_t multiple = odd * odd; multiple < kTrialLimit; multiple += odd)
      composite[multiple] = true;
    // Each step of Newton's method doubles the bits that are right.
    std::uint64_t inverse = odd;
    while (inverse * odd != 1) inverse *= 2 - inverse * odd;
    primes.push_back({odd, inverse, ~std::uint64_t{0} / odd});
  }
  return primes;
}

const std::vector<TrialPrime>& trial_primes() {
  static const std::vector<TrialPrime> kPrimes = find_trial_primes();
  return kPrimes;
}

/// Moves the prime factors below kTrialLimit from a positive `number` to `factors`, or enough to leave a
/// prime.
void take_small_factors(Integer& number, std::vector<Integer>& factors, Budget& budget) {
  const std::vector<TrialPrime>& primes = trial_primes();
  for (; !number.is_odd(); number = number >> 1, budget.tick(number.bit_length() / 8))
    factors.emplace_back(2);
  auto trial = primes.begin();
  while (trial != primes.end() && !number.is_small()) {
    budget.tick(number.bit_length() / 8);
    if ((number % trial->prime).is_zero())
      number /= factors.emplace_back(trial->prime);
    else
      ++trial;
  }
  if (!number.is_small()) return;
  auto rest = static_cast<std::uint64_t>(number.small());
  for (; trial != primes.end() && trial->prime * trial->prime <= rest; ++trial)
    for (; rest * trial->inverse <= trial->greatest_quotient; rest *= trial->inverse)
      factors.emplace_back(trial->prime);
  number = rest;
}

void require_time(double seconds, std::string_view work, std::uint64_t bits, Budget& budget) {
  budget.poll();
  if (seconds > budget.seconds_left())
    throw LimitError(
        fmt::format("{} of {} bits would take about {:.0f} s, which is more than is left; raise --time", work,
                    bits, std::ceil(seconds)));
}

/// A proper factor of a composite number without small factors, by Floyd's cycle finding.
Integer proper_factor(const Integer& number, Budget& budget) {
  for (int shift = 1, batch = kStepsPerGcd;; ++shift, batch = std::max(1, batch / 4)) {
    const auto step = [&](const Integer& x) { return (x * x + shift) % number; };
    Integer slow = 2;
    Integer fast = 2;
    Integer factor = 1;
    while (factor == 1) {
      Integer product = 1;
      for (int i = 0; i < batch; ++i) {
        budget.tick(number.bit_length());
        slow = step(slow);
        fast = step(step(fast));
        product = product * (slow - fast) % number;
      }
      factor = gcd_within(product, number, budget);
    }
    if (factor != number) return factor;
  }
}

void append_large_factors(const Integer& number, std::vector<Integer>& factors, Budget& budget) {
  if (number < kTrialLimit * kTrialLimit || is_prime_within(number, budget)) return factors.push_back(number);
  const Integer factor = proper_factor(number, budget);
  append_large_factors(factor, factors, budget);
  append_large_factors(number / factor, factors, budget);
}

}  // namespace

bool is_prime_within(const Integer& number, Budget& budget) {
  if (number.is_small() || number.sign() < 0 || number.bit_length() < kQuickBits) return number.is_prime();
  const auto divides = [&](const TrialPrime& trial) {
    return budget.tick(kQuickBits), (number % trial.prime).is_zero();
  };
  if (!number.is_odd() || std::ranges::any_of(trial_primes(), divides)) return false;
  const std::uint64_t bits = number.bit_length();
  require_time(std::pow(static_cast<double>(bits) / kPrimeBitsInASecond, 2.4), "the test for a prime", bits,
               budget);
  return number.is_prime();
}

Integer gcd_within(const Integer& left, const Integer& right, Budget& budget) {
  if (left.is_small() || right.is_small()) return gcd(left, right);
  const std::uint64_t bits = std::min(left.bit_length(), right.bit_length());
  if (bits >= kQuickBits)
    require_time(static_cast<double>(bits) / kGcdBitsInASecond, "the gcd of numbers", bits, budget);
  return gcd(left, right);
}

std::vector<Integer> prime_factors(Integer number, Budget& budget) {
  std::vector<Integer> factors;
  if (number < 2) return factors;
  factors.reserve(kUsualFactors);
  take_small_factors(number, factors, budget);
  if (number > 1) append_large_factors(number, factors, budget);
  std::ranges::sort(factors);
  return factors;
}

std::vector<Integer> divisors_of(const Integer& number, Budget& budget) {
  if (number < 1) return {};
  const std::vector<Integer> factors = prime_factors(number, budget);
  const double bytes_each = 4.0 * sizeof(Integer) + static_cast<double>(number.bit_length());
  std::vector<Integer> divisors{1};
  divisors.reserve(kUsualFactors);
  Claim claim;
  std::size_t fresh = 0;
  for (std::size_t i = 0; i < factors.size(); ++i) {
    // A repeated prime multiplies only the divisors that its last copy made.
    const std::size_t from = i > 0 && factors[i] == factors[i - 1] ? fresh : 0;
    fresh = divisors.size();
    if (!number.is_small()) budget.resize(claim, static_cast<double>(fresh) * bytes_each, "the divisors");
    budget.tick(fresh - from);
    for (std::size_t j = from; j < fresh; ++j) divisors.push_back(divisors[j] * factors[i]);
  }
  std::ranges::sort(divisors);
  return divisors;
}

}  // namespace nimber::rules
