#include "nimber/types/integer.hpp"

#include <gmp.h>

#include <array>
#include <atomic>
#include <bit>
#include <charconv>
#include <cmath>
#include <cstring>
#include <memory>
#include <numeric>
#include <ostream>
#include <utility>

#include "core/format.hpp"
#include "nimber/types/errors.hpp"

namespace nimber {

static_assert(sizeof(long) == 8 && GMP_NUMB_BITS == 64, "GMP's `long` functions must take 64 bits");

struct Integer::Big {
  Big() { mpz_init(number); }
  Big(const Big&) = delete;
  Big& operator=(const Big&) = delete;
  ~Big() { mpz_clear(number); }

  mpz_t number{};
  std::atomic<std::size_t> owners = 1;
};

/// Any integer as a read-only GMP number, without allocating.
class Integer::View {
 public:
  explicit View(const Integer& value)
      : limb_(value.small_ < 0 ? 0 - static_cast<mp_limb_t>(value.small_)
                               : static_cast<mp_limb_t>(value.small_)),
        number_(value.is_small() ? mpz_roinit_n(local_, &limb_, value.sign()) : value.big_->number) {}
  View(const View&) = delete;
  View& operator=(const View&) = delete;

  mpz_srcptr get() const { return number_; }

 private:
  mp_limb_t limb_;
  mpz_t local_{};
  mpz_srcptr number_;
};

namespace {

void require_bits(double bits) {
  if (bits > static_cast<double>(Integer::kMaxBits)) {
    throw LimitError(fmt::format("a number grew past the limit of {} bits", with_commas(Integer::kMaxBits)));
  }
}

}  // namespace

template <class Fill>
Integer Integer::make(Fill fill) {
  auto big = std::make_unique<Big>();
  fill(big->number);
  if (mpz_fits_slong_p(big->number) != 0) return mpz_get_si(big->number);
  Integer result(mpz_sgn(big->number));
  result.big_ = big.release();
  return result;
}

void Integer::retain(Big* big) { big->owners.fetch_add(1, std::memory_order_relaxed); }

void Integer::release(Big* big) {
  if (big->owners.fetch_sub(1, std::memory_order_acq_rel) == 1) delete big;
}

Integer Integer::from_high_word(std::uint64_t word) {
  return make([&](mpz_ptr result) { mpz_set_ui(result, word); });
}

Integer Integer::from_digits(std::string_view digits, int base) {
  std::int64_t value = 0;
  if (std::from_chars(digits.data(), digits.data() + digits.size(), value, base).ec == std::errc())
    return value;
  require_bits(static_cast<double>(digits.size()) * std::log2(base));
  return make([&](mpz_ptr result) { mpz_set_str(result, std::string(digits).c_str(), base); });
}

Integer Integer::apply(Operation operation, const Integer& a, const Integer& b) {
  using Function = void (*)(mpz_ptr, mpz_srcptr, mpz_srcptr);
  static constexpr std::array<Function, 8> kFunctions{mpz_add,    mpz_sub, mpz_mul, mpz_fdiv_q,
                                                      mpz_fdiv_r, mpz_and, mpz_ior, mpz_xor};
  if ((operation == Operation::kDivide || operation == Operation::kModulo) && b.is_zero()) {
    throw InputError("division by zero");
  }
  if (operation == Operation::kMultiply) require_bits(static_cast<double>(a.bit_length() + b.bit_length()));
  const Function function = kFunctions[std::to_underlying(operation)];
  return make([&](mpz_ptr result) { function(result, View(a).get(), View(b).get()); });
}

int Integer::compare(const Integer& a, const Integer& b) { return mpz_cmp(View(a).get(), View(b).get()); }

std::optional<std::uint64_t> Integer::big_to_uint64() const {
  if (mpz_fits_ulong_p(big_->number) == 0) return std::nullopt;
  return mpz_get_ui(big_->number);
}

std::size_t Integer::big_hash() const {
  const auto* bytes = reinterpret_cast<const char*>(mpz_limbs_read(big_->number));
  return std::hash<std::string_view>()({bytes, mpz_size(big_->number) * sizeof(mp_limb_t)});
}

bool Integer::big_bit(std::uint64_t index) const { return mpz_tstbit(big_->number, index) != 0; }

double Integer::to_double() const {
  if (is_small()) return static_cast<double>(small_);
  return bit_length() > 1000 ? sign() * HUGE_VAL : mpz_get_d(big_->number);
}

std::string Integer::to_string(int base) const {
  if (is_small() && base == 10) return fmt::format_int(small_).str();
  if (is_small()) {
    std::array<char, 65> digits{};
    return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), small_, base).ptr};
  }
  std::string text(mpz_sizeinbase(big_->number, base) + 2, '\0');
  text.resize(std::strlen(mpz_get_str(text.data(), base, big_->number)));
  return text;
}

std::uint64_t Integer::bit_length() const {
  if (is_small() && small_ >= 0) return std::bit_width(static_cast<std::uint64_t>(small_));
  return mpz_sizeinbase(View(*this).get(), 2);
}

std::uint64_t Integer::popcount() const {
  if (is_small() && small_ >= 0) return std::popcount(static_cast<std::uint64_t>(small_));
  return mpz_popcount(View(abs(*this)).get());
}

std::uint64_t Integer::trailing_zeros() const {
  if (is_zero()) return 0;
  return is_small() ? std::countr_zero(static_cast<std::uint64_t>(small_)) : mpz_scan1(big_->number, 0);
}

bool Integer::is_prime() const {
  constexpr int kBailliePswAlone = 24;
  return sign() > 0 && mpz_probab_prime_p(View(*this).get(), kBailliePswAlone) != 0;
}

Integer Integer::operator<<(std::uint64_t bits) const {
  if (is_zero()) return 0;
  if (bits < 63) return *this * (std::int64_t{1} << bits);
  require_bits(static_cast<double>(bit_length()) + static_cast<double>(bits));
  return make([&](mpz_ptr result) { mpz_mul_2exp(result, View(*this).get(), bits); });
}

Integer Integer::operator>>(std::uint64_t bits) const {
  if (is_small()) return small_ >> (bits < 63 ? bits : 63);
  return make([&](mpz_ptr result) { mpz_fdiv_q_2exp(result, big_->number, bits); });
}

Integer gcd(const Integer& a, const Integer& b) {
  if (Integer::both_small(a, b) && a.small_ >= 0 && b.small_ >= 0) return std::gcd(a.small_, b.small_);
  return Integer::make(
      [&](mpz_ptr result) { mpz_gcd(result, Integer::View(a).get(), Integer::View(b).get()); });
}

Integer isqrt(const Integer& a) {
  if (a.sign() < 0) throw InputError(fmt::format("isqrt of the negative number {}", a));
  // A correctly rounded root of a number below 2^52 never reaches the next integer.
  if (a.bit_length() <= 52) return static_cast<std::int64_t>(std::sqrt(static_cast<double>(a.small_)));
  return Integer::make([&](mpz_ptr result) { mpz_sqrt(result, Integer::View(a).get()); });
}

Integer power(const Integer& base, const Integer& exponent) {
  if (exponent.sign() < 0) throw InputError(fmt::format("a power with the negative exponent {}", exponent));
  if (exponent.is_zero()) return 1;
  if (base.bit_length() <= 1) return exponent.is_odd() ? base : abs(base);
  const double most_bits = static_cast<double>(base.bit_length()) * exponent.to_double();
  if (most_bits < 63) {
    std::int64_t product = 1;
    for (std::int64_t i = 0; i < exponent.small_; ++i) product *= base.small_;
    return product;
  }
  require_bits(most_bits - exponent.to_double());
  return Integer::make(
      [&](mpz_ptr result) { mpz_pow_ui(result, Integer::View(base).get(), exponent.small_); });
}

std::ostream& operator<<(std::ostream& stream, const Integer& value) { return stream << value.to_string(); }

}  // namespace nimber
