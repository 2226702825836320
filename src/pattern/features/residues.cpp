/// Periods that depend on parameters: each setting's period is found on its own, and then the
/// simplest term in the parameters that is a multiple of them all.
#include <algorithm>
#include <map>

#include "pattern/features/features.hpp"
#include "pattern/formula/spelling.hpp"
#include "pattern/formula/terms.hpp"
#include "pattern/periodic.hpp"

namespace nimber::pattern {
namespace {

/// One row for each setting of the parameters that has a period, with that period as its target.
Samples periods_by_setting(const Samples& samples, bool& has_saltus) {
  std::map<Point, std::vector<std::int64_t>> sequences;
  for (const Sample& row : samples.rows) {
    Point setting = row.point;
    setting[0] = 0;
    sequences[setting].push_back(row.target);
  }
  Samples periods{samples.names, 1, false, {}};
  for (const auto& [setting, values] : sequences) {
    const std::optional<Period> period = guess_period(values);
    if (!period) continue;
    periods.rows.push_back({setting, period->period.small()});
    has_saltus = has_saltus || !period->saltus.is_zero();
  }
  if (2 * periods.rows.size() < sequences.size()) periods.rows.clear();
  return periods;
}

}  // namespace

std::vector<Feature> residue_features(const Samples& samples, const std::vector<Feature>& parameters,
                                      Budget& budget) {
  bool has_saltus = false;
  const Samples periods = periods_by_setting(samples, has_saltus);
  if (periods.rows.empty()) return {};
  const LaneRows rows = choose_rows(periods);
  const TermBank bank(rows, parameters, kFewTerms, budget);
  std::optional<std::size_t> best;
  double best_score = 0;
  for (std::size_t term = 0; term < bank.size(); ++term) {
    // A term earns most where it is the period itself, and a little where it is a multiple.
    double score = -6.0 * bank.cost(term);
    for (std::size_t lane = 0; lane < kLanes; ++lane) {
      const std::int64_t modulus = bank.lanes(term)[lane];
      const std::int64_t period = rows[lane]->target;
      score += modulus <= 0 ? -8 : modulus % period != 0 ? -2 : modulus == period ? 1 : 0.5;
    }
    if (score <= best_score) continue;
    best_score = score;
    best = term;
  }
  if (!best) return {};
  const rules::Expr heap = rules::variable(0, samples.names[0]);
  std::vector<Feature> features{
      {rules::binary(rules::Op::kModulo, heap, bank.expr(*best)), 1, Vocabulary::kNoBits}};
  if (has_saltus) features.push_back({rules::binary(rules::Op::kDivide, heap, bank.expr(*best))});
  return features;
}

}  // namespace nimber::pattern
