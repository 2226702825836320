/// A contest's input. A line of `===` stands between the game, as a name or as rules, and the input.
#include <sstream>

#include "core/text.hpp"
#include "fuzz/target.hpp"
#include "nimber/judge.hpp"

namespace nimber::fuzz {
namespace {

constexpr std::string_view kDivider = "\n===\n";

void read_contest(std::string_view input) {
  const auto [name, text] = split_once(input, kDivider).value_or(std::pair("nim", input));
  Game game(name, {}, tight_limits());
  std::istringstream in{std::string(text)};
  std::ostringstream out;
  judge(game, in, out);
}

std::vector<std::string> contest_seeds() {
  const std::vector<std::pair<std::string, std::string>> samples{
      {"nim", "2\n2\n1 1\n3\n1 2 123456789012345678901234567890\n"},
      {"nim",
       "\xEF\xBB\xBF"
       "1\r\n16\r\n1 22 333 4444 55555 666666 7777777 88888888 999999999 0 1 2 3 4 5 1e9\r\n"},
      {"range-nim", "3 1 2\n2 3 3\n"},
      {"set-nim", "2\n2 5\n3\n2 4 7\n"},
      {"graph", "4 3 2\n1 2\n2 3\n1 4\n1 2\n"},
      {"staircase-nim", "1 1\n3 2 1 3\n"},
      {"silver-dollar", "1\n1\n3 2 5 9\n"},
      {"kayles", "2\n1\n5\n2\n3 3\n"},
      {"cram", "1\n2\n2 3\n..#/...\n"},
      {"param k\nH(n) -> H(n-i) for i in 1..k\njudge\n  repeat until end\n    read k in 1..9, n\n"
       "    break if n == 0\n    read a[n][2], word s\n    let b = [x + y for (x, y) in a]\n"
       "    require len(s) > 0\n    repeat 2 as i\n      print s, i, ' ', value(sum(H(x) for x in b))",
       "2 1\n3 4 ab\n1 0\n"}};
  std::vector<std::string> seeds;
  for (const auto& [game, text] : samples) seeds.push_back(std::string(game).append(kDivider).append(text));
  return seeds;
}

}  // namespace

Target contest_target() { return {"contest", read_contest, contest_seeds}; }

}  // namespace nimber::fuzz
