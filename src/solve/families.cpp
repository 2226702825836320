#include "solve/families.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "core/format.hpp"
#include "core/text.hpp"
#include "nimber/types/errors.hpp"

namespace nimber::solve {
namespace {

using Takes = std::vector<std::uint64_t>;
constexpr std::size_t kMostCodeDigits = 256;

/// The sieve of Eratosthenes over the odd numbers.
Takes primes_up_to(std::uint64_t limit) {
  if (limit < 2) return {};
  Takes primes{2};
  std::vector<bool> composite(limit / 2 + 1);
  for (std::uint64_t odd = 3; odd <= limit; odd += 2) {
    if (composite[odd / 2]) continue;
    primes.push_back(odd);
    if (odd > limit / odd) continue;
    for (std::uint64_t multiple = odd * odd; multiple <= limit; multiple += 2 * odd)
      composite[multiple / 2] = true;
  }
  return primes;
}

struct NamedSequence {
  std::string_view name;
  std::string_view one;
  std::string_view rule;
  /// Where it is far quicker than evaluating the rule.
  Takes (*generate)(std::uint64_t) = nullptr;
};

constexpr std::array<NamedSequence, 5> kSequences{{
    {"squares", "a square", "H(n-k*k) for k in 1..isqrt(n)"},
    {"triangular", "a triangular number", "H(n-k*(k+1)/2) for k in 1..isqrt(2*n)"},
    {"primes", "a prime", "H(n-p) for p in 2..n if is_prime(p)", primes_up_to},
    {"fibonacci", "a Fibonacci number", "H(n-fibonacci(i)) for i in 2..2*bitlen(n)+1"},
    {"factorials", "a factorial", "H(n-factorial(i)) for i in 1..bitlen(n)+1"},
}};

GameSource sequence_game(std::string_view name) {
  std::vector<std::string> names;
  for (const NamedSequence& sequence : kSequences) {
    names.emplace_back(sequence.name);
    if (sequence.name != lower_case(name)) continue;
    GameSource source{.rule_text = fmt::format("# Take {}.\nH(n) -> {}\n", sequence.one, sequence.rule)};
    if (sequence.generate != nullptr) source.shape = shapes::TakeSequence{sequence.generate};
    return source;
  }
  throw InputError(fmt::format("{} is no set of takes; give numbers such as 1,3,4 or 3..7, or one of {}",
                               quote(name), fmt::join(names, ", ")));
}

/// `1,3,4`, `3..7` or a mixture, with or without brackets around it.
struct TakeList {
  explicit TakeList(std::string_view text) {
    if (text.size() >= 2 &&
        ((text.front() == '[' && text.back() == ']') || (text.front() == '{' && text.back() == '}'))) {
      text = text.substr(1, text.size() - 2);
    }
    for (const std::string_view item : split(text, ',')) {
      Range range = Range::parse(item);
      if (range.first < 1)
        throw InputError(fmt::format("a move cannot take {}: each take is at least 1", range.first));
      if (range.first == range.last) {
        singles.push_back(range.first);
      } else {
        runs.push_back(fmt::format("{}..{}", range.first, range.last));
      }
    }
    if (!singles.empty()) runs.push_back(fmt::format("[{}]", fmt::join(singles, ",")));
  }

  std::vector<Integer> singles;
  /// Each range, and the list of the single numbers, in the rule language.
  std::vector<std::string> runs;
};

std::string digit_rules(std::size_t take, int digit) {
  const std::string rest = take == 0 ? "n" : fmt::format("n-{}", take);
  const std::string whole = take == 0 ? "n" : "(" + rest + ")";
  std::string text;
  if ((digit & 1) != 0) text += fmt::format("H(n) -> 0 if n == {}\n", take);
  if ((digit & 2) != 0) text += fmt::format("H(n) -> H({}) if n > {}\n", rest, take);
  if ((digit & 4) != 0) text += fmt::format("H(n) -> H(i) + H({}-i) for i in 1..{}/2\n", rest, whole);
  if ((digit & 8) != 0) {
    text += fmt::format("H(n) -> H(i) + H(j) + H({0}-i-j) for i in 1..{1}/3 for j in i..({0}-i)/2\n", rest,
                        whole);
  }
  return text;
}

GameSource coded_game(std::string_view code, int base, std::string_view family) {
  const auto parts = split_once(code, ".");
  if (!parts || parts->first.size() > 1 || parts->second.size() > kMostCodeDigits) {
    throw InputError(
        fmt::format("{} is no {} code; write one such as 0.77, with at most {} digits after the point",
                    quote(code), family, kMostCodeDigits));
  }
  const std::string digits = fmt::format("{:0>1}{}", parts->first, parts->second);
  std::string rules;
  for (std::size_t take = 0; take < digits.size(); ++take) {
    int digit = 0;
    if (std::from_chars(&digits[take], &digits[take] + 1, digit, base).ec != std::errc()) {
      throw InputError(fmt::format("{} in {} is no {} digit; use 0 to {:X}", quote(digits.substr(take, 1)),
                                   quote(code), family, base - 1));
    }
    if (take == 0 && (digit & 3) != 0) {
      throw InputError(
          fmt::format("{} would allow a move that changes nothing; start it with 0. or 4.", quote(code)));
    }
    rules += digit_rules(take, digit);
  }
  if (rules.empty()) rules = "H(n) -> 0 if n < 0\n";
  return {.rule_text = fmt::format("# The {} game {}.\n{}", family, code, rules)};
}

}  // namespace

GameSource subtraction_game(std::string_view takes) {
  if (takes.find_first_of("0123456789") == std::string_view::npos) return sequence_game(takes);
  std::string text = "# Take one of the listed amounts.\n";
  for (const std::string& run : TakeList(takes).runs)
    text += fmt::format("H(n) -> H(n-k) for k in {}\n", run);
  return {.rule_text = text};
}

GameSource all_but_game(std::string_view barred) {
  return {.rule_text = fmt::format(
              "# Take any amount but those listed.\nH(n) -> H(n-k) for k in 1..n if k not in {}\n",
              fmt::join(TakeList(barred).runs, " and k not in "))};
}

GameSource octal_game(std::string_view code) { return coded_game(code, 8, "octal"); }

GameSource hexadecimal_game(std::string_view code) { return coded_game(code, 16, "hexadecimal"); }

}  // namespace nimber::solve
