#include "nimber/export.hpp"

#include <gmock/gmock.h>

#include <map>
#include <random>
#include <sstream>

#include "export/exported_programs.hpp"
#include "nimber/catalogue.hpp"
#include "nimber/judge.hpp"
#include "rules/ir.hpp"
#include "solve/planner.hpp"

namespace nimber {
namespace {

struct Trial {
  std::string game;
  /// Each is answered as `judge` answers it. None for small ones in the default format.
  std::vector<std::string> inputs;
  /// Each is bad, or past the export's reach.
  std::vector<std::string> refused;
  double search_seconds = 0;
};

std::string small_default_input(Game& game) {
  std::mt19937 random(7);
  const std::vector<rules::Argument>& arguments = game.planner().ruleset().rules()->kinds[0].arguments;
  const unsigned span = game.is_misere() || arguments.size() > 1 ? 8 : 30;
  std::string input = "40\n";
  for (int test = 0; test < 40; ++test) {
    input += fmt::format("{} ", 1 + test % 2);
    for (std::size_t i = 0; i < (1 + test % 2) * arguments.size(); ++i) {
      const bool is_list = arguments[i % arguments.size()].type == rules::Type::kSequence;
      input += is_list ? fmt::format("3 {} {} {} ", random() % 3, random() % 3, random() % 4)
                       : fmt::format("{} ", 1 + random() % span);
    }
  }
  return input;
}

std::string all_pairs(int last) {
  std::string input;
  for (int i = 0; i < last * last; ++i) input += fmt::format("{} {}\n", 1 + i / last, 1 + i % last);
  return input;
}

/// In the default format, each pair under `end` alone.
std::string lone_pairs(int end) {
  std::string input = std::to_string(end * end);
  for (int i = 0; i < end * end; ++i) input += fmt::format("\n1 {} {}", i / end, i % end);
  return input;
}

std::vector<Trial> catalogue_trials() {
  const std::string big = "999999999999999999";
  std::map<std::string, Trial> known{
      {"nim",
       {"",
        {"\xEF\xBB\xBF"
         "2\r\n2 1 1\r\n2 " +
         big + " 5"},
        {"1 1 -1", "1 2 1", "1 1 1 1", "1 1 x", "1 1 " + big + big + big},
        5}},
      {"split3", {"", {"3 8 3 4", "2 7 8", "2 " + big + " " + big}, {}, 5}},
      {"range-nim", {"", {"2 3 7 4 15", "2 3 1000000000 4 " + big}, {"1 7 3 5", "1 0 3 5"}}},
      {"wythoff", {"", {all_pairs(12), "7778742048 12586269024 7778742049 12586269025 1 " + big}, {}, 5}},
      {"graph", {"", {"3 2 2 1 2 2 3 1 3", "4 3 1 1 2 1 3 2 3 1"}, {"3 2 1 1 2 2 1 3", "2 1 1 1 3 1"}}},
      {"set-nim",
       {"",
        {"3 1 3 4 2 1000000000000000000 1", "3 2 19 70 1 " + big, "0 1 " + big, "1 " + big + " 1 9"},
        {"1 0 1 1"}}},
      {"paper", {"", {all_pairs(14), big + " 2 10 " + big}}},
      {"kayles", {"", {"3 1 " + big + " 2 70 82 2 71 83"}, {}, 5}},
      {"grundy", {"", {}, {"1 1 " + big}}},
      {"fibonacci-nim",
       {"", {lone_pairs(40), "3  1 " + big + " 9  1 679891637638612258 679891637638612257  2 9 2 7 3"}}},
      {"silver-dollar",
       {"",
        {"4  1 3 2 5 " + big + "  2 2 3 7 1 4  1 3 5 2 4  1 0",
         "1 2 1 " + big + " 2 1 1000000000000000000"}}},
      {"rugs", {"", {lone_pairs(9), "1 1 " + big + " 576460752303423488"}}},
      {"subtract:TAKES", {"subtract:fibonacci"}},
      {"allbut:TAKES", {"allbut:2,4", {"2 1 " + big + " 2 7 11"}, {}, 5}},
      {"octal:CODE", {"octal:4.304"}},
      {"hex:CODE", {"hex:0.3F"}},
      {"tartan:GAME,GAME", {"tartan:ruler,twins"}},
  };
  std::vector<Trial> trials;
  for (const CatalogueEntry& entry : catalogue()) {
    Trial trial = known[entry.name];
    if (trial.game.empty()) trial.game = entry.name;
    if (!trial.game.ends_with(":FILE") && !Game(trial.game).rule_text().empty()) trials.push_back(trial);
  }
  return trials;
}

/// One for each engine, and names, strings and operators that C++ would take otherwise.
std::vector<Trial> rule_trials() {
  const std::string print_values = "\njudge\n  repeat until end\n    read x, y\n    print value(Coin(x, y))";
  const std::string far_pairs = " 0 5  300 70000  999999999999999999 123456789012345678";
  return {
      {Game("turning-corners").rule_text() + print_values,
       {all_pairs(20) + far_pairs},
       {"1 36893488147419103232"}},
      {Game("tartan:turnips,mock-turtles").rule_text() + print_values, {all_pairs(12) + far_pairs}},
      {"Loop(n) -> Row(n-k) for k in 1..2; Row(n) -> (n%3) * Row(n/3) + sum(Loop(i) for i in 2..n/4) if n; "
       "stop Row(n) if n == 9; Row(n) -> win if n == 7"},
      {"H(n) -> H(n-1) if n % 9; H(n) -> H(n-2)", {"1 1 200001"}, {}},
      {"Q(a,b) -> Q(a-k,b) for k in 1..a; Q(a,b) -> Q(a-k,b-2*k) for k in 1..a", {}, {"1 1 100000 100000"}},
      {"H(n) -> H(n+1) if n < 5; H(n) -> H(3) if n == 5", {"1 1 6"}, {"1 1 0"}},
      {"misere; H(n) -> H(n-k) for k in [1,3,4]", {"3 1 1000000 2 1 1 3 4 5 999"}},
      {"misere; H(n) -> H(i) + H(n-1-i) for i in 0..n-1; H(n) -> win if n == 0"},
      {"loopy; H(n) -> H(k) for k in [n/2, 3*n % 31] if n > 1"},
      {"main(int, EOF) -> main(int - steps, std) for steps in 1..2 let std = (EOF + int) % 3 let errno = 0"},
      {"# \\\n# ?\?/\nparam w, k = len(w[0]) - 1\nW(u) -> W(v[-k:]) for v in w if v[:k] == u\nloopy\njudge\n"
       "  repeat until end as t\n    read word w[]\n    break if not w\n"
       "    print '\"?\?/%s', t, [wins(W(v[1:])) - loses(W(v[1:])) for v in w], draws(W('ab')), w",
       {"3 abc bcd cda  2 aba bab  1 \xC3\xA9xy  0"}},
      {"H(n) -> 0 if n\njudge\n  repeat until end\n    read a in -99.., b in -99..\n    let c = [a, b, 3]\n"
       "    print [a / (b or 7), a % (b or 7), -7 / 2, a >> 1, a << 3, 1 << 70, ~a xor b & 5 | 2, (a < b) + "
       "(a < 0) == 2,\n"
       "      a and b, not a, a ** 3, isqrt(a*a*10**30), gcd(a, b, 12), bitlen(a), popcount(b), is_prime(a), "
       "abs(b),\n"
       "      min(a, b), max(c), sum(c), any(c), all(x > 0 for x in c), sort(c), unique(c + c), c * 2, "
       "c[::-1], c[a:b],\n"
       "      put(c, -1, 'x'), zip(c, 'pq'), product([c, [0, 1]])[1], divisors(abs(a)), factors(abs(b)), "
       "nim_sum(c),\n"
       "      a in c[1:], a in 0..b, 'q' in 'pqr', c < [a, 0], [x + y for (x, y) in zip(c, c[1:])], a..b, "
       "10**25 + a,\n"
       "      fibonacci(abs(a)), factorial(abs(b) % 9), 'y' if a else 0, value(3 * H(abs(a)))]",
       {"0 0  -7 2  7 -2  12 18  -5 -9  1 3"}},
  };
}

TEST(Export, CompilesAndAnswersAsJudgeDoes) {
  std::vector<Trial> trials = catalogue_trials();
  std::ranges::copy(rule_trials(), std::back_inserter(trials));
  std::vector<Game> games;
  std::vector<std::string> sources;
  for (const Trial& trial : trials) {
    sources.push_back(export_cpp(games.emplace_back(trial.game), trial.search_seconds));
  }
  const ExportedPrograms programs(sources);
  ASSERT_TRUE(programs.compiled());
  for (std::size_t i = 0; i < trials.size(); ++i) {
    if (trials[i].inputs.empty()) trials[i].inputs.push_back(small_default_input(games[i]));
    for (const std::string& input : trials[i].inputs) {
      std::istringstream in(input);
      std::ostringstream expected;
      judge(games[i], in, expected);
      EXPECT_EQ(programs.run(i, input), expected.str()) << trials[i].game << " on " << input;
    }
    for (const std::string& input : trials[i].refused)
      EXPECT_EQ(programs.run(i, input), std::nullopt) << trials[i].game << " on " << input;
  }
}

TEST(Export, SaysHowItIsKnownAndKeepsAConjectureForGuess) {
  const std::string rules = "H(n) -> H(n-d) for d in divisors(n)\njudge\n  read n\n  print value(H(n))";
  std::string notices;
  Game careful(rules, {}, {.on_notice = [&](std::string_view remark) { notices += remark; }});
  EXPECT_THAT(export_cpp(careful, 30), testing::AllOf(testing::HasSubstr("// Computed"),
                                                      testing::Not(testing::HasSubstr("CONJECTURED"))));
  EXPECT_THAT(notices, testing::HasSubstr("--guess"));
  Game bold(rules, {}, {.guess = true});
  EXPECT_THAT(export_cpp(bold, 30), testing::HasSubstr("// CONJECTURED"));
}

TEST(Export, RefusesWhatItCannotWrite) {
  Game board("cram");
  EXPECT_THROW(export_cpp(board), InputError);
  Game long_list("param c; H(n) -> H(c[n]) if n", {{"c", parse_datum("[i/2 for i in 0..30000]")}});
  EXPECT_THROW(export_cpp(long_list, 0), InputError);
}

}  // namespace
}  // namespace nimber
