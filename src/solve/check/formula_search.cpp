#include "solve/check/formula_search.hpp"

#include <algorithm>

#include "core/format.hpp"
#include "rules/bind.hpp"
#include "solve/rulesets/rule_ruleset.hpp"

namespace nimber::solve::check {
namespace {

/// Larger parameters are no longer tried after this many games, or this many refused choices.
constexpr std::size_t kMostVariants = 300;
constexpr std::uint64_t kMostChoices = 20'000;

}  // namespace

FormulaSearch::FormulaSearch(Planner& planner, const pattern::Hypothesis& hypothesis)
    : planner_(planner),
      hypothesis_(hypothesis),
      program_(planner.ruleset().rules()),
      interpreter_(planner.budget()),
      argument_sorts_(planner.ruleset().argument_names().size()) {
  if (program_ != nullptr) {
    std::ranges::transform(
        program_->kinds[0].arguments, argument_sorts_.begin(),
        [](const rules::Argument& argument) { return Sort{argument.type == rules::Type::kSequence}; });
    for (const int index : rules::unset_parameters(*program_)) {
      if (program_->parameters[index].default_value) continue;
      varied_.push_back(index);
      varied_sorts_.push_back(sort_of_parameter(*program_, index));
    }
  }
  if (varied_.empty()) variants_.emplace_back();
}

bool FormulaSearch::has_only_integers() const {
  return std::ranges::none_of(argument_sorts_, &Sort::is_list) &&
         std::ranges::none_of(varied_sorts_, &Sort::is_list);
}

void FormulaSearch::skip(const InputError& error) {
  if (skipped_++ == 0) first_error_ = error.what();
}

void FormulaSearch::add_variant(const std::vector<Datum>& values) {
  Variant variant{.size = next_variant_size_};
  for (std::size_t i = 0; i < values.size(); ++i)
    variant.parameters[program_->parameters[varied_[i]].name] = values[i];
  Budget& budget = planner_.budget();
  try {
    rules::Program bound = rules::bind(*program_, variant.parameters, budget);
    for (const rules::Parameter& parameter : bound.parameters) variant.by_index.push_back(*parameter.value);
    variant.planner = std::make_unique<Planner>(make_rule_ruleset(std::move(bound), budget), budget);
    variants_.push_back(std::move(variant));
  } catch (const InputError& error) {
    if (refused_choices_++ == 0 && skipped_ == 0) first_error_ = error.what();
  }
}

void FormulaSearch::add_variants() {
  if (varied_.empty() || next_variant_size_ > next_size_) return;
  std::erase_if(variants_, [this](const Variant& variant) { return variant.size == next_variant_size_; });
  if (variants_.size() >= kMostVariants || refused_choices_ >= kMostChoices) return;
  for_each_point(varied_sorts_, next_variant_size_, [this](const std::vector<Datum>& values) {
    planner_.budget().poll();
    add_variant(values);
    return true;
  });
  ++next_variant_size_;
}

/// All of a counterexample but the claim. Nothing where the position is skipped.
std::optional<Counterexample> FormulaSearch::true_result(Planner& planner,
                                                         const std::vector<Datum>& arguments) {
  try {
    Counterexample result{.position = planner.ruleset().at(arguments)};
    if (SumMethod* sums = planner.sum_method()) {
      result.winner = sums->solve({{result.position}}, false).winner;
      if (!hypothesis_.outcomes) result.value = sums->value(result.position);
      return result;
    }
    const Evaluation found =
        planner.evaluate_exactly(result.position, hypothesis_.outcomes ? Need::kOutcome : Need::kValue);
    result.winner = found.is_loss() ? Winner::kSecond : Winner::kFirst;
    result.value = found.value;
    return result;
  } catch (const InputError& error) {
    if (program_ != nullptr && varied_.empty() && has_only_integers()) throw;
    skip(error);
    return std::nullopt;
  }
}

std::optional<Counterexample> FormulaSearch::compare(const Variant& variant,
                                                     const std::vector<Datum>& arguments) {
  Planner& planner = variant.planner ? *variant.planner : planner_;
  const auto evaluated = [&](const rules::Expr& expr, bool as_truth) -> Integer {
    try {
      std::ranges::copy(arguments, interpreter_.variables.begin());
      return as_truth ? Integer(interpreter_.truth(expr) ? 1 : 0) : interpreter_.integer(expr);
    } catch (const InputError& error) {
      throw InputError(
          fmt::format("{}\n  met at {}", error.what(),
                      with_parameters(planner.ruleset().format({0, arguments}), variant.parameters)));
    }
  };
  if (hypothesis_.domain && evaluated(*hypothesis_.domain, true).is_zero()) return std::nullopt;
  std::optional<Counterexample> result = true_result(planner, arguments);
  if (!result || !(hypothesis_.outcomes || result->value)) return std::nullopt;
  ++unfinished_positions_;
  result->claimed = evaluated(hypothesis_.formula, hypothesis_.outcomes);
  if (result->claimed ==
      (hypothesis_.outcomes ? Integer(result->winner == Winner::kSecond ? 1 : 0) : *result->value))
    return std::nullopt;
  result->parameters = variant.parameters;
  return result;
}

std::optional<Counterexample> FormulaSearch::search_to(std::uint64_t limit) {
  Budget& budget = planner_.budget();
  std::optional<Counterexample> found;
  for (; next_size_ <= limit; ++next_size_) {
    budget.poll();
    add_variants();
    unfinished_positions_ = 0;
    for (const Variant& variant : variants_) {
      interpreter_.parameters = variant.by_index;
      const auto agrees = [&](const std::vector<Datum>& arguments) {
        budget.poll();
        found = compare(variant, arguments);
        return !found;
      };
      if (!for_each_point(argument_sorts_, next_size_ - variant.size, agrees)) return found;
    }
    positions_ += unfinished_positions_;
    budget.report("positions", positions_);
  }
  return std::nullopt;
}

std::string FormulaSearch::range() const {
  if (positions_ == 0 && !first_error_.empty()) throw InputError(first_error_);
  std::vector<std::string> names = planner_.ruleset().argument_names();
  std::vector<std::string> varied_names;
  for (const int index : varied_) varied_names.push_back(program_->parameters[index].name);
  names.append_range(varied_names);
  std::string text = fmt::format("{} with {} <= {}", counted(positions_, "position"), fmt::join(names, " + "),
                                 with_commas(Integer(next_size_) - 1));
  if (next_variant_size_ < next_size_ && !varied_.empty()) {
    text += fmt::format(" and {} <= {}", fmt::join(varied_names, " + "), next_variant_size_ - 1);
  }
  if (!has_only_integers()) text += ", where a list counts as its length plus its entries";
  if (skipped_ > 0)
    text += fmt::format(", skipping {} at which the rules raise an error", with_commas(skipped_));
  return text;
}

}  // namespace nimber::solve::check
