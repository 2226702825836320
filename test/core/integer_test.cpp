#include "nimber/types/integer.hpp"

#include <gmock/gmock.h>

#include <random>

#include "core/text.hpp"
#include "nimber/types/errors.hpp"

namespace nimber {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

Integer from_wide(__int128_t value) {
  return (Integer(static_cast<std::int64_t>(value >> 64)) << 64) + static_cast<std::uint64_t>(value);
}

TEST(Integer, AgreesWithWideArithmeticAroundTheWordSize) {
  std::mt19937_64 random(1);
  const auto draw = [&] {
    const auto near_power = static_cast<std::int64_t>((std::uint64_t{1} << random() % 64) + random() % 3 - 1);
    return random() % 2 == 0 ? near_power : static_cast<std::int64_t>(random()) >> random() % 64;
  };
  for (int round = 0; round < 20000; ++round) {
    const __int128_t a = draw();
    const __int128_t b = draw();
    const Integer x = from_wide(a);
    const Integer y = from_wide(b);
    ASSERT_EQ(x + y, from_wide(a + b));
    ASSERT_EQ(x - y, from_wide(a - b));
    ASSERT_EQ(x * y, from_wide(a * b));
    ASSERT_EQ((x * y) ^ x, from_wide((a * b) ^ a));
    ASSERT_EQ((x * y) >> 9, from_wide((a * b) >> 9));
    ASSERT_EQ(x * y < x, a * b < a);
    if (b == 0) continue;
    const __int128_t floor = a / b - static_cast<int>(a % b != 0 && (a < 0) != (b < 0));
    ASSERT_EQ(x / y, from_wide(floor));
    ASSERT_EQ(x % y, from_wide(a - floor * b));
  }
}

TEST(Integer, SquareRootsAreExactBesideEverySquare) {
  for (std::uint64_t bits = 1; bits < 80; ++bits) {
    for (const Integer& root : {Integer(1) << bits, (Integer(1) << bits) - 1}) {
      EXPECT_EQ(isqrt(root * root), root);
      EXPECT_EQ(isqrt(root * root - 1), root - 1);
    }
  }
}

TEST(Integer, RefusesWhatHasNoValue) {
  EXPECT_THAT([] { return Integer(1) / 0; }, ThrowsMessage<InputError>(HasSubstr("division by zero")));
  EXPECT_THROW(power(2, -1), InputError);
  EXPECT_THROW(power(10, Integer::parse("1e30")), LimitError);
}

TEST(NumberReader, ReadsEverySpelling) {
  for (const char* text : {"1000000", "1_000_000", "1e6", "1E+6", "0.1e7", "10^6", "10**6", "+01000000"}) {
    EXPECT_EQ(Integer::parse(text), 1000000) << text;
  }
  EXPECT_EQ(Integer::parse("-2.5e1"), -25);
  EXPECT_EQ(Integer::parse("18446744073709551617").to_string(), "18446744073709551617");
}

TEST(NumberReader, ShortNumbersAgreeWithTheStandardLibrary) {
  std::mt19937_64 random(1);
  for (int round = 0; round < 20000; ++round) {
    std::string text(random() % 21, '0');
    for (char& letter : text) letter = static_cast<char>(random() % 30 == 0 ? random() : '0' + random() % 10);
    const bool is_short = is_digits(text) && text.size() <= 18;
    EXPECT_EQ(short_number(text), is_short ? std::optional<std::int64_t>(std::stoll(text)) : std::nullopt)
        << text;
  }
}

TEST(NumberReader, QuotesWhatItRefuses) {
  for (const char* text :
       {"", "five", "2.5", "1.000", "1e", "e5", "1e-3", "_1", "2^3^4", "1,000", "1e999999999"}) {
    EXPECT_THAT([&] { Integer::parse(text); }, ThrowsMessage<InputError>(HasSubstr(text))) << text;
  }
}

}  // namespace
}  // namespace nimber
