#include "pattern/proof/plugin/checker.hpp"

#include <algorithm>
#include <list>

#include "pattern/proof/mex_rule.hpp"
#include "rules/build.hpp"

namespace nimber::pattern {
namespace {

/// In Z3's own count of work, about a third of a second. Unlike a time, it gives the same result on any
/// machine.
constexpr unsigned kFirstEffort = 400'000;
constexpr unsigned kEffortGrowth = 4;
constexpr unsigned kLastEffort = 500'000'000;
constexpr int kLargestSpelledModulus = 12;

/// 2, and the small moduli in a formula.
std::vector<int> moduli_of(const rules::Expr& formula) {
  std::vector<int> moduli = {2};
  for (int modulus = 3; modulus <= kLargestSpelledModulus; ++modulus) {
    const auto is_residue = [&](const rules::Expr& part) {
      return part.op == rules::Op::kModulo && rules::same(part.operands[1], rules::constant(modulus));
    };
    if (rules::any_part(formula, is_residue)) moduli.push_back(modulus);
  }
  return moduli;
}

std::vector<Detail> details_for(const rules::Expr& formula, const rules::Kind& kind) {
  const std::vector<int> moduli = moduli_of(formula);
  using enum Detail::Moves;
  std::vector<Detail> details{{.bits = 1, .moves = kNear},
                              {.bits = 3, .moves = kGuessed},
                              {.bits = 1},
                              {.bits = 3, .moduli = moduli, .moves = kNear},
                              {.bits = 1, .moduli = moduli, .has_halving = true},
                              {.bits = 4, .moduli = moduli}};
  if (std::ranges::any_of(kind.rules, [](const rules::Rule& rule) { return rule.sum.size() > 1; }))
    return details;
  // Over several arguments, Z3 seldom eliminates a quantifier beside a remainder.
  details.insert(kind.arguments.size() > 1 ? details.begin() : details.end(), {.bits = 1, .moves = kAtRoots});
  return details;
}

/// Z3's procedures differ widely in what they find hard, so two of them take turns.
std::vector<z3::solver> solvers_for(z3::context& context, bool has_quantifier) {
  const auto tactic = [&](const char* name) { return z3::tactic(context, name); };
  const z3::tactic tidy = tactic("simplify") & tactic("propagate-values") & tactic("solve-eqs");
  z3::params older_simplex(context);
  older_simplex.set("arith.solver", 2U);
  const z3::tactic first = has_quantifier
                               ? tactic("simplify") & tactic("qe-light") & tactic("simplify") & tactic("qsat")
                               : tidy & z3::with(tactic("smt"), older_simplex);
  return {first.mk_solver(), (tidy & tactic("smt")).mk_solver()};
}

}  // namespace

Checker::Query Checker::encode(const Failure& failure, const Detail& detail) {
  auto game = std::make_unique<SymbolicGame>(context_, program_, hypothesis_, detail, budget_);
  const Smt fails = failure(*game);
  const Smt formula = game->ledger().facts() && fails;
  return {std::move(game), formula};
}

Finding Checker::finding_at(const z3::model& model, SymbolicGame& game, bool is_mex_rule) {
  const auto value = [&](const Smt& term) { return Ledger::value_of(model.eval(term, true)).value_or(0); };
  Finding finding;
  for (const Smt& argument : game.position()) finding.position.arguments.emplace_back(value(argument));
  for (const auto& [index, term] : game.encoder().parameters) {
    finding.parameters[program_.parameters[index].name] = value(term);
  }
  bool is_real = game.ledger().is_exact();
  if (!is_real && is_mex_rule) {
    const std::optional<MexStep> step =
        take_mex_step(program_, hypothesis_, finding.parameters, finding.position, budget_);
    is_real = step && step->claimed != step->implied;
  }
  finding.result = is_real ? Finding::Result::kFails : Finding::Result::kDoubted;
  return finding;
}

Finding Checker::solve(const Query& query, unsigned effort, bool is_mex_rule) {
  z3::params limits(context_);
  limits.set("rlimit", effort);
  for (z3::solver& solver : solvers_for(context_, query.game->ledger().has_quantifier())) {
    solver.set(limits);
    solver.add(query.formula);
    const z3::check_result result = solver.check();
    if (result == z3::unsat) return {Finding::Result::kHolds};
    if (result == z3::sat) return finding_at(solver.get_model(), *query.game, is_mex_rule);
  }
  return {};
}

Finding Checker::check(const Failure& failure, bool is_mex_rule) {
  std::list<Query> open;
  std::vector<Smt> seen;
  for (const Detail& detail : details_for(hypothesis_.formula, program_.kinds[0])) {
    Query query = encode(failure, detail);
    const auto is_this_query = [&](const Smt& formula) { return z3::eq(formula, query.formula); };
    if (std::ranges::any_of(seen, is_this_query)) continue;
    seen.push_back(query.formula);
    // One with a move for each root is long, but seldom hard.
    const unsigned effort = kFirstEffort * (detail.moves == Detail::Moves::kAtRoots ? kEffortGrowth : 1);
    Finding finding = solve(query, effort, is_mex_rule);
    if (finding.is_final()) return finding;
    if (finding.result == Finding::Result::kUndecided) open.push_back(std::move(query));
  }
  for (unsigned effort = kFirstEffort * kEffortGrowth; effort <= kLastEffort; effort *= kEffortGrowth) {
    for (auto query = open.begin(); query != open.end();) {
      Finding finding = solve(*query, effort, is_mex_rule);
      if (finding.is_final()) return finding;
      query = finding.result == Finding::Result::kDoubted ? open.erase(query) : std::next(query);
    }
  }
  return {};
}

}  // namespace nimber::pattern
