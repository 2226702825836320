#include "shapes/recognise.hpp"

#include <fmt/ranges.h>
#include <gtest/gtest.h>

#include "core/format.hpp"
#include "rules/bind.hpp"
#include "rules/parse.hpp"
#include "shapes/spellings.hpp"

namespace nimber::shapes {
namespace {

struct Describe {
  std::string operator()(std::monostate /*none*/) const { return "none"; }
  std::string operator()(const Window& window) const {
    return fmt::format("window {}..{}", window.least, window.most ? window.most->to_string() : "");
  }
  std::string operator()(const TakeSet& set) const {
    return fmt::format("set {}", fmt::join(set.takes, ","));
  }
  std::string operator()(const TakeSequence& sequence) const {
    return fmt::format("sequence {}", fmt::join(sequence.takes_up_to(16), ","));
  }
  std::string operator()(const AllBut& set) const {
    return fmt::format("all but {}", fmt::join(set.barred, ","));
  }
  std::string operator()(const TakeAndBreak& code) const {
    return fmt::format("code {:X}{}", fmt::join(code.digits, ""), code.unequal ? " unequal" : "");
  }
  std::string operator()(const NimWithSplit& nim) const {
    return fmt::format("nim with {} parts", nim.parts);
  }
  std::string operator()(const Rays& rays) const {
    std::string text = "rays";
    for (const auto& step : rays.steps) text += fmt::format(" {},{}", step[0], step[1]);
    return text;
  }
  std::string operator()(PaperCut /*paper*/) const { return "paper"; }
};

std::string shape_in_words(std::string_view text) {
  Budget budget;
  const rules::Program program = rules::bind(rules::parse_program(std::string(text)), {});
  return std::visit(Describe(), recognise(program, budget));
}

TEST(Recognise, FindsAShapeHoweverItIsSpelled) {
  for (const Spelling& spelling : kSpellings) {
    EXPECT_EQ(shape_in_words(spelling.rules), spelling.shape) << spelling.rules;
  }
}

TEST(Recognise, NeverLoopsOverAHugeRange) {
  EXPECT_EQ(shape_in_words("param L = 10**9, R = 10**30; H(n) -> H(n-k) for k in L..R"),
            "window 1000000000..1000000000000000000000000000000");
  EXPECT_EQ(shape_in_words("H(n) -> H(n-s) for s in [1,10**20]"), "set 1,100000000000000000000");
  EXPECT_EQ(shape_in_words("H(n) -> H(n-k) for k in 1..10**9 if k != 7"), "none");
  EXPECT_EQ(shape_in_words("H(n) -> H(n-k) for k in 1..10**9 if is_prime(k)"), "none");
  EXPECT_EQ(shape_in_words("H(n) -> H(i) + H(n-y-i) for y in 1..10**9 for i in 0..n-y"), "none");
}

TEST(Recognise, RefusesRulesThatDifferOnlyAtHugeSizes) {
  for (const char* text : {
           "H(n) -> H(n-k) for k in 1..2; H(n) -> H(0) if n == 3*10**15",
           "H(n) -> H(n-k) for k in 1..2 if n != 10**40",
           "H(n) -> H(m) for m in 0..n-1; stop H(n) if n == 10**12",
           "H(n) -> H(m) for m in 0..min(n-1,10**18)",
           "H(n) -> H(n-k*k) for k in 1..isqrt(n) if n < 10**15",
           "H(n) -> H(n-fibonacci(k)) for k in 1..bitlen(n)+40",
           "H(n) -> H(n-k*k) for k in 1..n/10**6+10**5",
           "H(n) -> H(n-k) for k in 1..isqrt(n)+10**9",
           "H(n) -> H(i) + H(n-i) for i in 1..n-1 if 2*i != n or n > 10**15",
           "H(n) -> H(i) + H(n-1-i) for i in 0..n-1 if i != 10**9 and n-1-i != 10**9",
           "W(a,b) -> W(a-k,b) for k in 1..a; W(a,b) -> W(a-k,b-k) for k in 1..min(a,b,10**12)",
       }) {
    EXPECT_EQ(shape_in_words(text), "none") << text;
  }
}

TEST(Recognise, RefusesRulesThatFailOrCycle) {
  for (const char* text : {
           "H(n) -> H(n-k) for k in 0..2",
           "H(n) -> H(i) + H(n-i) for i in 0..n/2",
           "H(n) -> H(i-1) + H(n-i-1) for i in 0..n-1",
           "H(n) -> H(n-k) for k in 1..n if 1/(k-10**12) < 5",
           "H(n) -> H(n-k) for k in 1..n if isqrt(10**12-k) >= 0",
           "H(n) -> H(n-k) for k in 1..3 let x = 1/(n-10**12)",
           "H(n) -> H(n-k*k) for a in 0..1 for k in 1..n+1/a if a > 0",
           "H(n) -> H(n-k*k) for k in 1..isqrt(n-1)+1",
           "H(n) -> H(n-k) for k in 1..n if any(d/2 for d in 2..k) and any(1/(d/2) for d in 0..k)",
           "H(n) -> H(n-k) for k in [1,'a']",
           "W(a,b) -> W(a-k,b) for k in 0..a",
           "param L; H(n) -> H(n-k) for k in L..5",
           "A(n) -> B(n-1); B(n) -> A(n-1)",
       }) {
    EXPECT_EQ(shape_in_words(text), "none") << text;
  }
}

}  // namespace
}  // namespace nimber::shapes
