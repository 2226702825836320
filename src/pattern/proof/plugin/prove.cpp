/// The steps of the induction, and the module's entry point.
///
/// If play ends, a function is the Grundy value exactly when no move keeps it and each smaller value is
/// reached.
#include <algorithm>
#include <array>

#include "core/plugin.hpp"
#include "pattern/proof/isolation.hpp"
#include "pattern/proof/plugin/termination.hpp"
#include "rules/bind.hpp"

namespace nimber::pattern {
namespace {

constexpr std::uint64_t kMostMebibytes = 2048;

/// The positions that the formula speaks of and that follow the mex rule.
Smt is_valued(SymbolicGame& game) {
  const Smt is_in_domain = game.is_in_domain(game.position());
  return is_in_domain && !game.wins_at_once(game.position());
}

Smt any_move(SymbolicGame& game, const SymbolicMove& /*move*/) { return game.ledger().truth(true); }

Smt rules_fail(SymbolicGame& game) {
  const Branch inside(game.ledger(), game.is_in_domain(game.position()));
  game.wins_at_once(game.position());
  game.some_move([&](const SymbolicMove& move) { return any_move(game, move); });
  return game.encoder().faults();
}

Smt formula_fails(SymbolicGame& game) {
  const Smt is_in_domain = game.is_in_domain(game.position());
  const Smt wins = game.wins_at_once(game.position());
  const Branch applies(game.ledger(), game.is_about_outcomes() ? is_in_domain : is_in_domain && !wins);
  const Smt claimed = game.claimed(game.position());
  game.encoder().fail_if(claimed < 0 || (wins && claimed == 0));
  return game.encoder().faults();
}

Smt move_leaves_domain(SymbolicGame& game) {
  const Smt is_in_domain = game.is_in_domain(game.position());
  return is_in_domain && game.some_move([&](const SymbolicMove& move) {
    Smt leaves = game.ledger().truth(false);
    for (const SymbolicPart& part : move.parts)
      leaves = leaves || (part.copies > 0 && !game.is_in_domain(part.arguments));
    return leaves;
  });
}

SymbolicGame::MoveTest reaches(SymbolicGame& game, const Smt& value) {
  return [&game, value](const SymbolicMove& move) {
    const Smt counts = game.counts(move);
    return counts && game.claimed_after(move) == value;
  };
}

Smt move_keeps_value(SymbolicGame& game) {
  Smt applies = is_valued(game);
  const Smt claimed = game.claimed(game.position());
  if (game.is_about_outcomes()) applies = applies && claimed == 0;
  return applies && game.some_move(reaches(game, claimed));
}

Smt smaller_value_is_missed(SymbolicGame& game) {
  Smt applies = is_valued(game);
  const Smt claimed = game.claimed(game.position());
  if (game.is_misere())
    applies = applies && game.some_move([&](const SymbolicMove& move) { return any_move(game, move); });
  const Smt smaller = game.is_about_outcomes() ? game.ledger().number(0) : game.ledger().variable();
  if (!smaller.is_numeral()) game.theory().add_landmark(smaller);
  return applies && 0 <= smaller && smaller < claimed && !game.there_is_a_move(reaches(game, smaller));
}

Smt misere_end_is_not_won(SymbolicGame& game) {
  if (!game.is_misere()) return game.ledger().truth(false);
  const Smt is_wrong = is_valued(game) && game.claimed(game.position()) != 1;
  return is_wrong && !game.there_is_a_move([&](const SymbolicMove& move) { return any_move(game, move); });
}

struct Step {
  Smt (*failure)(SymbolicGame&);
  /// Whether a failure shows the hypothesis to be wrong, rather than the game or the domain.
  bool refutes;
  const char* for_values;
  const char* for_outcomes = for_values;
};

constexpr std::array<Step, 6> kSteps = {{
    {rules_fail, false, "the rules raise no error"},
    {move_leaves_domain, false, "no move leaves the domain"},
    {formula_fails, true, "the formula gives a natural number",
     "the formula is defined, and false at a `win`"},
    {move_keeps_value, true, "no move keeps the value", "no move joins two losing positions"},
    {smaller_value_is_missed, true, "every smaller value is reached",
     "every winning position has a move to a losing one"},
    {misere_end_is_not_won, true, "a position without a move has the value 1",
     "a position without a move is won"},
}};

Proof left_open(std::string_view claim) { return {.reason = "Z3 could not show that " + std::string(claim)}; }

Proof prove(const rules::Program& program, Hypothesis hypothesis, Budget& budget, const ProofReport& report) {
  hypothesis.formula = rules::substitute(std::move(hypothesis.formula), program);
  if (hypothesis.domain) hypothesis.domain = rules::substitute(std::move(*hypothesis.domain), program);
  Checker checker(program, hypothesis, budget);
  for (const Step& step : kSteps) {
    const std::string claim = hypothesis.outcomes ? step.for_outcomes : step.for_values;
    report({.reason = "Z3 ran out of time to show that " + claim});
    Finding finding = checker.check(step.failure, step.refutes);
    if (!finding.is_final()) return left_open(claim);
    if (finding.result == Finding::Result::kHolds) continue;
    // A draw follows no mex rule, so a formula that is right may break it.
    return {.verdict = step.refutes && !program.loopy ? Proof::Verdict::kRefuted : Proof::Verdict::kUnknown,
            .reason = step.failure == move_leaves_domain ? "a move leaves the domain"
                                                         : "it is not true that " + claim,
            .position = std::move(finding.position),
            .parameters = std::move(finding.parameters)};
  }
  report({.reason = "Z3 ran out of time to show that play ends"});
  if (!play_ends(checker, program.kinds[0])) return left_open("play ends");
  return {Proof::Verdict::kProved, "induction over the rules, checked by Z3"};
}

}  // namespace

/// A `Prover`.
NIMBER_PLUGIN_ENTRY void nimber_prove(const rules::Program& program, const Hypothesis& hypothesis,
                                      std::uint64_t memory, const ProofReport& report) {
  try {
    z3::set_param("memory_max_size",
                  static_cast<int>(std::clamp<std::uint64_t>(memory >> 20, 1, kMostMebibytes)));
    Budget budget(Options{.threads = 1, .memory = memory});
    report(prove(program, hypothesis, budget, report));
  } catch (const OutOfReach& obstacle) {
    report({.reason = std::string("the induction cannot handle ") + obstacle.what()});
  } catch (const z3::exception& error) {
    report({.reason = std::string("Z3 gave up: ") + error.msg()});
  }
}

}  // namespace nimber::pattern
