#include "pattern/formula/synthesis.hpp"

#include <algorithm>

#include "pattern/formula/cases.hpp"
#include "pattern/formula/conditions.hpp"
#include "pattern/formula/matching.hpp"

namespace nimber::pattern {
namespace {

constexpr int kRounds = 7;
constexpr std::size_t kMissesKept = 16;
/// No formula with cases is simpler than a term of this cost.
constexpr int kCheapestCases = 8;
/// Cases are easier to read, and to prove, than one dense term of about their cost.
constexpr int kPlainnessOfCases = 2;

std::optional<Formula> match_outcomes(const TermBank& bank, const Lanes& targets, int most_cost,
                                      Budget& budget) {
  const Rows losses = Rows::where_equal(targets, Lanes{});
  const auto condition = Conditions(bank, budget).separate(losses, ~losses, most_cost);
  return condition ? std::optional(Formula{condition->expr, condition->cost, {}}) : std::nullopt;
}

std::optional<Formula> match_values(const TermBank& bank, const Lanes& targets, int most_cost,
                                    Budget& budget) {
  std::optional<Formula> term = match_term(bank, targets, budget);
  if (!term || term->cost > most_cost) return match_cases(bank, targets, most_cost, budget);
  if (term->cost <= kCheapestCases) return term;
  return match_cases(bank, targets, std::min(term->cost + kPlainnessOfCases, most_cost), budget)
      .value_or(*term);
}

}  // namespace

const TermBank& Synthesis::first_bank(std::size_t capacity) {
  if (!first_bank_) first_bank_.emplace(choose_rows(samples_), features_, capacity, budget_);
  first_bank_->grow(capacity);
  return *first_bank_;
}

std::optional<Formula> Synthesis::match(const TermBank& bank, int most_cost) {
  const std::optional<Lanes> targets = targets_of(bank.rows());
  if (!targets) return std::nullopt;
  return (samples_.outcomes ? match_outcomes : match_values)(bank, *targets, most_cost, budget_);
}

std::optional<Formula> Synthesis::run(std::size_t capacity, int most_cost) {
  const std::int64_t first = samples_.rows[0].target;
  if (std::ranges::all_of(samples_.rows, [&](const Sample& row) { return row.target == first; }))
    return constant_formula(first, samples_.outcomes);
  std::vector<std::size_t> forced;
  for (int round = 0; round < kRounds; ++round) {
    auto formula = round == 0
                       ? match(first_bank(capacity), most_cost)
                       : match({choose_rows(samples_, forced), features_, capacity, budget_}, most_cost);
    if (!formula) break;
    const std::vector<std::size_t> misses = misses_of(*formula, samples_, budget_);
    if (misses.empty()) return formula;
    const std::size_t kept = std::min(kMissesKept, misses.size());
    for (std::size_t index = 0; index < kept; ++index) forced.push_back(misses[index * misses.size() / kept]);
  }
  return std::nullopt;
}

}  // namespace nimber::pattern
