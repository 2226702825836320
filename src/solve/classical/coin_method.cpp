/// The coin-turning games on a row.
#include <algorithm>
#include <array>

#include "core/format.hpp"
#include "solve/classical/methods.hpp"
#include "solve/game_source.hpp"
#include "solve/rulesets/factories.hpp"

namespace nimber::solve {
namespace {

/// Grunt: coin n is heap n - 1 of Grundy's game, whose kernel does the work.
class Grunt : public theorems::CoinRow {
 public:
  explicit Grunt(Budget& budget)
      : grundy_(make_rule_ruleset(find_game("grundy", {}).rule_text, "grundy", {}, budget), budget) {}

  std::optional<Integer> value(const Integer& coin) override {
    return grundy_.evaluate_exactly(Component::heap(std::max(coin - 1, Integer())), Need::kValue).value;
  }

  Integer option_bound(const Integer& coin) override {
    Integer bits;
    for (Integer earlier = 1; earlier < coin; ++earlier) bits |= value(earlier).value();
    return bits + 1;
  }

  bool turns_to(const Integer& coin, const Integer& target, const theorems::TurnVisitor& visit) override {
    for (Integer left = 2, right = coin - 1; left < right; ++left, --right) {
      grundy_.budget().tick(16);
      const bool on_target = (value(left).value() ^ value(right).value()) == target;
      if (on_target && !visit(std::array<Integer, 3>{1, left, right})) return false;
    }
    return true;
  }

 private:
  Planner grundy_;
};

std::unique_ptr<theorems::CoinRow> make_grunt(Budget& budget) { return std::make_unique<Grunt>(budget); }

constexpr std::array<CoinGame, 6> kCoinGames{{
    {"twins", "for {1} in 1..{0}-1", "[{1},{0}]", theorems::make_twins,
     "Bouton's theorem: coin n is a Nim heap of n - 1", "max({0} - 1, 0)"},
    {"mock-turtles", "for {2} in 0..{0}-1 for {1} in 0..max({2}-1,0)", "[k for k in [{1},{2},{0}] if k > 0]",
     theorems::make_mock_turtles, "the Mock Turtle theorem: the values are the odious numbers",
     "2*{0} - 1 - popcount({0} - 1) % 2 if {0} >= 1 else 0"},
    {"triplets", "for {2} in 1..{0}-1 for {1} in 1..{2}-1", "[{1},{2},{0}]", theorems::make_triplets,
     "the Mock Turtle theorem: from coin 3 on, the values are the odious numbers",
     "2*{0} - 5 - popcount({0} - 3) % 2 if {0} >= 3 else 0"},
    {"ruler", "for {1} in 1..{0}", "{1}..{0}", theorems::make_ruler,
     "the ruler theorem: a coin's value is the greatest power of 2 that divides its place", "{0} & -{0}"},
    {"turnips", "for {1} in 1..({0}-1)/2", "[{0}-2*{1},{0}-{1},{0}]", theorems::make_turnips,
     "the Turnips theorem: the lowest ternary digit 2 of n - 1 picks an odious number",
     "min([2*{0}_digit + 1 - popcount({0}_digit) % 2 for {0}_digit in 0..2*bitlen({0})/3 "
     "if {0} >= 1 and ({0} - 1) / 3**{0}_digit % 3 == 2] or [0])"},
    {"grunt", "for {1} in 1..({0}-2)/2", "[1,1+{1},{0}-{1},{0}]", make_grunt,
     "the values of Grundy's game, whose heap n - 1 is coin n", "", Status::kComputed},
}};

class CoinMethod : public CitedMethod {
 public:
  CoinMethod(const CoinGame& game, Planner& planner)
      : CitedMethod(planner, game.theorem, game.status), game_(game), row_(game.make_row(planner.budget())) {}

  std::optional<Evaluation> evaluate(const Component& head, Need /*need*/) override {
    if (!has_shape(head)) return std::nullopt;
    return cite(row_->value(size_at(head)));
  }

  bool moves_to(const Component& head, const Integer& target, const MoveVisitor& visitor) override {
    row_->turns_to(size_at(head), target,
                   [&](std::span<const Integer> coins) { return offer_heaps(visitor, coins); });
    return true;
  }

  std::optional<ProvedFormula> formula(bool outcomes) override {
    if (game_.formula.empty()) return std::nullopt;
    return cite_formula(fmt::format(fmt::runtime(game_.formula), planner().ruleset().argument_names()[0]),
                        outcomes);
  }

 private:
  const CoinGame& game_;
  std::unique_ptr<theorems::CoinRow> row_;
};

}  // namespace

std::span<const CoinGame> coin_games() { return kCoinGames; }

std::unique_ptr<Method> make_coin_method(const CoinGame& game, Planner& planner) {
  return std::make_unique<CoinMethod>(game, planner);
}

}  // namespace nimber::solve
