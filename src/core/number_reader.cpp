/// The one reader of numbers and ranges as users spell them.
#include <algorithm>
#include <string>

#include "core/format.hpp"
#include "core/text.hpp"
#include "nimber/types/errors.hpp"
#include "nimber/types/integer.hpp"
#include "nimber/types/table.hpp"

namespace nimber {
namespace {

constexpr std::int64_t kMostDigits = 1'000'000;

class NumberReader {
 public:
  explicit NumberReader(std::string_view whole) : whole_(whole) {}

  Integer signed_number(std::string_view text) const {
    const bool negative = text.starts_with('-');
    if (negative || text.starts_with('+')) text.remove_prefix(1);
    const Integer size = natural(text);
    return negative ? -size : size;
  }

 private:
  Integer natural(std::string_view text) const {
    for (const std::string_view sign : {"**", "^"}) {
      if (const auto parts = split_once(text, sign))
        return raised(digits(parts->first), digits(parts->second));
    }
    const std::size_t mark = text.find_first_of("eE");
    std::string_view exponent = mark == std::string_view::npos ? "0" : text.substr(mark + 1);
    if (exponent.starts_with('+')) exponent.remove_prefix(1);
    const auto point = split_once(text.substr(0, mark), ".");
    if (!point) return digits(text.substr(0, mark)) * raised(10, digits(exponent));
    const Integer scale = raised(10, point->second.size() - std::ranges::count(point->second, '_'));
    const Integer scaled =
        (digits(point->first) * scale + digits(point->second)) * raised(10, digits(exponent));
    if (!(scaled % scale).is_zero()) refuse("is not a whole number");
    // Without an exponent, `1.000` is a thousand to some writers and one to others.
    if (mark == std::string_view::npos) refuse("has a decimal point; write the whole number without one");
    return scaled / scale;
  }

  Integer digits(std::string_view text) const {
    std::string plain(text);
    std::erase(plain, '_');
    if (!is_digits(plain) || text.front() == '_' || text.back() == '_') {
      refuse("is not a number; write one such as 1000, 1e18 or 10**18");
    }
    if (std::ssize(plain) > kMostDigits) refuse_size();
    return Integer::from_digits(plain);
  }

  Integer raised(const Integer& base, const Integer& exponent) const {
    if (base > 1 && (base.bit_length() - 1) * exponent > 3 * kMostDigits) refuse_size();
    return power(base, exponent);
  }

  [[noreturn]] void refuse_size() const {
    refuse(fmt::format("is too large: a number may have about {} digits", with_commas(kMostDigits)));
  }
  [[noreturn]] void refuse(std::string_view cause) const {
    throw InputError(fmt::format("{} {}", quote(whole_), cause));
  }

  std::string_view whole_;
};

}  // namespace

Integer Integer::parse(std::string_view text) {
  if (const auto number = short_number(text)) return *number;
  if (text.size() <= 20 && is_digits(text)) return from_digits(text);
  return NumberReader(text).signed_number(trim(text));
}

Range Range::parse(std::string_view text) {
  const auto [first, last] = split_once(text, "..").value_or(std::pair(text, text));
  const bool has_other_mark = first == text && text.find_first_of("-:~", 1) != std::string_view::npos;
  if (trim(first).empty() || trim(last).empty() || last.starts_with('.') || has_other_mark) {
    throw InputError(fmt::format("{} is not a range; write one such as 0..100", quote(text)));
  }
  Range range{Integer::parse(first), Integer::parse(last)};
  if (range.first > range.last) {
    throw InputError(fmt::format("the range {} is empty; put the smaller end first", quote(text)));
  }
  return range;
}

}  // namespace nimber
