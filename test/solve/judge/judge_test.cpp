#include "nimber/judge.hpp"

#include <gmock/gmock.h>

#include <random>
#include <sstream>

#include "core/format.hpp"

namespace nimber {
namespace {

using testing::HasSubstr;

/// The verdicts, or the message of a refusal.
std::string verdicts(const std::string& name, const std::string& input, const Parameters& parameters = {},
                     Options options = {}) {
  try {
    Game game(name, parameters, std::move(options));
    std::istringstream in(input);
    std::ostringstream out;
    judge(game, in, out);
    return out.str();
  } catch (const InputError& error) {
    return error.what();
  }
}

std::string nim_with(const std::string& format) { return "H(n) -> H(m) for m in 0..n-1\njudge\n" + format; }

TEST(Judge, AnswersTheFoundingFormats) {
  EXPECT_EQ(verdicts("nim", "2\n3\n1 2 3\n2\n5 4\n"), "No\nYes\n");
  EXPECT_EQ(verdicts("split3", "2\n7 8\n"), "w win\n");
  EXPECT_EQ(verdicts("split3", "3\n8 3 4\n"), "W win\n");
  EXPECT_EQ(verdicts("range-nim", "2 3 7\n4 15\n"), "Second\n");
  EXPECT_EQ(verdicts("wythoff", "3 5\n5 5\n"), "0\n1\n");
  EXPECT_EQ(verdicts("graph", "3 2 2\n1 2\n2 3\n1 3\n"), "lose\n");
  EXPECT_EQ(verdicts("set-nim", "3\n1 3 4\n2\n1e18 1\n"), "No\n");
  EXPECT_EQ(verdicts("paper", "3 3\n2 4\n1 9\n"), "LOSE\nWIN\nWIN\n");
}

TEST(Judge, HasADefaultFormatForEveryKindOfComponent) {
  EXPECT_EQ(verdicts("kayles", "3  2 5 5  1 1000000000000000000  0"), "Second\nFirst\nSecond\n");
  EXPECT_EQ(verdicts("P(x,y) -> P(x-1,y+1)", "2  1 3 9  2 3 0 1 1"), "First\nSecond\n");
  EXPECT_EQ(verdicts("A(a) -> A(a[1:]) if a", "2  1 3 7 7 7  1 0"), "First\nSecond\n");
  EXPECT_EQ(verdicts("A(a,k) -> A(a[1:],k) if len(a) > k", "1  1 [7,7,7],2"), "First\n");
  EXPECT_EQ(verdicts("cram", "2  1 2x3  1 2 2"), "First\nSecond\n");
  EXPECT_EQ(verdicts("loopy; H(n) -> H(n) if n == 5; H(n) -> H(0) if n == 1", "3 1 5 1 1 1 0"),
            "Draw\nFirst\nSecond\n");
  EXPECT_EQ(verdicts("param count; H(n) -> H(n-count)", "1 1 3", {{"count", 3}}), "First\n");
  EXPECT_EQ(verdicts("nim", "2  2 1 1  2 2 2", {}, {.misere = true}), "Yes\nNo\n");
}

TEST(Judge, ReadsNumbersOfAnySizeAndAnyLayout) {
  const std::string huge(1000, '9');
  EXPECT_EQ(verdicts("nim", fmt::format("2 4 {0} 5 {0} 5 2 18446744073709551616 0", huge)), "No\nYes\n");
  EXPECT_EQ(verdicts("nim", "\xEF\xBB\xBF\r\n1\r\n2\t010 1e1\r\n\x1A"), "No\n");
  EXPECT_EQ(verdicts("graph", "1e30 2 2  1e20 7  7 5000000000  1e20 7"), "win\n");
}

TEST(Judge, RunsEveryStatement) {
  EXPECT_EQ(verdicts(nim_with("  repeat until end as t\n    read n\n    break if n == 0\n    read a[n]\n"
                              "    print 'Case #', t, ': ',\n      value(sum(H(x) for x in a))\n"),
                     "2 1 2  1 5  0"),
            "Case #1: 3\nCase #2: 5\n");
  EXPECT_EQ(verdicts(nim_with("  read a[] in -9..9\n  require len(a) > 1\n  let b = sort(a)\n"
                              "  print loses(sum(H(b[i+1] - b[i]) for i in 0..len(b)-2))\n"),
                     "3 2 -2 0"),
            "1\n");
  EXPECT_EQ(verdicts(nim_with("  read n, word s[n]\n  let won = 0\n  repeat n as i\n"
                              "    let won = won + wins(3 * H(len(s[i-1]) - 1))\n  print won\n"),
                     "3 a bc 123"),
            "2\n");
}

TEST(Judge, RefusesBadInputWithItsLine) {
  EXPECT_EQ(verdicts("nim", "1\n2\n3 -1\n"),
            "line 3 of the input: entry 2 of `heaps` is -1, and must not be negative");
  EXPECT_THAT(verdicts("wythoff", "1 2\n3 five\n"),
              HasSubstr("line 2 of the input: `b`: 'five' is not a number"));
  EXPECT_THAT(verdicts("nim", "1\n5\n1 2\n\n"),
              HasSubstr("line 3 of the input: the input ends before entry 3 of `heaps`"));
  EXPECT_THAT(verdicts("nim", "1\n1\n1\n2\n"), HasSubstr("line 4 of the input: the input runs on with '2'"));
  EXPECT_THAT(verdicts("set-nim", "1e18 1"), HasSubstr("the input ends before entry 2 of `S`"));
  EXPECT_THAT(verdicts("nim", "1 1e30 1"), HasSubstr("more than any input holds"));
  EXPECT_THAT(verdicts("graph", "3 1 1\n1 4\n1\n"),
              HasSubstr("line 2 of the input: entry 1 of `arcs` is 4, and must be in 1..3"));
  EXPECT_THAT(verdicts("graph", "4 3 1\n1 2\n2 3\n3 2\n4\n"), HasSubstr("cycle, 2 -> 3 -> 2"));
  EXPECT_THAT(verdicts("range-nim", "1 7 3\n5\n"),
              HasSubstr("line 1 of the input: the game requires 1 <= L <= R, but L = 7, R = 3"));
  EXPECT_THAT(verdicts("set-nim", "2\n0 1\n1\n5\n"), HasSubstr("line 2 of the input: entry 1 of `S` is 0"));
  EXPECT_THAT(verdicts("range-nim", "", {{"L", 1}}), HasSubstr("`L` comes from the input"));
}

TEST(Judge, CountsLinesAcrossBlocks) {
  std::string input = "1\n100000\n";
  for (int i = 0; i < 99'999; ++i) input += "123456\n";
  EXPECT_THAT(verdicts("nim", input + "x"), HasSubstr("line 100002 of the input: entry 100,000"));
  EXPECT_THAT(verdicts("nim", input + std::string(200'000, '\n')), HasSubstr("line 100001 of the input"));
  EXPECT_EQ(verdicts("nim", input + "123456"), "No\n");
}

TEST(Judge, PointsAtFaultsInAFormat) {
  EXPECT_THAT(verdicts(nim_with("  reed n\n"), ""), HasSubstr(":3:3: expected `read`"));
  EXPECT_THAT(verdicts(nim_with("  read a[n]\n"), ""), HasSubstr("unknown name `n`"));
  EXPECT_THAT(verdicts(nim_with("  repeat 2\n    read n\n  print n\n"), ""), HasSubstr("unknown name `n`"));
  EXPECT_THAT(verdicts(nim_with("  repeat until end\n    print 1\n"), ""), HasSubstr("reads nothing"));
  EXPECT_THAT(verdicts(nim_with("  repeat 2\n  print 1\n"), ""), HasSubstr("has no lines"));
  EXPECT_THAT(verdicts(nim_with("  break if 1\n"), ""), HasSubstr("no loop to leave"));
  EXPECT_THAT(verdicts("param k\nH(n) -> H(n-k)\njudge\n  print wins(H(1))\n  read k\n", ""),
              HasSubstr("`k` is not set yet"));
  EXPECT_THAT(verdicts("param k\nH(n) -> H(n-k)\n", ""), HasSubstr("-p k=VALUE"));
  EXPECT_THAT(verdicts("param k, m = 2*k\nH(n) -> H(n-m)\njudge\n  read k\n  print m\n", "1"),
              HasSubstr("`m` has no value here"));
}

TEST(Judge, AFormatMayBeIndentedByNoBreakSpaces) {
  EXPECT_EQ(
      verdicts(nim_with("\u00A0 repeat 2\n\u00A0\n \u00A0 \u00A0read n\n    print value(H(n))\n"), "3 4"),
      "3\n4\n");
}

TEST(Judge, RefusesAFormatThatSpellsOutToAVastTree) {
  std::string chain = "n";
  for (int level = 0; level < 12; ++level) chain = fmt::format("(0 < {} < 2)", chain);
  std::string format = "  read n\n";
  for (int line = 0; line < 1000; ++line) format += fmt::format("  print {}\n", chain);
  EXPECT_THAT(verdicts(nim_with(format), "1"), HasSubstr("limited to 200000 names and operators"));
}

/// The shortcuts for changing parameters, against the planner of each game in turn.
TEST(Judge, ParametersMayChangeFromTestToTest) {
  std::mt19937 random(5);
  for (const std::string moves :
       {"H(n-k) for k in a..b", "H(n-k) for k in [a, b, 2*b]", "b * H(n/2) if n >= a",
        "H(n/(a+1)) + G(n%b) if n; G(n) -> 2 * H(n/2) + G(n-1) if n; G(n) -> win if n == a"}) {
    const std::string rules = fmt::format("param a, b\nH(n) -> {}\n", moves);
    std::string input;
    std::string expected;
    for (int test = 0; test < 40; ++test) {
      const Parameters parameters{{"a", 1 + random() % 4}, {"b", 1 + random() % 9}};
      const std::string heaps =
          fmt::format("{} {}", random() % 30, random() % (test % 8 == 0 ? 40'000 : 300));
      input += fmt::format("{} {} {}\n", parameters.at("a"), parameters.at("b"), heaps);
      Game game(rules, parameters);
      expected += fmt::format("{}\n", *game.solve(game.parse(heaps)).value);
    }
    const std::string format =
        "judge\n  repeat until end\n    read a, b, c[2]\n    print value(sum(H(x) for x in c))\n";
    EXPECT_EQ(verdicts(rules + format, input), expected) << moves;
  }
}

/// `len(arcs)` in the format keeps the second game off the path for token games.
TEST(Judge, ATokenGameAgreesWithItsRules) {
  const std::string rules =
      "param e\nT(v) -> T(p[1]) for p in e if v == p[0]\njudge\n  read e[40][2], t[3]\n";
  std::mt19937 random(6);
  for (int round = 0; round < 30; ++round) {
    const auto vertex = [&](unsigned index) {
      return index % 3 == 0 && round % 2 == 0 ? index * 1'000'000'000ULL : index;
    };
    std::string input;
    for (int arc = 0; arc < 40; ++arc) {
      const unsigned from = 1 + random() % 15;
      input += fmt::format("{} {}\n", vertex(from), vertex(random() % from));
    }
    for (int token = 0; token < 3; ++token) input += fmt::format("{} ", vertex(random() % 18));
    const std::string value = verdicts(rules + "  print value(sum(T(v) for v in t))\n", input);
    EXPECT_THAT(value, testing::MatchesRegex("[0-9]+\n"));
    EXPECT_EQ(value, verdicts(rules + "  print value(sum(T(v) for v in t)) + 0 * len(e)\n", input));
  }
}

}  // namespace
}  // namespace nimber
