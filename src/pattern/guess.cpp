#include "pattern/guess.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "nimber/types/errors.hpp"
#include "pattern/digits/automatic.hpp"
#include "pattern/digits/regular.hpp"
#include "pattern/periodic.hpp"

namespace nimber::pattern {
namespace {

/// Self-similar sequences mimic ever longer periods, so a period that is long for its sample is tried last.
constexpr int kLapsOfShortPeriod = 16;
constexpr std::size_t kShortStatement = 36;

/// By the length of their statements. Automata are the quicker to evaluate, so their lines count for less.
std::multimap<std::size_t, std::unique_ptr<Law>> laws_of_digits(const Evidence& evidence, Budget& budget) {
  std::multimap<std::size_t, std::unique_ptr<Law>> laws;
  const auto keep = [&](std::unique_ptr<Law> law, std::size_t weight) {
    if (!law) return;
    Pattern statement;
    law->describe(statement);
    laws.emplace(weight * statement.recurrence.size(), std::move(law));
  };
  if (!evidence.grid) return laws;
  for (const Numeration& numeration : Numeration::usual()) {
    keep(guess_automaton(evidence, numeration, budget), 1);
    if (!numeration.is_zeckendorf() && !evidence.samples.outcomes)
      keep(guess_recurrence(evidence, numeration.radix(), budget), 3);
  }
  return laws;
}

/// Its work is bounded by counts. Where time or memory is short, the other guesses still get their turn.
std::optional<Formula> formula_within_limits(const Evidence& evidence, Effort effort, Budget& budget) {
  try {
    const Budget::Slice slice(budget, budget.seconds_left() / 2);
    return guess_formula(evidence, effort, budget);
  } catch (const LimitError&) {
    budget.poll();
  }
  return std::nullopt;
}

}  // namespace

std::unique_ptr<Law> guess_law(const Evidence& evidence, std::optional<Effort> effort,
                               const std::function<bool(Law&)>& test, Budget& budget) {
  const auto tested = [&](std::unique_ptr<Law> law) { return test(*law) ? std::move(law) : nullptr; };
  const bool is_sequence = evidence.grid && evidence.grid->extents.size() == 1;
  const std::optional<Period> period = is_sequence ? guess_period(evidence.grid->values) : std::nullopt;
  const bool is_short =
      period && kLapsOfShortPeriod * (period->preperiod + period->period) <= evidence.grid->width();
  if (auto law = is_short ? tested(make_periodic_law(*period)) : nullptr) return law;

  std::unique_ptr<Law> of_digits;
  bool is_concise = false;
  for (auto& [length, law] : laws_of_digits(evidence, budget)) {
    of_digits = tested(std::move(law));
    is_concise = length <= kShortStatement;
    if (of_digits) break;
  }
  // A formula for such a sequence would be no linear one, and so be neither provable nor much shorter.
  if (effort && is_sequence && of_digits && is_concise) effort = std::min(*effort, Effort::kModerate);
  if (auto formula = effort ? formula_within_limits(evidence, *effort, budget) : std::nullopt) {
    if (auto law = tested(make_formula_law(std::move(*formula), evidence.samples.outcomes, budget)))
      return law;
  }
  if (of_digits && is_concise) return of_digits;
  if (auto law = period && !is_short ? tested(make_periodic_law(*period)) : nullptr) return law;
  return of_digits;
}

}  // namespace nimber::pattern
