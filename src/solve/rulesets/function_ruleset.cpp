#include "solve/rulesets/function_ruleset.hpp"

#include <ranges>

#include "core/format.hpp"
#include "nimber/state_solver.hpp"
#include "rules/literal_reader.hpp"
#include "solve/method.hpp"

namespace nimber::solve {
namespace {

class FunctionSearch final : public Method {
 public:
  FunctionSearch(Ruleset& ruleset, Budget& budget)
      : ruleset_(ruleset),
        solver_(std::bind_front(&FunctionSearch::list_moves, this),
                {.seconds = HUGE_VAL, .memory = budget.memory_left()}) {}

  std::string explain() override {
    return "The move function is called for each position that play can reach.";
  }

  std::optional<Evaluation> evaluate(const Component& component, Need /*need*/) override {
    try {
      return Evaluation{.value = solver_.value(component), .reason = "a search of the move function"};
    } catch (const CycleError<Component>& error) {
      std::string path;
      for (const Component& step : error.cycle()) path += ruleset_.format(step) + " -> ";
      throw InputError(fmt::format("the moves form a cycle, so play need not end: {}{}", path,
                                   ruleset_.format(error.cycle().front())));
    }
  }

 private:
  void list_moves(const Component& component, StateMoves<Component>& moves) {
    ruleset_.for_each_move(component, [&](const Move& move) {
      moves.to_sum(move.to | std::views::filter([](const Term& term) { return term.copies.is_odd(); }) |
                   std::views::transform(&Term::component));
      return true;
    });
  }

  Ruleset& ruleset_;
  StateSolver<Component> solver_;
};

class FunctionRuleset final : public Ruleset {
 public:
  FunctionRuleset(std::vector<std::string> names, Game::MoveFunction moves, Budget& budget)
      : names_(std::move(names)), moves_(std::move(moves)), budget_(budget) {}

  Component parse(std::string_view text) override { return at(rules::read_literals(text)); }
  std::string format(const Component& component) override {
    return fmt::format("{}", fmt::join(component.arguments, ","));
  }
  std::vector<std::string> argument_names() override { return names_; }

  Component at(std::vector<Datum> arguments) override {
    if (arguments.size() == names_.size()) return {0, std::move(arguments)};
    throw InputError(fmt::format("a component of this game has {} ({}), not {}",
                                 counted(names_.size(), "argument"), fmt::join(names_, ", "),
                                 arguments.size()));
  }

  bool for_each_move(const Component& component, const MoveVisitor& visitor) override {
    budget_.poll();
    for (Position& option : moves_(component)) {
      if (!visitor({.to = std::move(option)})) return false;
    }
    return true;
  }

  std::unique_ptr<Method> make_method(Planner& /*planner*/) override {
    return std::make_unique<FunctionSearch>(*this, budget_);
  }

 private:
  std::vector<std::string> names_;
  Game::MoveFunction moves_;
  Budget& budget_;
};

}  // namespace

std::unique_ptr<Ruleset> make_function_ruleset(std::vector<std::string> argument_names,
                                               Game::MoveFunction moves, Budget& budget) {
  return std::make_unique<FunctionRuleset>(std::move(argument_names), std::move(moves), budget);
}

}  // namespace nimber::solve
