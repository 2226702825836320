#include "pattern/closed_form.hpp"

#include <algorithm>
#include <utility>

#include "pattern/features/features.hpp"
#include "pattern/formula/boundary.hpp"
#include "pattern/formula/synthesis.hpp"
#include "rules/build.hpp"

namespace nimber::pattern {
namespace {

/// A formula this cheap ends the search.
constexpr int kPlainFormula = 9;
/// What a change of variable, and a restriction of the domain, count against a formula.
constexpr int kDerivedCost = 3;
constexpr int kDomainCost = 12;
/// How much dearer a linear formula may be than one with a product, for the sake of a proof.
constexpr int kWorthOfLinearity = 8;

std::vector<Feature> joined(std::vector<Feature> features, const std::vector<Feature>& more) {
  features.append_range(more);
  return features;
}

/// The variables from `first` on that vary, and what is made of those that are lists.
std::vector<Feature> plain_features(const Samples& samples, std::size_t first = 0) {
  std::vector<Feature> features;
  for (std::size_t slot = first; slot < samples.names.size(); ++slot) {
    const Datum& some = samples.rows[0].point[slot];
    if (some.is_list()) {
      features = joined(std::move(features), list_features(samples, slot));
    } else if (std::ranges::any_of(samples.rows,
                                   [&](const Sample& row) { return row.point[slot] != some; })) {
      features.push_back({rules::variable(static_cast<int>(slot), samples.names[slot])});
    }
  }
  return features;
}

std::vector<Feature> line_features(const Evidence& evidence) {
  if (!evidence.samples.outcomes || !evidence.grid || evidence.grid->extents.size() != 2) return {};
  const rules::Expr x = rules::variable(0, evidence.samples.names[0]);
  const rules::Expr y = rules::variable(1, evidence.samples.names[1]);
  std::vector<Feature> features = beatty_features(*evidence.grid, x, y);
  return features.empty() ? cone_features(*evidence.grid, x, y) : features;
}

/// Formulas for one set of rows. It keeps its work for a later, deeper search.
class Fitter {
 public:
  Fitter(const Samples& samples, const std::vector<Feature>& hints, Budget& budget)
      : samples_(samples), budget_(budget), plain_(samples, joined(plain_features(samples), hints), budget) {
    const std::vector<Feature> parameters = plain_features(samples, samples.argument_count);
    if (!samples.is_of_one_heap() || parameters.empty()) return;
    const std::vector<Feature> residues = residue_features(samples, parameters, budget);
    if (!residues.empty()) of_residues_.emplace(samples, joined(residues, parameters), budget);
  }

  /// Over the variables themselves, and over each change of variable that the values suggest.
  std::optional<Formula> fit(std::size_t capacity, int most_cost) {
    std::optional<Formula> best;
    const auto attempt = [&](Synthesis& synthesis, int surcharge) {
      if (auto formula = synthesis.run(capacity, (best ? best->cost - 1 : most_cost) - surcharge)) {
        formula->cost += surcharge;
        best = std::move(formula);
      }
      return best && best->cost <= kPlainFormula;
    };
    if ((of_residues_ && attempt(*of_residues_, kDerivedCost)) || attempt(plain_, 0)) return best;
    std::vector<Feature> deciders = deciding_features(samples_, plain_.first_bank(capacity), budget_);
    if (deciders.empty()) return best;
    Synthesis of_deciders(samples_, std::move(deciders), budget_);
    attempt(of_deciders, kDerivedCost);
    return best;
  }

 private:
  const Samples& samples_;
  Budget& budget_;
  Synthesis plain_;
  std::optional<Synthesis> of_residues_;
};

class FormulaSearch {
 public:
  FormulaSearch(const Samples& samples, std::vector<Feature> hints, Budget& budget)
      : samples_(samples), hints_(std::move(hints)), budget_(budget), whole_(samples, hints_, budget) {}

  std::optional<Formula> run(std::size_t capacity) {
    keep(whole_.fit(capacity, most_cost()));
    if (best_ && best_->cost <= 2 * kPlainFormula) return best_;
    if (!interior_) interior_ = interior_of(samples_);
    if (interior_->rows.empty() || interior_->rows.size() == samples_.rows.size()) return best_;
    if (!inside_) inside_.emplace(*interior_, hints_, budget_);
    const auto fit_edge = [&](const Samples& edge) {
      return FormulaSearch(edge, {}, budget_).run(kFewTerms);
    };
    if (const auto inner = inside_->fit(capacity, most_cost()))
      keep(extend_to_edges(*inner, samples_, fit_edge, budget_));
    return best_;
  }

 private:
  int most_cost() const { return best_ ? price(*best_) - 1 : kDearestFormula; }
  static int price(const Formula& formula) {
    return formula.cost + kDomainCost * static_cast<int>(formula.domain.size());
  }
  void keep(std::optional<Formula> formula) {
    if (formula && (!best_ || price(*formula) < price(*best_))) best_ = std::move(formula);
  }

  const Samples& samples_;
  std::vector<Feature> hints_;
  Budget& budget_;
  Fitter whole_;
  std::optional<Samples> interior_;
  std::optional<Fitter> inside_;
  std::optional<Formula> best_;
};

bool is_product_of_variables(const rules::Expr& part) {
  return part.op == rules::Op::kMultiply &&
         !std::ranges::contains(part.operands, rules::Op::kConstant, &rules::Expr::op);
}

/// A product such as `x * y % 4` may be a short way to say something linear, which the prover would settle.
Formula linear_if_possible(Formula formula, const Samples& samples, Budget& budget) {
  const bool of_numbers = std::ranges::all_of(samples.rows[0].point, &Datum::is_integer);
  if (!of_numbers || !rules::any_part(formula.expr, is_product_of_variables)) return formula;
  std::vector<Feature> variables = plain_features(samples);
  for (Feature& variable : variables) variable.vocabulary = Vocabulary::kLinear;
  return Synthesis(samples, variables, budget)
      .run(kManyTerms, formula.cost + kWorthOfLinearity)
      .value_or(formula);
}

}  // namespace

std::optional<Formula> guess_formula(const Evidence& evidence, Effort effort, Budget& budget) {
  if (evidence.samples.rows.empty()) return std::nullopt;
  const Samples& samples = evidence.samples;
  const bool is_sequence = samples.names.size() == 1 && samples.is_of_one_heap();
  FormulaSearch search(samples, is_sequence ? arithmetic_features(samples.names[0]) : line_features(evidence),
                       budget);
  std::optional<Formula> found = search.run(kFewTerms);
  if (effort == Effort::kQuick) return found;
  if (!found || found->cost > 2 * kPlainFormula || !found->domain.empty())
    found = search.run(effort == Effort::kModerate ? kSomeTerms : kManyTerms);
  return found ? std::optional(linear_if_possible(std::move(*found), samples, budget)) : std::nullopt;
}

}  // namespace nimber::pattern
