#include "rules/moves.hpp"

#include <algorithm>

#include "core/format.hpp"
#include "nimber/types/errors.hpp"
#include "rules/bind.hpp"

namespace nimber::rules {
namespace {

void append_choices(const Binder& binder, const std::vector<Datum>& variables, std::string& text) {
  for (const Binder& part : binder.parts) append_choices(part, variables, text);
  if (!binder.parts.empty() || binder.name == "_") return;
  text += fmt::format("{}{} = {}", text.empty() ? "" : ", ", binder.name,
                      variables[static_cast<std::size_t>(binder.slot)]);
}

}  // namespace

MoveLister::MoveLister(const Program& program, Budget& budget) : program_(program), interpreter_(budget) {
  require_bound(program);
}

bool MoveLister::wins_at_once(const Component& component) {
  const Kind& kind = program_.kinds[component.kind];
  return std::ranges::any_of(kind.rules, &Rule::wins) && !any_passes(kind.stops, false, component) &&
         any_passes(kind.rules, true, component);
}

bool MoveLister::for_each_move(const Component& component, const Visit& visit) {
  const Kind& kind = program_.kinds[component.kind];
  if (any_passes(kind.stops, false, component)) return true;
  const std::function<bool()> body = [this, &visit] {
    interpreter_.assign_terms(rule_->sum, terms_);
    if (!move_exists()) return true;
    visiting_ = true;
    const bool go_on = visit(terms_);
    visiting_ = false;
    return go_on;
  };
  return std::ranges::all_of(kind.rules,
                             [&](const Rule& rule) { return rule.wins || run(rule, component, body); });
}

std::string MoveLister::choices() const {
  std::string text;
  for (const Clause& clause : rule_->clauses)
    if (clause.form == Clause::Form::kFor) append_choices(clause.binder, interpreter_.variables, text);
  return text;
}

/// Runs `body` at each pass of a rule, and adds the component to the message of a fault in the rule.
bool MoveLister::run(const Rule& rule, const Component& component, const std::function<bool()>& body) {
  rule_ = &rule;
  visiting_ = false;
  std::ranges::copy(component.arguments, interpreter_.variables.begin());
  try {
    return interpreter_.for_each_pass(rule.clauses, body);
  } catch (const InputError& error) {
    if (visiting_) throw;
    throw InputError(
        fmt::format("{}\n  met among the moves of {}", error.what(), with_kind(program_, component)));
  }
}

bool MoveLister::any_passes(const std::vector<Rule>& rules, bool wins, const Component& component) {
  return std::ranges::any_of(rules, [&](const Rule& rule) {
    return rule.wins == wins && !run(rule, component, [] { return false; });
  });
}

bool MoveLister::move_exists() const {
  const auto negative = std::ranges::find_if(terms_, has_negative_argument, &Term::component);
  if (negative == terms_.end()) return true;
  if (terms_.size() == 1 && negative->copies == 1) return false;
  const std::string when = choices();
  fail(rule_->sum.front().place.through(rule_->sum.back().place),
       fmt::format("this sum holds {}, whose argument is negative{}{}",
                   with_kind(program_, negative->component), when.empty() ? "" : ", when ", when),
       "guard the move with `if`, or use half-open intervals, so that an empty part is never negative");
}

std::string with_kind(const Program& program, const Component& component) {
  constexpr std::size_t kLongest = 80;
  std::string arguments = fmt::format("{}", fmt::join(component.arguments, ","));
  if (arguments.size() > kLongest) arguments = fmt::format("{:.{}}...", arguments, kLongest);
  return fmt::format("{}({})", program.kinds[component.kind].name, arguments);
}

bool has_negative_argument(const Component& component) {
  return std::ranges::any_of(component.arguments, [](const Datum& argument) {
    return argument.is_integer() && argument.integer().sign() < 0;
  });
}

}  // namespace nimber::rules
