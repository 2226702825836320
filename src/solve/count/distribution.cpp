#include "solve/count/distribution.hpp"

#include <algorithm>

#include "core/box.hpp"
#include "core/format.hpp"
#include "nimber/pattern.hpp"
#include "rules/bind.hpp"
#include "solve/count/digit_count.hpp"
#include "solve/count/linear_count.hpp"
#include "solve/patterns/proving.hpp"
#include "solve/tables.hpp"
#include "theorems/wythoff.hpp"

namespace nimber::solve {
namespace {

/// Up to this many entries the table is tried before the pattern, for this long.
constexpr std::int64_t kMostTabulated = 100'000'000;
constexpr double kTableTrialSeconds = 10;

/// Adds `sign` times the heaps below `end`. The value is n % (L+R) / L, or n / L without an upper bound.
void add_window_prefix(Distribution& distribution, const shapes::Window& window, const Integer& end,
                       int sign) {
  const auto add_run = [&](const Integer& heaps, const Integer& times) {
    const Integer whole = heaps / window.least;
    distribution.add(0, whole - 1, times * window.least);
    distribution.add(whole, whole, times * (heaps % window.least));
  };
  if (!window.most) return add_run(end, sign);
  const Integer period = window.least + *window.most;
  add_run(period, sign * (end / period));
  add_run(end % period, sign);
}

Distribution tabulated(Planner& planner, const TableRequest& request) {
  const Summary summary = make_summary(planner, request);
  Distribution distribution{.status = summary.status, .reason = summary.reason};
  for (std::size_t value = 0; value < summary.histogram.size(); ++value) {
    distribution.add(value, value, summary.histogram[value]);
  }
  if (!summary.histogram.empty()) return distribution;
  const Table table = make_table(planner, request);
  const Claim claim = planner.budget().claim(
      80 * std::min(summary.largest.value_or(0), 2 * summary.count).to_double(), "the histogram");
  for (std::size_t i = 0; i < table.size(); ++i) {
    planner.budget().tick(16);
    if (const auto value = table[i]) distribution.add(*value, *value, 1);
  }
  return distribution;
}

Distribution periodic(const Period& period, const Range& heaps, Budget& budget) {
  Distribution distribution;
  std::map<Integer, Integer> changes;
  const Integer last_start =
      std::min(heaps.last, std::max(heaps.first, period.preperiod) + period.period - 1);
  for (Integer heap = heaps.first; heap <= last_start; ++heap) {
    budget.tick(16);
    const Integer value = period.at(heap);
    if (value == Period::kNoValue) continue;
    const Integer repeats = heap < period.preperiod ? 1 : (heaps.last - heap) / period.period + 1;
    if (period.saltus.is_zero()) {
      distribution.add(value, value, repeats);
    } else {
      ++changes[value];
      --changes[value + repeats * period.saltus];
    }
  }
  if (!changes.empty()) add_progressions(distribution, changes, period.saltus, budget);
  return distribution;
}

/// A period too long for a pattern to carry is filled in from the table.
Distribution by_period(Planner& planner, Period period, const TableRequest& request) {
  Claim claim;
  if (period.values.empty()) {
    const Table table = make_table(
        planner, {.ranges = {{0, period.preperiod + period.period - 1}}, .outcomes = request.outcomes});
    claim = planner.budget().claim(8.0 * static_cast<double>(table.size()), "the period");
    period.values.resize(table.size());
    for (std::size_t i = 0; i < table.size(); ++i)
      period.values[i] = table[i].value_or(Period::kNoValue).small();
  }
  return periodic(period, request.ranges[0], planner.budget());
}

/// What follows from the pattern with no further guess.
std::optional<Distribution> implied_by(const Pattern& pattern, Planner& planner,
                                       const TableRequest& request) {
  if (pattern.domain || pattern.variables.size() != request.ranges.size()) return std::nullopt;
  if (pattern.period) return by_period(planner, *pattern.period, request);
  const rules::Program* program = planner.ruleset().rules();
  if (!pattern.formula || program == nullptr) return std::nullopt;
  // A formula for values does not say which components have none.
  if (!request.outcomes && std::ranges::any_of(program->kinds[0].rules, &rules::Rule::wins))
    return std::nullopt;
  const rules::Expr formula =
      rules::substitute(read_formula(*pattern.formula, pattern.variables, *program), *program);
  return count_by_pieces(formula, request, planner.budget());
}

/// From the pattern, and failing that from the table, if there is any hope of one.
Distribution patterned(Game& game, const TableRequest& request) {
  Planner& planner = game.planner();
  const Pattern pattern = find_pattern(game, {.outcomes = request.outcomes});
  if (!pattern.status) return tabulated(planner, request);
  const bool may_guess = game.options().guess;
  if (pattern.status != Status::kConjectured || may_guess) {
    if (std::optional<Distribution> distribution = implied_by(pattern, planner, request)) {
      distribution->status = *pattern.status;
      distribution->reason = pattern.reason;
      return std::move(*distribution);
    }
  }
  std::optional<Distribution> guessed = may_guess ? count_by_digits(planner, request) : std::nullopt;
  if (guessed) return std::move(*guessed);
  std::string cause = "the range is too large to compute";
  try {
    if (box_size(request.ranges).to_double() <= kHugeMagnitude) return tabulated(planner, request);
  } catch (const LimitError& limit) {
    cause = limit.what();
  }
  throw LimitError(fmt::format(
      "{}.\nThe game has a pattern{}, but {}", cause, pattern.formula ? ", " + *pattern.formula : "",
      may_guess ? "no count follows from it."
                : "no proved count follows from it. Pass --guess to accept a conjecture."));
}

Distribution wythoff_outcomes(Planner& planner, const std::vector<Range>& ranges) {
  const Integer losses = theorems::count_wythoff_losses(ranges[0], ranges[1]);
  Distribution distribution{.status = Status::kProved,
                            .reason = std::string(planner.evaluate({0, {0, 0}}, Need::kOutcome).reason)};
  distribution.add(0, 0, losses);
  distribution.add(1, 1, box_size(ranges) - losses);
  return distribution;
}

}  // namespace

Integer Distribution::at(const Integer& value) const {
  Integer count;
  for (auto step = steps.begin(); step != steps.end() && step->first <= value; ++step) count += step->second;
  return count;
}

Integer Distribution::total() const {
  Integer count;
  for (const auto& [value, rise] : steps) count -= rise * value;
  return count;
}

/// Between changes the counts repeat with the saltus; a stretch where they are all alike is one step.
void add_progressions(Distribution& distribution, const std::map<Integer, Integer>& changes,
                      const Integer& saltus, Budget& budget) {
  const Claim residues = budget.claim(sizeof(Integer) * saltus.to_double(), "the histogram");
  std::vector<Integer> running(static_cast<std::size_t>(saltus.small()));
  const auto running_at = [&](const Integer& value) -> auto& { return running[(value % saltus).small()]; };
  for (auto change = changes.begin(); change != changes.end(); ++change) {
    running_at(change->first) += change->second;
    if (std::next(change) == changes.end()) break;
    budget.tick(16);
    const Integer& end = std::next(change)->first;
    if (end - change->first > saltus && std::ranges::count(running, running[0]) == std::ssize(running)) {
      distribution.add(change->first, end - 1, running[0]);
      continue;
    }
    const Claim claim = budget.claim(80 * (end - change->first).to_double(), "the histogram");
    for (Integer value = change->first; value < end; ++value) {
      budget.tick(16);
      distribution.add(value, value, running_at(value));
    }
  }
}

Distribution window_distribution(const shapes::Window& window, const Range& heaps) {
  Distribution distribution;
  add_window_prefix(distribution, window, heaps.last + 1, 1);
  add_window_prefix(distribution, window, heaps.first, -1);
  return distribution;
}

Distribution distribution_over(Game& game, const std::vector<Range>& ranges, bool outcomes) {
  Planner& planner = game.planner();
  const TableRequest request{.ranges = ranges, .outcomes = outcomes};
  check_table_request(planner, request);
  if (planner.sum_method() != nullptr) return tabulated(planner, request);
  if (const auto* window = std::get_if<shapes::Window>(&planner.shape())) {
    Distribution distribution = window_distribution(*window, ranges[0]);
    distribution.status = Status::kProved;
    distribution.reason = planner.evaluate(Component::heap(ranges[0].last), Need::kValue).reason;
    return distribution;
  }
  const auto* rays = std::get_if<shapes::Rays>(&planner.shape());
  if (outcomes && rays != nullptr && theorems::is_wythoff(*rays)) return wythoff_outcomes(planner, ranges);
  if (box_size(ranges) <= kMostTabulated) {
    try {
      const Budget::Slice slice(planner.budget(),
                                std::min(kTableTrialSeconds, planner.budget().seconds_left() / 2));
      return tabulated(planner, request);
    } catch (const LimitError&) {
      if (!game.options().guess) return tabulated(planner, request);
    }
  }
  return patterned(game, request);
}

}  // namespace nimber::solve
