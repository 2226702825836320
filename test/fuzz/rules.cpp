/// A game's name or its rules, with their `judge` section, as far as the first moves and their values.
#include "fuzz/target.hpp"
#include "nimber/game.hpp"
#include "rules/parse.hpp"
#include "rules/print.hpp"
#include "solve/judge/contest.hpp"

namespace nimber::fuzz {
namespace {

void require_printable_expression(std::string_view text) {
  const auto reprinted = [](const std::string& expression) {
    return rules::to_text(
        rules::parse_expression(rules::make_source(expression, "expression"), {.variables = {"n", "a"}}));
  };
  const std::string printed = reprinted(std::string(text));
  // Printing spells out chained comparisons, which may take a long text past the limits on size.
  if (printed.size() < rules::kMaxBrackets) require_round_trip(printed, reprinted, printed);
}

void read_rules(std::string_view input) {
  if (is_accepted([&] { require_printable_expression(input); })) return;
  Game game(input, {}, tight_limits());
  is_accepted([&] { solve::judge::make_contest(game); });
  for (const Datum& argument : {Datum(4), Datum(Datum::List{1, 2}), Datum(std::string("ab"))}) {
    is_accepted([&] { game.solve({{game.component(std::vector(game.argument_names().size(), argument))}}); });
  }
}

std::vector<std::string> rule_seeds() {
  std::vector<std::string> seeds = game_texts();
  std::erase_if(seeds, [](const std::string& text) { return !is_accepted([&] { Game{text}; }); });
  seeds.insert(seeds.end(),
               {"octal:4.07", "hex:0.3F", "subtract:{1,3..7,1e2}", "subtract:primes", "allbut:4,9",
                "tartan:ruler,turnips", "cram", "not -n**2 < a[1:-1:2][0] <= 1e3 or n in 1..9 and ~n >> 1",
                "[x xor y for (x, y) in zip(a, 'ab') let z = n % 2 if z]",
                "misere\nparam k = 2\nrequire k > 0\nH(n) -> 2*H(n/k) + G([n]) if n > 1\nG(a) -> win",
                "loopy\nH(n) -> H((n+k) % 5) for k in [1,2]; stop H(n) if n == 0"});
  return seeds;
}

}  // namespace

Target rules_target() { return {"rules", read_rules, rule_seeds}; }

}  // namespace nimber::fuzz
