#include "solve/patterns/finding.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "core/format.hpp"
#include "nimber/types/errors.hpp"
#include "pattern/guess.hpp"
#include "pattern/periodic.hpp"
#include "rules/bind.hpp"
#include "rules/parse.hpp"
#include "rules/print.hpp"
#include "solve/patterns/sampler.hpp"

namespace nimber::solve {
namespace {

/// The samples that are guessed from, one after the other, and the least that a guess is then tested on.
constexpr SampleSize kFirstSample{1 << 12, 1 << 22, false, 0.2};
constexpr SampleSize kQuickSecondSample{1 << 16, 1 << 25, true, 0.2};
constexpr SampleSize kSecondSample{1 << 20, 1 << 29, true, 0.6};
constexpr SampleSize kNeededSecondSample{1 << 20, 1U << 31, true, 1.5};
constexpr SampleSize kTestSample{1 << 18, 1 << 28, true, 0.35};
constexpr SampleSize kLimitedSample{1 << 22, HUGE_VAL, true, 10};

/// A parameter above this acts mostly outside the sample: for one heap, and for anything else.
constexpr std::int64_t kLargeForHeaps = 1000;
constexpr std::int64_t kLargeForOthers = 24;

/// Whether a law is right wherever it speaks, and speaks for a good part of the sample.
bool agrees(pattern::Law& law, const Sampler& sampler, Budget& budget) {
  std::uint64_t right = 0;
  std::uint64_t all = 0;
  const bool never_wrong = sampler.for_each([&](const pattern::Point& point, std::int64_t target) {
    budget.tick();
    ++all;
    if (law.at(point) != Integer(target)) return !law.covers(point);
    ++right;
    return true;
  });
  return never_wrong && 4 * right > all;
}

/// Whether there is enough in a sample that the guessers have not seen for a test to mean something.
bool is_testable(const Sampler& sampler, const pattern::Evidence& evidence) {
  constexpr std::size_t kFewestUnseen = 12;
  std::size_t seen = evidence.samples.rows.size();
  if (evidence.grid)
    seen = evidence.grid->values.size() - std::ranges::count(evidence.grid->values, pattern::kNoValue);
  std::size_t all = 0;
  sampler.for_each([&](const pattern::Point&, std::int64_t) { return ++all < seen + kFewestUnseen; });
  return !evidence.samples.rows.empty() && all >= seen + kFewestUnseen;
}

SampleSize second_sample(const Inquiry& inquiry, const pattern::Evidence& first) {
  if (inquiry.limit) return kLimitedSample;
  if (inquiry.effort == pattern::Effort::kQuick || !first.grid) return kQuickSecondSample;
  return inquiry.is_needed ? kNeededSecondSample : kSecondSample;
}

std::unique_ptr<pattern::Law> guess_and_test(Sampler& sampler, const Inquiry& inquiry, Budget& budget) {
  // Returns whether the sample grew.
  const auto grow = [&](SampleSize size) {
    const std::string before = sampler.extent();
    size.positions = std::min(size.positions, inquiry.limit.value_or(size.positions));
    sampler.grow(size);
    return sampler.extent() != before;
  };
  bool had_formula = false;
  const auto test = [&](pattern::Law& law) {
    Pattern statement;
    law.describe(statement);
    had_formula = had_formula || statement.formula;
    if (!agrees(law, sampler, budget)) return false;
    return !grow(inquiry.limit ? kLimitedSample : kTestSample) || agrees(law, sampler, budget);
  };

  grow(kFirstSample);
  const std::string first_extent = sampler.extent();
  pattern::Evidence evidence = sampler.evidence();
  std::optional<pattern::Effort> effort = inquiry.effort;
  if (is_testable(sampler, evidence)) {
    if (auto law = pattern::guess_law(evidence, effort, test, budget)) return law;
    // More rows sharpen a formula that nearly held, but do not reveal one where none fitted: only a longer
    // period, or a larger law of digits.
    if (!had_formula && !evidence.grid && !evidence.samples.is_of_one_heap()) return nullptr;
    if (!had_formula && effort) effort = pattern::Effort::kQuick;
  }
  grow(second_sample(inquiry, evidence));
  if (sampler.extent() == first_extent) return nullptr;
  evidence = sampler.evidence();
  return is_testable(sampler, evidence) ? pattern::guess_law(evidence, effort, test, budget) : nullptr;
}

bool is_empty(const Sampler& sampler) {
  return sampler.for_each([](const pattern::Point&, std::int64_t) { return false; });
}

Finding conjecture(Planner& planner, const Subject& subject, const std::vector<Symbol>& symbols,
                   Sampler& sampler, const Inquiry& inquiry) {
  Finding finding{guess_and_test(sampler, inquiry, planner.budget()), {}};
  Pattern& found = finding.pattern;
  found.outcomes = subject.outcomes;
  found.variables = subject.free_names(planner);
  for (const Symbol& symbol : symbols) found.variables.push_back(symbol.name);
  if (!finding.law) {
    found.reason = is_empty(sampler) ? "no small position has a value that could be computed"
                                     : "no pattern fits " + sampler.extent();
    return finding;
  }
  finding.law->describe(found);
  spell_period(found, planner.budget());
  found.status = Status::kConjectured;
  found.reason = fmt::format("it fits {}, and was fitted to only a part of that", sampler.extent());
  return finding;
}

/// Whether the sample's targets depend on the arguments alone.
bool ignores_symbols(const Sampler& sampler, std::size_t symbols) {
  std::map<pattern::Point, std::int64_t> targets;
  return sampler.for_each([&](const pattern::Point& point, std::int64_t target) {
    return targets.try_emplace({point.begin(), point.end() - symbols}, target).first->second == target;
  });
}

/// Puts the parameters' own values in a formula that was found with stand-ins.
void put_in_actual_values(Finding& finding, Planner& planner, const Subject& subject) {
  Pattern& found = finding.pattern;
  found.variables = subject.free_names(planner);
  const rules::Program& program = *planner.ruleset().rules();
  const auto bound = [&](std::string& text) {
    rules::Expr expr = rules::substitute(read_formula(text, found.variables, program), program);
    text = rules::to_text(expr);
    return expr;
  };
  found.reason = fmt::format("it is a case of {}; {}", *found.formula, found.reason);
  pattern::Formula formula{bound(*found.formula)};
  if (found.domain) formula.domain.push_back(bound(*found.domain));
  finding.law = pattern::make_formula_law(std::move(formula), subject.outcomes, planner.budget());
}

/// Small positions say nothing of a large parameter, such as the 10^9 of "take 1 or 10^9". So it is varied
/// over small values, unless it turns out not to matter or the sample reaches well past it.
Finding conjecture_for_bound_game(Planner& planner, const Subject& subject, const Inquiry& inquiry) {
  const bool is_heap = subject.free_names(planner).size() == 1 && !subject.has_list();
  const std::vector<Symbol> large = large_symbols(planner, is_heap ? kLargeForHeaps : kLargeForOthers);
  const auto directly = make_sampler(planner, subject, {});
  if (large.empty()) return conjecture(planner, subject, {}, *directly, inquiry);
  const auto with_stand_ins = make_sampler(planner, subject, large);
  with_stand_ins->grow(kFirstSample);
  if (ignores_symbols(*with_stand_ins, large.size()))
    return conjecture(planner, subject, {}, *directly, inquiry);
  Finding general = conjecture(planner, subject, large, *with_stand_ins, inquiry);
  if (general.law) {
    put_in_actual_values(general, planner, subject);
    return general;
  }
  Finding direct = conjecture(planner, subject, {}, *directly, inquiry);
  const auto is_passed = [&](const Symbol& symbol) { return 4 * *symbol.actual < directly->reach(); };
  return std::ranges::all_of(large, is_passed) ? std::move(direct) : std::move(general);
}

Finding conjecture_for_symbols(Planner& planner, const Subject& subject, const std::vector<Symbol>& unset,
                               const Inquiry& inquiry) {
  const auto sampler = make_sampler(planner, subject, unset);
  Finding finding = conjecture(planner, subject, unset, *sampler, inquiry);
  if (is_empty(*sampler) && sampler->reach() > 0) {
    throw InputError(
        fmt::format("parameters left unset are varied over small natural numbers, and the rules accept none; "
                    "add -p {}=VALUE",
                    unset[0].name));
  }
  return finding;
}

void state_list_domain(Pattern& found, const Subject& subject) {
  std::vector<std::string> conditions;
  auto name = found.variables.begin();
  for (const auto& [fixed, list] : subject.arguments) {
    if (list) std::ranges::copy(list->conditions(*name), std::back_inserter(conditions));
    if (!fixed) ++name;
  }
  if (found.domain) conditions.push_back(*found.domain);
  found.domain = fmt::format("{}", fmt::join(conditions, " and "));
}

}  // namespace

Finding seek_law(Planner& planner, const Subject& subject, const Inquiry& inquiry) {
  const std::vector<Symbol> unset = unset_symbols(planner);
  Finding finding = unset.empty() ? conjecture_for_bound_game(planner, subject, inquiry)
                                  : conjecture_for_symbols(planner, subject, unset, inquiry);
  if (!finding.law) return finding;
  if (subject.has_list()) state_list_domain(finding.pattern, subject);
  try_to_prove(finding.pattern, planner, subject, inquiry.proof);
  if (!finding.pattern.status) finding.law = nullptr;
  return finding;
}

void spell_period(Pattern& pattern, Budget& budget) {
  if (!pattern.period || pattern.formula) return;
  const auto formula =
      pattern::formula_of_period(*pattern.period, pattern.variables[0], pattern.outcomes, budget);
  if (formula) pattern.formula = rules::to_text(formula->expr);
}

}  // namespace nimber::solve
