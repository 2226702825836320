#include "solve/planner.hpp"

#include <algorithm>
#include <utility>

#include "core/format.hpp"
#include "nimber/types/errors.hpp"
#include "shapes/recognise.hpp"
#include "solve/methods/factories.hpp"

namespace nimber::solve {
namespace {

/// How long computing may go on before a pattern is looked for.
constexpr double kTrialSeconds = 3;
constexpr double kHugeTrialSeconds = 0.5;
/// A search that is on course to end gets this many times as long.
constexpr double kTrialStretch = 3;
/// Up to this magnitude a value is computed although a theorem gives the outcome.
constexpr double kWorthAValue = 1e8;
/// By default, how long computing goes on at a magnitude past all hope, once a conjecture is known.
constexpr double kHopelessMagnitude = 1e14;
constexpr double kHopelessSeconds = 3;

double datum_magnitude(const Datum& datum) {
  if (datum.is_integer()) return std::abs(datum.integer().to_double()) + 1;
  if (datum.is_string()) return 1;
  double product = 1;
  for (const Datum& item : datum.list()) product *= datum_magnitude(item);
  return product;
}

bool meets(const Evaluation& evaluation, Need need) {
  return need == Need::kOutcome || evaluation.value || evaluation.wins_at_once;
}

std::string conjecture_text(const Evaluation& conjecture) {
  const std::string claim = conjecture.value ? fmt::format("has value {}", *conjecture.value) : "is a win";
  return fmt::format("A conjecture says that it {}: {}.\nPass --guess to accept a conjecture.", claim,
                     conjecture.reason);
}

}  // namespace

double magnitude(const Component& component) {
  double product = 1;
  for (const Datum& argument : component.arguments) product *= datum_magnitude(argument);
  return std::min(product, 1e300);
}

std::unique_ptr<SumMethod> Ruleset::make_loopy_method(Planner& /*planner*/) {
  throw std::logic_error("a ruleset that says it is loopy must supply a method for that");
}

Planner::Planner(std::unique_ptr<Ruleset> ruleset, Budget& budget, std::optional<shapes::Shape> shape)
    : ruleset_(std::move(ruleset)), budget_(budget), shape_(std::move(shape)) {}

const shapes::Shape& Planner::shape() {
  if (!shape_) {
    const rules::Program* rules = ruleset_->rules();
    shape_ = rules != nullptr ? shapes::recognise(*rules, budget_) : shapes::Shape();
  }
  return *shape_;
}

SumMethod* Planner::sum_method() {
  if (sum_method_) return sum_method_.get();
  if (ruleset_->is_loopy()) {
    sum_method_ = ruleset_->make_loopy_method(*this);
  } else if (is_misere()) {
    sum_method_ = make_misere_method(*this);
  }
  return sum_method_.get();
}

Planner::Methods Planner::exact_methods() {
  if (!methods_.empty()) return methods_;
  std::vector<std::unique_ptr<Method>> methods;
  const auto add = [&](std::unique_ptr<Method> method) {
    if (method) methods.push_back(std::move(method));
  };
  add(make_theorem_method(*this));
  add(make_classical_method(*this));
  closed_forms_ = methods.size();
  add(make_split_method(*this));
  add(make_kernel_method(*this));
  add(ruleset_->make_method(*this));
  return methods_ = std::move(methods);
}

Method* Planner::pattern_method() {
  if (!pattern_) pattern_ = make_pattern_method(*this);
  return pattern_->get();
}

std::optional<Planner::Evaluated> Planner::ask(Methods methods, const Component& component, Need need) {
  for (const auto& method : methods) {
    std::optional<Evaluation> evaluation = method->evaluate(component, need);
    if (evaluation && meets(*evaluation, need)) return Evaluated{std::move(*evaluation), method.get()};
  }
  return std::nullopt;
}

Planner::Evaluated Planner::evaluate_exactly(const Component& component, Need need) {
  if (auto evaluated = ask(exact_methods(), component, need)) return std::move(*evaluated);
  throw LimitError(fmt::format("no method reaches the value of {}", quote(ruleset_->format(component))));
}

Planner::Evaluated Planner::evaluate(const Component& component, Need need, Need wish) {
  const Methods methods = exact_methods();
  if (auto cited = ask(methods.first(closed_forms_), component, need)) {
    if (meets(*cited, wish) || magnitude(component) > kWorthAValue) return std::move(*cited);
    return attempt(component, wish, kTrialSeconds).value_or(std::move(*cited));
  }
  if (ruleset_->rules() == nullptr) return evaluate_exactly(component, wish);

  // A kernel's table either reaches a component or is refused, so below huge it gets most of the time.
  const bool has_kernel = methods.size() > closed_forms_ + 1;
  const double seconds = magnitude(component) > kHugeMagnitude ? kHugeTrialSeconds
                         : has_kernel                          ? HUGE_VAL
                                                               : kTrialSeconds;
  if (auto computed = attempt(component, wish, seconds)) return std::move(*computed);
  std::optional<Evaluated> patterned = ask_pattern(component, need, wish);
  if (patterned && (patterned->status != Status::kConjectured || budget_.options().guess)) {
    return std::move(*patterned);
  }
  return last_resort(component, need, wish, patterned);
}

Planner::Evaluated Planner::evaluate_option(Method& method, const Component& component, Need need) {
  // What the first method knows needs no plan, and so no look at the clock.
  const Methods first = exact_methods().first(1);
  std::optional<Evaluated> known = &method == first[0].get() ? ask(first, component, need) : std::nullopt;
  return known ? std::move(*known) : evaluate(component, need);
}

std::optional<Planner::Evaluated> Planner::evaluate_briefly(const Component& component) {
  const Methods methods = exact_methods();
  if (auto cited = ask(methods.first(closed_forms_), component, Need::kOutcome)) return cited;
  return attempt(component, Need::kValue, kHugeTrialSeconds);
}

/// Once an attempt has run out, components nearly as large are spared one.
std::optional<Planner::Evaluated> Planner::attempt(const Component& component, Need need, double seconds) {
  const double size = magnitude(component);
  if (size >= too_large_) return std::nullopt;
  try {
    const Methods computing = exact_methods().subspan(closed_forms_);
    const double longest = 0.75 * budget_.seconds_left();
    // A kernel may meet a period at any moment, so its pace says nothing.
    if (computing.size() > 1) {
      const Budget::Slice slice(budget_, std::min(seconds, longest));
      return ask(computing, component, need);
    }
    const Budget::Trial trial(budget_, seconds, std::min(kTrialStretch * seconds, longest));
    return ask(computing, component, need);
  } catch (const LimitError&) {
    too_large_ = std::min(size / 4, kHugeMagnitude);
  }
  return std::nullopt;
}

std::optional<Planner::Evaluated> Planner::ask_pattern(const Component& component, Need need, Need wish) {
  if (pattern_method() == nullptr) return std::nullopt;
  try {
    const Budget::Slice slice(budget_, 0.75 * budget_.seconds_left());
    const Methods pattern(&*pattern_, 1);
    std::optional<Evaluated> wished = ask(pattern, component, wish);
    if (wish == need || (wished && (wished->status != Status::kConjectured || budget_.options().guess))) {
      return wished;
    }
    return ask(pattern, component, need);
  } catch (const LimitError&) {
    return std::nullopt;
  }
}

Planner::Evaluated Planner::last_resort(const Component& component, Need need, Need wish,
                                        const std::optional<Evaluated>& conjecture) {
  const bool hopeless = conjecture && !budget_.options().seconds && magnitude(component) > kHopelessMagnitude;
  // What the search for a pattern counted says nothing of this component.
  budget_.report(nullptr, 0);
  const Budget::Slice whole(budget_, hopeless ? kHopelessSeconds : HUGE_VAL);
  try {
    try {
      const Budget::Slice part(budget_, wish == need ? HUGE_VAL : 0.75 * budget_.seconds_left());
      return evaluate_exactly(component, wish);
    } catch (const LimitError&) {
      if (wish == need) throw;
    }
    return evaluate_exactly(component, need);
  } catch (const LimitError& limit) {
    throw LimitError(fmt::format("{} is not answered: {}{}", quote(ruleset_->format(component)), limit.what(),
                                 conjecture ? ".\n" + conjecture_text(*conjecture) : ""));
  }
}

}  // namespace nimber::solve
