/// The classical games on a list of numbers: staircase Nim, the silver dollar game and Moore's Nim.
#include <algorithm>

#include "core/format.hpp"
#include "rules/ir.hpp"
#include "solve/classical/methods.hpp"
#include "theorems/classical/moore.hpp"
#include "theorems/classical/staircase.hpp"

namespace nimber::solve {
namespace {

using Numbers = std::vector<Integer>;

/// Nothing unless the component is a list of natural numbers.
std::optional<Numbers> numbers_of(const Component& component) {
  const Datum& list = component.arguments[0];
  if (!list.is_list() || !are_naturals(list.list())) return std::nullopt;
  Numbers numbers;
  for (const Datum& item : list.list()) numbers.push_back(item.integer());
  return numbers;
}

Move move_to_list(std::span<const Integer> numbers) {
  return {0, {{Component{0, {Datum(Datum::List(numbers.begin(), numbers.end()))}}}}};
}

/// A game that is a staircase in disguise.
class LineOfStairs : public CitedMethod {
 public:
  using CitedMethod::CitedMethod;

  std::optional<Evaluation> evaluate(const Component& component, Need /*need*/) override {
    std::optional<Numbers> numbers = numbers_of(component);
    if (!numbers) return std::nullopt;
    const std::vector<theorems::Stair> stairs = stairs_of(arranged(std::move(*numbers)));
    if (std::ranges::any_of(stairs, [](const auto& stair) { return stair.coins < 0; })) return std::nullopt;
    return cite(theorems::staircase_value(stairs));
  }

  bool moves_to(const Component& component, const Integer& target, const MoveVisitor& visitor) override {
    const Numbers numbers = arranged(numbers_of(component).value());
    theorems::staircase_moves_to(stairs_of(numbers), target, [&](std::size_t stair, const Integer& coins) {
      Numbers after = numbers;
      move_down(after, stair + 1, coins);
      return visitor(move_to_list(after));
    });
    return true;
  }

 private:
  /// The list as the rules read it.
  virtual Numbers arranged(Numbers numbers) const { return numbers; }
  /// The coins at a level from 1 to `height`.
  virtual std::size_t height(const Numbers& numbers) const = 0;
  virtual Integer coins_at(const Numbers& numbers, std::size_t level) const = 0;
  virtual void move_down(Numbers& numbers, std::size_t level, const Integer& coins) const = 0;

  std::vector<theorems::Stair> stairs_of(const Numbers& numbers) const {
    std::vector<theorems::Stair> stairs;
    for (std::size_t level = 1; level <= height(numbers); ++level) {
      stairs.push_back({coins_at(numbers, level), level % 2 == 1, level > 1 ? stairs.back().coins : 0});
    }
    return stairs;
  }
};

class StaircaseNimMethod : public LineOfStairs {
 public:
  explicit StaircaseNimMethod(Planner& planner)
      : LineOfStairs(planner, "the staircase theorem: the game is Nim on the odd stairs") {}

  std::optional<ProvedFormula> formula(bool outcomes) override {
    return cite_formula(fmt::format("nim_sum({}[1::2])", planner().ruleset().argument_names()[0]), outcomes);
  }

 private:
  std::size_t height(const Numbers& stairs) const override {
    return std::max<std::size_t>(stairs.size(), 1) - 1;
  }
  Integer coins_at(const Numbers& stairs, std::size_t level) const override { return stairs[level]; }
  void move_down(Numbers& stairs, std::size_t level, const Integer& coins) const override {
    stairs[level] -= coins;
    stairs[level - 1] += coins;
  }
};

/// The gaps are stairs that descend to the right.
class SilverDollarMethod : public LineOfStairs {
 public:
  explicit SilverDollarMethod(Planner& planner)
      : LineOfStairs(planner, "the staircase theorem: the game is Nim on every other gap from the right") {}

 private:
  Numbers arranged(Numbers cells) const override {
    std::ranges::sort(cells);
    cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
    return cells;
  }
  std::size_t height(const Numbers& cells) const override { return cells.size(); }
  Integer coins_at(const Numbers& cells, std::size_t level) const override {
    const std::size_t coin = cells.size() - level;
    return cells[coin] - (coin > 0 ? cells[coin - 1] : 0) - 1;
  }
  void move_down(Numbers& cells, std::size_t level, const Integer& coins) const override {
    cells[cells.size() - level] -= coins;
  }
};

class MooreMethod : public CitedMethod {
 public:
  MooreMethod(Planner& planner, Integer k)
      : CitedMethod(planner,
                    "Moore's theorem: the heaps lose if each binary place has a multiple of k + 1 ones"),
        k_(std::move(k)) {}

  std::optional<Evaluation> evaluate(const Component& component, Need /*need*/) override {
    const std::optional<Numbers> heaps = numbers_of(component);
    if (!heaps) return std::nullopt;
    return cite(theorems::moore_loses(*heaps, k_for(*heaps), budget()) ? std::optional<Integer>(0)
                                                                       : std::nullopt);
  }

  bool moves_to(const Component& component, const Integer& target, const MoveVisitor& visitor) override {
    if (!target.is_zero()) return false;
    const Numbers heaps = numbers_of(component).value();
    theorems::moore_winning_moves(heaps, k_for(heaps), budget(), [&](std::span<const Integer> after) {
      return visitor(move_to_list(after));
    });
    return true;
  }

  std::optional<ProvedFormula> formula(bool outcomes) override {
    if (!outcomes) return std::nullopt;
    const std::string unbalanced = fmt::format(
        "sum([sum([{0}_heap >> {0}_bit & 1 for {0}_heap in {0}]) % {1} for {0}_bit in 0..bitlen(sum({0}))])",
        planner().ruleset().argument_names()[0], k_ + 1);
    return cite_formula(unbalanced, outcomes);
  }

 private:
  std::size_t k_for(const Numbers& heaps) const {
    return static_cast<std::size_t>(std::min(k_, Integer(heaps.size() + 1)).small());
  }

  Integer k_;
};

}  // namespace

std::unique_ptr<Method> make_staircase_nim_method(Planner& planner) {
  return std::make_unique<StaircaseNimMethod>(planner);
}

std::unique_ptr<Method> make_silver_dollar_method(Planner& planner) {
  return std::make_unique<SilverDollarMethod>(planner);
}

std::unique_ptr<Method> make_moore_method(Planner& planner) {
  const Datum& k = planner.ruleset().rules()->parameters[0].value.value();
  return std::make_unique<MooreMethod>(planner, k.integer());
}

}  // namespace nimber::solve
