#include "export/classical_laws.hpp"

#include "core/format.hpp"
#include "rules/bind.hpp"
#include "rules/parse.hpp"
#include "solve/classical/tartan_rules.hpp"

namespace nimber::exporter {
namespace {

/// `text` has `{0}` for the argument at `index`, and its own names start with that.
rules::Expr about_argument(const rules::Program& program, std::size_t index, std::string_view text) {
  rules::Scope scope;
  for (const rules::Argument& argument : program.kinds[0].arguments) scope.variables.push_back(argument.name);
  return rules::parse_expression(
      rules::make_source(fmt::format(fmt::runtime(text), scope.variables[index]), "the theorem"), scope);
}

Law fibonacci_nim_law(const rules::Program& program) {
  return {{.reason = "Whinihan's theorem: a heap wins if its least Fibonacci part can be taken"},
          "fibonacci_nim_loses",
          {about_argument(program, 0, "{0}"), about_argument(program, 1, "{0}")}};
}

Law silver_dollar_law(const rules::Program& program) {
  const std::string gap = "{0}_a[{0}_i] - ({0}_a[{0}_i - 1] if {0}_i else 0) - 1";
  const std::string loop = " for {0}_a in [unique({0})] for {0}_i in 0..len({0}_a) - 1";
  return {{.reason = "the staircase theorem: the game is Nim on every other gap from the right",
           .formula = about_argument(program, 0, "nim_sum(" + gap + loop + " if (len({0}_a) - {0}_i) % 2)"),
           .domain = about_argument(program, 0, "all({0}_cell >= 1 for {0}_cell in {0})")}};
}

std::optional<Law> tartan_law(const rules::Program& program) {
  const auto factors = solve::tartan_factors(program);
  if (!factors) return std::nullopt;
  Law law{{.reason = "the tartan theorem: a coin's value is the nim product of its row's and its column's"},
          "nim_product"};
  for (const rules::Expr& factor : *factors) {
    const solve::CoinGame* known = solve::find_coin_game(factor);
    if (known == nullptr || known->formula.empty()) return std::nullopt;
    law.operands.push_back(about_argument(program, law.operands.size(), known->formula));
  }
  return law;
}

}  // namespace

std::optional<Law> classical_law(Game& game, const rules::Program& program, bool outcomes) {
  if (program.misere || program.loopy || program.kinds.size() != 1 ||
      !rules::unset_parameters(program).empty())
    return std::nullopt;
  if (outcomes)
    return solve::has_rules_of(game.planner(), "fibonacci-nim") ? std::optional(fibonacci_nim_law(program))
                                                                : std::nullopt;
  if (solve::has_rules_of(game.planner(), "silver-dollar")) return silver_dollar_law(program);
  return tartan_law(program);
}

}  // namespace nimber::exporter
