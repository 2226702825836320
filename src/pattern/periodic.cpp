#include "pattern/periodic.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "pattern/formula/boundary.hpp"
#include "pattern/formula/spelling.hpp"
#include "pattern/formula/synthesis.hpp"

namespace nimber::pattern {
namespace {

/// Past these, a formula would be a table in disguise.
constexpr std::int64_t kLongestSpelledPeriod = 256;
constexpr int kDearestPeriodFormula = 22;

class PeriodicLaw final : public Law {
 public:
  explicit PeriodicLaw(Period period) : period_(std::move(period)) {}

  std::optional<Integer> at(const Point& point) override {
    Integer value = period_.at(point[0].integer());
    return value.sign() < 0 ? std::nullopt : std::optional(std::move(value));
  }
  void describe(Pattern& pattern) const override {
    pattern.period = period_;
    if (period_.values.size() > Period::kMaxValues) pattern.period->values = {};
  }

 private:
  Period period_;
};

/// The part of G(n) that grows, such that the rest depends on the residue alone.
rules::Expr growth(const Period& period, const rules::Expr& heap) {
  if ((period.saltus % period.period).is_zero()) return times(period.saltus / period.period, heap);
  return times(period.saltus, over(heap, period.period));
}

/// One period of G(n) less its growth, by residue.
Samples residues_of(const Period& period, const std::string& name, bool outcomes, Budget& budget) {
  Samples residues{{name}, 1, outcomes, {}};
  Evaluator grown(growth(period, rules::variable(0, name)), budget);
  for (Integer heap = period.preperiod; heap < period.preperiod + period.period; ++heap)
    residues.rows.push_back({{heap}, (period.at(heap) - *grown.at({heap})).small()});
  return residues;
}

rules::Expr with_growth(const Period& period, const rules::Expr& heap, rules::Expr rest) {
  return period.saltus.is_zero() ? rest : plus(growth(period, heap), std::move(rest));
}

}  // namespace

std::optional<Period> guess_period(std::span<const std::int64_t> values) {
  if (values.size() < 8) return std::nullopt;
  const std::size_t steps = values.size() - 1;
  const auto step_back = [&](std::size_t index) { return values[steps - index] - values[steps - index - 1]; };
  std::vector<std::uint32_t> border(steps);
  std::size_t tail = 0;
  std::size_t period = 0;
  for (std::size_t length = 2; length <= steps; ++length) {
    std::uint32_t matched = border[length - 2];
    while (matched > 0 && step_back(matched) != step_back(length - 1)) matched = border[matched - 1];
    if (step_back(matched) == step_back(length - 1)) ++matched;
    border[length - 1] = matched;
    if (2 * std::size_t{matched} < length) continue;
    tail = length;
    period = length - matched;
  }
  if (2 * tail < steps) return std::nullopt;
  const std::size_t preperiod = steps - tail;
  const std::int64_t saltus = values[preperiod + period] - values[preperiod];
  if (saltus < 0) return std::nullopt;
  return Period{preperiod, period, saltus, {values.begin(), values.begin() + preperiod + period}};
}

std::optional<Formula> formula_of_period(const Period& period, const std::string& name, bool outcomes,
                                         Budget& budget) {
  if (period.values.empty() || period.period > kLongestSpelledPeriod) return std::nullopt;
  if (std::count(period.values.end() - period.period.small(), period.values.end(), kNoValue) > 0)
    return std::nullopt;
  const std::vector<std::uint64_t> exceptions = period.exceptions();
  if (exceptions.size() > kMostExceptions) return std::nullopt;
  const Samples residues = residues_of(period, name, outcomes, budget);
  const rules::Expr heap = rules::variable(0, name);
  const Feature residue{rules::binary(rules::Op::kModulo, heap, number(period.period)), 1,
                        Vocabulary::kNoBits};
  std::optional<Formula> formula = Synthesis(residues, {residue}, budget).run(kFewTerms);
  if (!formula || formula->cost > kDearestPeriodFormula) return std::nullopt;
  formula->expr = with_growth(period, heap, std::move(formula->expr));
  for (auto exception = exceptions.rbegin(); exception != exceptions.rend(); ++exception) {
    if (period.values[*exception] == kNoValue) continue;
    add_case(*formula, heap, *exception, constant_formula(period.values[*exception], outcomes), outcomes);
  }
  return formula;
}

rules::Expr lookup_of_period(const Period& period, const std::string& name, bool outcomes) {
  using rules::Op;
  const rules::Expr heap = rules::variable(0, name);
  const rules::Expr values = rules::constant(Datum(Datum::List(period.values.begin(), period.values.end())));
  const rules::Expr offset = plus(heap, number(-period.preperiod));
  const rules::Expr place =
      plus(rules::binary(Op::kModulo, offset, number(period.period)), number(period.preperiod));
  rules::Expr value =
      plus(rules::binary(Op::kIndex, values, place), times(period.saltus, over(offset, period.period)));
  if (period.preperiod > 0) {
    value = rules::choose(rules::binary(Op::kLess, heap, number(period.preperiod)),
                          rules::binary(Op::kIndex, values, heap), std::move(value));
  }
  return outcomes ? rules::binary(Op::kEqual, std::move(value), number(0)) : value;
}

std::unique_ptr<Law> make_periodic_law(Period period) {
  return std::make_unique<PeriodicLaw>(std::move(period));
}

}  // namespace nimber::pattern
