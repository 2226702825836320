#include "core/format.hpp"
#include "pattern/proof/mex_rule.hpp"
#include "rules/bind.hpp"
#include "rules/build.hpp"
#include "rules/parse.hpp"
#include "solve/check/formula_search.hpp"

namespace nimber {
namespace {

using pattern::Hypothesis;
using pattern::Proof;
using solve::check::FormulaSearch;

/// Most wrong formulas fail at once, and are spared the loading of Z3.
constexpr std::uint64_t kSizeBeforeProof = 24;
constexpr double kSecondsBeforeProof = 0.2;
constexpr double kSecondsToProve = 10;
constexpr double kSecondsAfterProof = 2;

Hypothesis hypothesis_of(solve::Planner& planner, const FormulaRequest& request) {
  const rules::Scope scope{.variables = planner.ruleset().argument_names(),
                           .program = planner.ruleset().rules()};
  if (scope.variables.empty()) {
    throw InputError("this game's components have no arguments for a formula to use; try `nimber solve`");
  }
  const auto parse = [&](const std::string& text, const char* name) {
    return rules::parse_expression(rules::make_source(text, name), scope);
  };
  Hypothesis hypothesis{.formula = parse(request.formula, request.outcomes ? "--losing" : "--value"),
                        .outcomes = request.outcomes,
                        .misere = planner.is_misere()};
  if (!request.where.empty()) hypothesis.domain = parse(request.where, "--where");
  return hypothesis;
}

/// Running out of time or memory only ends the search.
std::optional<Counterexample> search_for(double seconds, std::uint64_t limit, FormulaSearch& search,
                                         Budget& budget) {
  try {
    const Budget::Slice slice(budget, std::min(seconds, 0.9 * budget.seconds_left()));
    return search.search_to(limit);
  } catch (const LimitError&) {
    return std::nullopt;
  }
}

Integer size_of(const Component& position) {
  Integer size;
  for (const Datum& argument : position.arguments) size += argument.integer();
  return size;
}

/// The hypothesis for the positions smaller than `size`.
Hypothesis below(Hypothesis hypothesis, std::size_t arity, const Integer& size) {
  rules::Expr total = rules::constant(0);
  for (std::size_t i = 0; i < arity; ++i) {
    total =
        rules::binary(rules::Op::kAdd, std::move(total), rules::variable(static_cast<int>(i), "argument"));
  }
  rules::Expr is_small = rules::binary(rules::Op::kLess, std::move(total), rules::constant(size));
  hypothesis.domain =
      hypothesis.domain ? rules::binary(rules::Op::kAnd, std::move(is_small), *hypothesis.domain) : is_small;
  return hypothesis;
}

/// A refutation only says that the formula is wrong at a position or at one of its options. Bisection finds
/// one below which the formula is proved, so that the fault is its own.
FormulaReport report_refutation(const rules::Program& unbound, const Hypothesis& hypothesis,
                                const Proof& refutation, Budget& budget) {
  const rules::Program program = rules::bind(unbound, refutation.parameters, budget);
  Counterexample found{.position = *refutation.position, .parameters = refutation.parameters};
  const std::size_t arity = found.position.arguments.size();
  Integer proved_below;
  const double end = budget.seconds_spent() + std::min(kSecondsToProve, budget.seconds_left() / 2);
  for (int round = 0; proved_below < size_of(found.position); ++round) {
    const Integer bound =
        round % 8 == 0 ? size_of(found.position) : (proved_below + size_of(found.position) + 1) / 2;
    Proof proof = pattern::prove_by_induction(program, below(hypothesis, arity, bound), budget,
                                              end - budget.seconds_spent());
    if (proof.verdict == Proof::Verdict::kUnknown) break;
    if (proof.is_proved()) proved_below = bound;
    if (proof.position) found.position = std::move(*proof.position);
  }
  rules::Interpreter interpreter(budget);
  std::ranges::copy(found.position.arguments, interpreter.variables.begin());
  const rules::Expr formula = rules::substitute(hypothesis.formula, program);
  found.claimed =
      hypothesis.outcomes ? Integer(interpreter.truth(formula) ? 1 : 0) : interpreter.integer(formula);
  if (proved_below < size_of(found.position)) {
    return {found, Status::kComputed,
            "the formula breaks the mex rule there, so it is wrong there or at one of its options"};
  }
  if (hypothesis.outcomes) {
    found.winner = found.claimed.is_zero() ? Winner::kSecond : Winner::kFirst;
  } else if (const auto step = pattern::take_mex_step(program, hypothesis, {}, found.position, budget)) {
    found.value = step->implied;
    found.winner = step->implied.is_zero() ? Winner::kSecond : Winner::kFirst;
  }
  return {found, Status::kComputed, "Z3 found it, and proved the formula at all smaller positions"};
}

}  // namespace

std::string with_parameters(const std::string& position, const Parameters& parameters) {
  std::string text = position;
  for (const auto& [name, value] : parameters) {
    text += fmt::format("{} {} = {}", text.size() == position.size() ? " with" : ",", name, value);
  }
  return text;
}

FormulaReport check_formula(Game& game, const FormulaRequest& request) {
  solve::Planner& planner = game.planner();
  Budget& budget = planner.budget();
  const Budget::Question question(budget,
                                  request.limit ? std::nullopt : std::optional(Budget::kDefaultSeconds));
  const Hypothesis hypothesis = hypothesis_of(planner, request);
  FormulaSearch search(planner, hypothesis);
  const std::uint64_t limit = request.limit.value_or(UINT64_MAX - 1);
  const auto smallest = [](Counterexample found) {
    return FormulaReport{std::move(found), Status::kComputed, "no smaller position is a counterexample"};
  };
  if (auto found = search_for(kSecondsBeforeProof, std::min(limit, kSizeBeforeProof), search, budget))
    return smallest(*found);

  const rules::Program* program = planner.ruleset().rules();
  Proof proof{.reason = program == nullptr ? "the game is not in the rule language"
                                           : "the induction cannot handle lists"};
  if (program != nullptr && search.has_only_integers()) {
    proof = pattern::prove_by_induction(*program, hypothesis, budget, kSecondsToProve);
  }
  if (proof.is_proved()) return {std::nullopt, Status::kProved, proof.reason};

  const bool is_refuted = proof.verdict == Proof::Verdict::kRefuted;
  const double seconds = is_refuted ? std::min(kSecondsAfterProof, budget.seconds_left() / 3)
                                    : budget.options().seconds.value_or(kSecondsAfterProof);
  if (auto found = request.limit ? search.search_to(limit) : search_for(seconds, limit, search, budget))
    return smallest(*found);
  if (is_refuted) return report_refutation(*program, hypothesis, proof, budget);
  const std::string range = search.range();
  if (!search.has_checked_any())
    throw LimitError(fmt::format("no position was checked, and {}", proof.reason));
  return {std::nullopt, Status::kComputed,
          fmt::format("it holds at the {}. It is not proved: {}", range, proof.reason)};
}

}  // namespace nimber
