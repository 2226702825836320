/// Picks, for each question about one game, the best method that answers it.
///
/// Theorems come first, then kernels, then the ruleset's own search. A position too large for
/// those goes to a pattern. Callers open a `Budget::Question` first.
#pragma once

#include <cmath>
#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/budget.hpp"
#include "shapes/shape.hpp"
#include "solve/method.hpp"
#include "solve/ruleset.hpp"

namespace nimber::solve {

class Planner {
 public:
  /// The budget must outlive the planner. A `shape` that is given is not looked for in the rules.
  Planner(std::unique_ptr<Ruleset> ruleset, Budget& budget, std::optional<shapes::Shape> shape = {});

  Ruleset& ruleset() { return *ruleset_; }
  Budget& budget() { return budget_; }
  /// The shape of the first kind's moves, whatever the play convention.
  const shapes::Shape& shape();
  /// By the options or by the rules.
  bool is_misere() { return budget_.options().misere || ruleset_->is_misere(); }
  /// The method for whole sums where values do not add by xor; else null.
  SumMethod* sum_method();

  /// The methods for normal play that compute or cite, best first: all but the pattern.
  std::span<const std::unique_ptr<Method>> exact_methods();
  /// Null for a game that can have no pattern.
  Method* pattern_method();

  struct Evaluated : Evaluation {
    Method* method = nullptr;
  };
  /// One component in normal play, by any method. Throws `LimitError` where none answers.
  Evaluated evaluate(const Component& component, Need need) { return evaluate(component, need, need); }
  /// The value where it is within reach, and else the outcome.
  Evaluated evaluate_fully(const Component& component) {
    return evaluate(component, Need::kOutcome, Need::kValue);
  }
  /// Part of an option of a component that `method` has evaluated, and so likely to be at hand.
  Evaluated evaluate_option(Method& method, const Component& component, Need need);
  /// Nothing unless a theorem or a moment's computing answers.
  std::optional<Evaluated> evaluate_briefly(const Component& component);
  /// Without patterns: for those who guess patterns or test them.
  Evaluated evaluate_exactly(const Component& component, Need need);

 private:
  using Methods = std::span<const std::unique_ptr<Method>>;

  static std::optional<Evaluated> ask(Methods methods, const Component& component, Need need);
  Evaluated evaluate(const Component& component, Need need, Need wish);
  std::optional<Evaluated> attempt(const Component& component, Need need, double seconds);
  std::optional<Evaluated> ask_pattern(const Component& component, Need need, Need wish);
  Evaluated last_resort(const Component& component, Need need, Need wish,
                        const std::optional<Evaluated>& conjecture);

  std::unique_ptr<Ruleset> ruleset_;
  Budget& budget_;
  std::optional<shapes::Shape> shape_;
  std::vector<std::unique_ptr<Method>> methods_;
  std::size_t closed_forms_ = 0;  // How many of the first methods answer without computing.
  std::optional<std::unique_ptr<Method>> pattern_;
  std::unique_ptr<SumMethod> sum_method_;
  double too_large_ = HUGE_VAL;  // The least magnitude at which an attempt ran out.
};

/// A rough measure of how much lies below a component: the product of its numbers, each plus one.
double magnitude(const Component& component);

/// Past this magnitude, a table that reaches a component is unlikely to fit.
inline constexpr double kHugeMagnitude = 1e10;

}  // namespace nimber::solve
