#include <gmock/gmock.h>

#include "nimber/types/errors.hpp"
#include "rules/build.hpp"
#include "rules/factoring.hpp"
#include "rules/interpreter.hpp"
#include "rules/literal_reader.hpp"
#include "rules/parse.hpp"
#include "rules/print.hpp"
#include "rules/random_rules.hpp"

namespace nimber::rules {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;
using Cases = std::vector<std::pair<std::string, std::string>>;

std::string value_of(const std::string& text) {
  Budget budget;
  return Interpreter(budget).value(parse_expression(make_source(text, "test"))).to_string();
}

void expect_values(const Cases& cases) {
  for (const auto& [text, value] : cases) EXPECT_EQ(value_of(text), value) << text;
}

TEST(Expression, OperatorsBindAsInPython) {
  expect_values({{"1 + 2 * 3", "7"},
                 {"-2 ** 2", "-4"},
                 {"2 ** 3 ** 2", "512"},
                 {"1 << 3 - 1", "4"},
                 {"5 >> 1 & 1", "0"},
                 {"6 & 3 xor 1 | 8", "11"},
                 {"1 & 3 == 1", "1"},
                 {"not 1 == 2", "1"},
                 {"1 < 3 > 2", "1"},
                 {"3 < 2 < 1 / 0", "0"},
                 {"1..2 + 1", "[1,2,3]"},
                 {"2 in 1..3", "1"},
                 {"2 not in [1,3]", "1"},
                 {"0 or 5 and 7", "7"},
                 {"1 if 0 else 2 if 0 else 3", "3"},
                 {"7 // 2 && 0 || 4", "4"},
                 {"~5", "-6"},
                 {"[] or 'a'", "'a'"},
                 {"True + True", "2"}});
}

TEST(Expression, ArithmeticIsExactAndFloors) {
  expect_values({{"-7 / 2", "-4"},
                 {"-7 % 2", "1"},
                 {"7 % -2", "-1"},
                 {"2 ** 64 - 1", "18446744073709551615"},
                 {"(1 << 70) >> 69", "2"},
                 {"-1 >> 10 ** 30", "-1"},
                 {"1_000 + 2.5e3 + 010 + 0xF + 0b11", "3528"}});
}

TEST(Expression, SequencesAreThoseOfPython) {
  expect_values({{"(1,2) == [1,2]", "1"},
                 {"(1,)", "[1]"},
                 {"[1,2,3][-1]", "3"},
                 {"[1,2,3][1:]", "[2,3]"},
                 {"[1,2,3][::-1]", "[3,2,1]"},
                 {"[1,2,3][-9:9:2]", "[1,3]"},
                 {"[1,2,3][2:1]", "[]"},
                 {"'abcd'[-3:]", "'bcd'"},
                 {"'しりとり'[-1]", "'り'"},
                 {"len('しりとり'[1:])", "3"},
                 {"'bc' in 'abcd'", "1"},
                 {"[0] * 2 + [1]", "[0,0,1]"},
                 {"2 * 'ab' + 'c'", "'ababc'"},
                 {"[1,2] < [1,2,0]", "1"},
                 {"[c for c in 'ab']", "['a','b']"},
                 {R"('it\'s')", R"('it\'s')"},
                 {"[a * c for (a,b) in zip([1,2],[3,4]) let c = b + 1 if a > 1]", "[10]"}});
}

TEST(Expression, BuiltIns) {
  expect_values({{"min(3,1,2) + max([4,5])", "6"},
                 {"abs(-3) + sum(1..4) + len('ab')", "15"},
                 {"[any([]), all([])]", "[0,1]"},
                 {"any(6 / x for x in [1,0])", "1"},
                 {"gcd(12,-18) + gcd([0,4])", "10"},
                 {"isqrt(10**40 - 1)", "99999999999999999999"},
                 {"[bitlen(8), popcount(7), is_prime(97), is_prime(1), is_prime(-7)]", "[4,3,1,0,0]"},
                 {"divisors(36)", "[1,2,3,4,6,9,12,18,36]"},
                 {"[divisors(0), factors(1), factors(360)]", "[[],[],[2,2,2,3,3,5]]"},
                 {"factors(2**64 + 1)", "[274177,67280421310721]"},
                 {"factors(1000003**2 * 4099)", "[4099,1000003,1000003]"},
                 {"[sort([2,1,2]), unique([2,1,2])]", "[[1,2,2],[1,2]]"},
                 {"[put([1,2],0,5), put('ab',-1,'c')]", "[[5,2],'ac']"},
                 {"product([[1,2],[3,4]])", "[[1,3],[1,4],[2,3],[2,4]]"},
                 {"nim_sum([1,2,4,1])", "6"},
                 {"[fibonacci(i) for i in 0..7]", "[0,1,1,2,3,5,8,13]"},
                 {"factorial(21)", "51090942171709440000"}});
}

TEST(Expression, DivisorsAreThoseThatDivide) {
  Budget budget;
  for (int number = 1; number <= 600; ++number) {
    std::vector<Integer> expected;
    for (int divisor = 1; divisor <= number; ++divisor)
      if (number % divisor == 0) expected.emplace_back(divisor);
    EXPECT_EQ(divisors_of(number, budget), expected) << number;
  }
}

TEST(Expression, FaultsNameTheirCause) {
  const Cases faults{{"1 / 0", "division by zero"},
                     {"1 % 0", "division by zero"},
                     {"[1,2][0 - 1]", "negative"},
                     {"[1][1]", "out of range"},
                     {"2 ** -1", "negative exponent"},
                     {"1 << -1", "negative count"},
                     {"isqrt(-1)", "negative"},
                     {"min([])", "empty"},
                     {"[1] + 'a'", "cannot join"},
                     {"[[1]][0] - 1", "an integer is needed"},
                     {"'a' < [1]", "order"},
                     {"[a for (a,b) in [1]]", "a list of 2 entries"},
                     {"'a'[::0]", "step"}};
  for (const auto& fault : faults)
    EXPECT_THAT([&] { value_of(fault.first); }, ThrowsMessage<InputError>(HasSubstr(fault.second)))
        << fault.first;
}

TEST(Expression, HugeValuesAreRefusedBeforeTheyAreBuilt) {
  for (const char* text :
       {"1..10**15", "[0] * 10**15", "'a' * 10**15", "2 ** 10**15", "1 << 10**30", "product([1..99] * 9)"})
    EXPECT_THROW(value_of(text), LimitError) << text;
}

TEST(Expression, WhatCannotBeInterruptedIsRefusedWhereItWouldOutlastTheTime) {
  Budget budget({.seconds = 1});
  const auto evaluated = [&](const char* text) {
    const Budget::Question question(budget);
    return Interpreter(budget).value(parse_expression(make_source(text, "test")));
  };
  EXPECT_THROW(evaluated("is_prime(2**216091 - 1)"), LimitError);
  EXPECT_THROW(evaluated("gcd((1 << 10**7) - 1, (1 << 10**7) + 1)"), LimitError);
  EXPECT_EQ(evaluated("is_prime(2**216091 + 1)"), Datum(0));
  EXPECT_EQ(evaluated("is_prime(2**1279 - 1)"), Datum(1));
}

TEST(Expression, FactorsAreThoseOfTrialDivision) {
  for (const std::int64_t first : {1, 4093 * 4093 - 50, 4099 * 4099 - 50}) {
    for (std::int64_t number = first; number < first + 100; ++number) {
      Datum::List factors;
      std::int64_t rest = number;
      for (std::int64_t trial = 2; trial * trial <= rest; ++trial)
        for (; rest % trial == 0; rest /= trial) factors.emplace_back(trial);
      if (rest > 1) factors.emplace_back(rest);
      EXPECT_EQ(value_of("factors(" + std::to_string(number) + ")"), Datum(factors).to_string());
    }
  }
  EXPECT_EQ(value_of("factors(3**41 * 4093 * 4) == [2,2] + [3] * 41 + [4093]"), "1");
}

TEST(Expression, PrintsWithFewestParentheses) {
  const Scope scope{.variables = {"a", "b"}};
  for (const char* text :
       {"a % (a + b) / b", "a - (b - 1)", "(-a)**2", "-a**2", "(a < b) == 1", "a xor b & 1", "[1,2][a % 2]",
        "(a if b else 1) + 2", "sum(x for x in a[1::2] if x > 0)", "not (a or b)", "a[-1]"})
    EXPECT_EQ(to_text(parse_expression(make_source(text, "test"), scope)), text);
}

TEST(Expression, PrintedTextParsesToTheSameTree) {
  const Scope scope{.variables = {"a", "b"}};
  test::RandomRules random(1);
  for (int trial = 0; trial < 500; ++trial) {
    const std::string text =
        to_text(parse_expression(make_source(random.number(scope.variables, 4), "test"), scope));
    // The middle of a chained comparison is printed twice, and so binds fresh slots only on the next reading.
    const Expr once = parse_expression(make_source(text, "test"), scope);
    EXPECT_EQ(to_text(once), text);
    EXPECT_TRUE(same(once, parse_expression(make_source(to_text(once), "test"), scope))) << text;
  }
}

TEST(Literals, AreReadWithoutEvaluation) {
  EXPECT_EQ(Datum(read_literals(" 10^3, [(1, -2), 'a,b', [],],\r\n1e2")).to_string(),
            "[1000,[[1,-2],'a,b',[]],100]");
  for (const std::string& text :
       std::vector<std::string>{"", "1,", "[1", "[1)", "1 2", "1+1", "abc", "'a", std::string(9999, '[')})
    EXPECT_THROW(read_literals(text), InputError) << text;
}

}  // namespace
}  // namespace nimber::rules
