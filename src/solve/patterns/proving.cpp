#include "solve/patterns/proving.hpp"

#include <algorithm>

#include "core/format.hpp"
#include "pattern/periodic.hpp"
#include "pattern/proof/induction.hpp"
#include "rules/build.hpp"
#include "rules/parse.hpp"

namespace nimber::solve {
namespace {

/// A longer period is past the prover as a list.
constexpr std::size_t kLongestLookup = 256;

std::optional<rules::Expr> claim_of(const Pattern& conjecture, const std::vector<std::string>& arguments,
                                    const rules::Program& program) {
  if (conjecture.formula) return read_formula(*conjecture.formula, arguments, program);
  const std::optional<Period>& period = conjecture.period;
  if (!period || period->values.empty() || period->values.size() > kLongestLookup ||
      std::ranges::contains(period->values, Period::kNoValue)) {
    return std::nullopt;
  }
  return pattern::lookup_of_period(*period, arguments[0], conjecture.outcomes);
}

bool is_function_of_digits(const rules::Expr& part) {
  using rules::Builtin;
  return part.op == rules::Op::kCall &&
         (part.builtin == Builtin::kBitlen || part.builtin == Builtin::kPopcount ||
          part.builtin == Builtin::kIsqrt);
}

std::string refutation(const Pattern& conjecture, const pattern::Proof& proof, Planner& planner) {
  std::string text = fmt::format("{} fits the small positions, but breaks the rules",
                                 conjecture.formula.value_or("a period"));
  if (proof.position) text += " at " + planner.ruleset().format(*proof.position);
  for (const auto& [name, value] : proof.parameters) text += fmt::format(", {} = {}", name, value);
  return text;
}

}  // namespace

rules::Expr read_formula(const std::string& text, const std::vector<std::string>& arguments,
                         const rules::Program& program) {
  return rules::parse_expression(rules::make_source(text, "pattern"), {arguments, &program});
}

void try_to_prove(Pattern& conjecture, Planner& planner, const Subject& subject, const ProofTime& time) {
  const rules::Program* program = planner.ruleset().rules();
  if (time.seconds <= 0 || program == nullptr || program->loopy) return;
  if (subject.kind != 0 || subject.is_slice() || subject.has_list()) return;
  const std::vector<std::string> arguments = subject.free_names(planner);
  const std::optional<rules::Expr> claim = claim_of(conjecture, arguments, *program);
  if (!claim) return;
  pattern::Hypothesis hypothesis{*claim, conjecture.outcomes, planner.is_misere()};
  if (conjecture.domain) hypothesis.domain = read_formula(*conjecture.domain, arguments, *program);
  const double seconds =
      rules::any_part(*claim, is_function_of_digits) ? time.seconds_for_digits : time.seconds;
  const pattern::Proof proof = pattern::prove_by_induction(*program, hypothesis, planner.budget(), seconds);
  if (proof.is_proved()) {
    conjecture.status = Status::kProved;
    conjecture.reason = proof.reason;
  } else if (proof.verdict == pattern::Proof::Verdict::kRefuted) {
    conjecture = {.reason = refutation(conjecture, proof, planner),
                  .outcomes = conjecture.outcomes,
                  .variables = conjecture.variables};
  }
}

}  // namespace nimber::solve
