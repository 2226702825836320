#include "solve/patterns/cited.hpp"

#include <algorithm>

#include "core/format.hpp"
#include "nimber/types/errors.hpp"
#include "pattern/periodic.hpp"
#include "solve/misere/heap_quotient.hpp"
#include "solve/patterns/finding.hpp"
#include "solve/tables.hpp"

namespace nimber::solve {
namespace {

/// The time for a period's proof where the user named no limit, and where a formula is known already.
constexpr double kPeriodSeconds = 20;
constexpr double kSparePeriodSeconds = 0.5;
/// A misère quotient that outgrows these seldom has a period.
constexpr std::size_t kLargestCitedQuotient = 1000;
constexpr double kCitedQuotientSeconds = 1;

std::optional<ProvedFormula> cited_formula(Planner& planner, bool outcomes) {
  for (const auto& method : planner.exact_methods()) {
    if (auto proved = method->formula(outcomes)) return proved;
  }
  return std::nullopt;
}

std::optional<ProvedPeriod> cited_period(Planner& planner, const PatternRequest& request) {
  for (const auto& method : planner.exact_methods()) {
    if (auto proved = method->period({request.outcomes, request.limit, request.checkpoint})) return proved;
  }
  return std::nullopt;
}

Period with_values(Planner& planner, const ProvedPeriod& proved, bool outcomes) {
  Period period{proved.preperiod, proved.period, proved.saltus, {}};
  const Integer count = proved.preperiod + proved.period;
  if (count > Period::kMaxValues) return period;
  const Table table =
      make_table(planner, {.ranges = {{0, count - 1}}, .outcomes = outcomes}, Patterns::kBarred);
  for (std::size_t heap = 0; heap < table.size(); ++heap)
    period.values.push_back(as_target(table[heap], outcomes));
  return period;
}

double period_seconds(const Budget& budget, const PatternRequest& request, bool has_formula) {
  const bool is_asked_for = request.limit || budget.options().seconds || !request.checkpoint.empty();
  const double most = has_formula ? kSparePeriodSeconds : is_asked_for ? HUGE_VAL : kPeriodSeconds;
  const double left = budget.seconds_left();
  return std::min(most, std::max(0.75 * left, left - kPeriodSeconds));
}

/// The outcomes repeat with the quotient's elements, and perhaps sooner. Its period says nothing of values.
void cite_quotient(Pattern& cited, Planner& planner, const PatternRequest& request) {
  if (!request.outcomes || planner.ruleset().is_loopy() || !misere::Reach::of(planner.shape())) return;
  Budget& budget = planner.budget();
  ComponentForms components(planner.ruleset(), budget);
  HeapQuotient quotient(planner, components, kLargestCitedQuotient);
  try {
    const Budget::Slice slice(budget, std::min(kCitedQuotientSeconds, budget.seconds_left() / 2));
    quotient.grow(request.limit ? std::optional<Integer>(*request.limit - 1) : std::nullopt);
  } catch (const LimitError&) {
    budget.poll();
  }
  if (!quotient.period()) return;
  // Over so many heaps, the least period of the list is that of the whole sequence (Fine and Wilf).
  std::vector<std::int64_t> outcomes(4 * (quotient.period()->start + quotient.period()->length) + 8);
  for (std::size_t heap = 0; heap < outcomes.size(); ++heap)
    outcomes[heap] = quotient.monoid().is_loss(*quotient.element(heap)) ? 0 : 1;
  cited.period = pattern::guess_period(outcomes);
  cited.status = Status::kProved;
  cited.reason = quotient.reason();
  spell_period(cited, budget);
}

}  // namespace

Pattern cite_pattern(Planner& planner, const PatternRequest& request) {
  Pattern cited{.outcomes = request.outcomes, .variables = planner.ruleset().argument_names()};
  if (planner.sum_method() != nullptr) {
    cite_quotient(cited, planner, request);
    return cited;
  }
  if (const std::optional<ProvedFormula> proved = cited_formula(planner, request.outcomes)) {
    cited.status = Status::kProved;
    cited.formula = proved->formula;
    cited.reason = proved->reason;
  }
  if (cited.variables.size() != 1) return cited;
  Budget& budget = planner.budget();
  std::optional<ProvedPeriod> proved;
  try {
    const Budget::Slice slice(budget, period_seconds(budget, request, cited.formula.has_value()));
    proved = cited_period(planner, request);
  } catch (const LimitError& limit) {
    budget.poll();
    if (!cited.status) cited.reason = fmt::format("the search for a provable period ended: {}", limit.what());
  }
  if (!proved) return cited;
  cited.period = with_values(planner, *proved, request.outcomes);
  if (!cited.status) cited.reason = proved->reason;
  cited.status = Status::kProved;
  spell_period(cited, budget);
  return cited;
}

}  // namespace nimber::solve
