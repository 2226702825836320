#include "pattern/proof/plugin/symbolic_game.hpp"

#include <algorithm>

#include "rules/bind.hpp"

namespace nimber::pattern {

namespace {

constexpr std::size_t kMostRoots = 6;

Encoder::Loops loops_to_search(Detail::Moves moves, const rules::Rule& rule) {
  if (moves != Detail::Moves::kAll && rule.sum.size() > 1) return Encoder::Loops::kFirstFew;
  if (moves == Detail::Moves::kAtRoots) {
    const auto is_loop = [](const rules::Clause& clause) { return clause.form == rules::Clause::Form::kFor; };
    return std::ranges::count_if(rule.clauses, is_loop) == 1 ? Encoder::Loops::kAtRoots
                                                             : Encoder::Loops::kFirstFew;
  }
  return moves == Detail::Moves::kGuessed ? Encoder::Loops::kGuessed : Encoder::Loops::kAny;
}

}  // namespace

SymbolicGame::SymbolicGame(z3::context& context, const rules::Program& program, const Hypothesis& hypothesis,
                           Detail detail, Budget& budget)
    : program_(program),
      kind_(program.kinds[0]),
      hypothesis_(hypothesis),
      ledger_(context),
      theory_(ledger_, std::move(detail)),
      encoder_(ledger_, theory_, budget) {
  const auto natural = [&] {
    const Smt made = ledger_.variable();
    ledger_.assume(made >= 0);
    return made;
  };
  for (const int index : rules::unset_parameters(program)) {
    const std::optional<rules::Expr>& given = program.parameters[index].default_value;
    encoder_.parameters.emplace(index, given ? encoder_.number(*given) : natural());
  }
  for (const rules::Expr& requirement : program.requirements) ledger_.assume(encoder_.truth(requirement));
  for (std::size_t i = 0; i < kind_.arguments.size(); ++i) position_.push_back(natural());
}

Smt SymbolicGame::is_in_domain(const Arguments& arguments) {
  encoder_.enter(arguments);
  return hypothesis_.domain ? encoder_.truth(*hypothesis_.domain) : ledger_.truth(true);
}

Smt SymbolicGame::any_pass(const std::vector<rules::Rule>& rules, bool wins, const Arguments& arguments) {
  Smt found = ledger_.truth(false);
  for (const rules::Rule& rule : rules) {
    if (rule.wins != wins) continue;
    if (wins && is_misere()) throw OutOfReach("`win` in misère play");
    encoder_.enter(arguments);
    encoder_.for_each_pass(rule.clauses, Encoder::Loops::kUnrolled, [&] { found = found || ledger_.path; });
  }
  return found;
}

Smt SymbolicGame::wins_at_once(const Arguments& arguments) {
  const Smt is_playable = !is_stopped(arguments);
  const Branch playable(ledger_, is_playable);
  return any_pass(kind_.rules, true, arguments);
}

Smt SymbolicGame::claimed(const Arguments& arguments) {
  encoder_.enter(arguments);
  if (!hypothesis_.outcomes) return encoder_.number(hypothesis_.formula);
  return z3::ite(encoder_.truth(hypothesis_.formula), ledger_.number(0), ledger_.number(1));
}

Smt SymbolicGame::counts(const SymbolicMove& move) {
  Smt all = ledger_.truth(true);
  for (const SymbolicPart& part : move.parts) {
    const Branch present(ledger_, part.copies > 0);
    all = all && !wins_at_once(part.arguments);
  }
  return all;
}

Smt SymbolicGame::claimed_after(const SymbolicMove& move) {
  const bool is_single = move.parts.size() == 1 && Ledger::value_of(move.parts[0].copies) == 1;
  if (is_single) return claimed(move.parts[0].arguments);
  if (move.parts.empty()) return ledger_.number(is_misere() ? 1 : 0);
  if (is_misere()) throw OutOfReach("a sum in misère play");
  if (hypothesis_.outcomes) throw OutOfReach("outcomes of a game with sums, which need values");
  Smt total = ledger_.number(0);
  for (const SymbolicPart& part : move.parts) {
    const Smt parity = theory_.remainder(part.copies, ledger_.number(2));
    const Branch odd(ledger_, parity == 1);
    const Smt value = claimed(part.arguments);
    total = theory_.bitwise(
        rules::Op::kBitXor, total,
        Ledger::value_of(parity) == 1 ? value : z3::ite(parity == 1, value, ledger_.number(0)));
  }
  return total;
}

/// A negative argument takes away a move to one component, and is an error in a sum of several.
SymbolicMove SymbolicGame::move_to(const rules::Sum& sum) {
  std::vector<SymbolicPart> parts;
  Smt components = ledger_.number(0);
  Smt is_negative = ledger_.truth(false);
  for (const rules::Summand& summand : sum) {
    if (summand.kind != 0) throw OutOfReach("a move to another kind");
    if (!summand.clauses.empty()) throw OutOfReach("a sum with a loop");
    SymbolicPart& part = parts.emplace_back(
        SymbolicPart{summand.copies ? encoder_.number(*summand.copies) : ledger_.number(1)});
    encoder_.fail_if(part.copies < 0);
    components = components + part.copies;
    const Branch present(ledger_, part.copies > 0);
    for (const rules::Expr& argument : summand.arguments) {
      part.arguments.push_back(encoder_.number(argument));
      is_negative = is_negative || (part.copies > 0 && part.arguments.back() < 0);
    }
  }
  encoder_.fail_if(is_negative && components != 1);
  return {ledger_.path && !is_negative, std::move(parts)};
}

Smt SymbolicGame::some_move_of(const rules::Rule& rule, Encoder::Loops loops, const MoveTest& test) {
  // A test overwrites the rule's variables, so all moves are made first.
  std::vector<SymbolicMove> moves;
  {
    const Branch playable(ledger_, !is_stopped(position_));
    encoder_.enter(position_);
    encoder_.for_each_pass(rule.clauses, loops, [&] { moves.push_back(move_to(rule.sum)); });
  }
  z3::expr_vector passing(ledger_.path.ctx());
  for (const SymbolicMove& move : moves) {
    const Branch legal(ledger_, move.is_legal);
    passing.push_back(move.is_legal && test(move));
  }
  return z3::mk_or(passing);
}

Smt SymbolicGame::some_move(const MoveTest& test) {
  Smt found = ledger_.truth(false);
  for (const rules::Rule& rule : kind_.rules) {
    if (!rule.wins) found = found || some_move_of(rule, Encoder::Loops::kAny, test);
  }
  return found;
}

/// The choices at which the comparisons in `test` turn, as in Cooper's elimination of a quantifier.
std::vector<Smt> SymbolicGame::roots_for(const rules::Rule& rule, const MoveTest& test) {
  const auto tests_of_moves = [&] {
    Smt all = ledger_.truth(true);
    some_move_of(rule, Encoder::Loops::kAny,
                 [&](const SymbolicMove& move) { return all = all && test(move); });
    return all;
  };
  std::vector<Smt> roots;
  for (const auto& [offset, slope] : ledger_.lines_in(tests_of_moves)) {
    const Smt root = theory_.quotient((slope > 0 ? -offset : offset).simplify(), ledger_.number(abs(slope)));
    const auto is_it = [&](const Smt& known) { return z3::eq(known, root); };
    if (roots.size() < kMostRoots && std::ranges::none_of(roots, is_it)) roots.push_back(root);
  }
  return roots;
}

Smt SymbolicGame::there_is_a_move(const MoveTest& test) {
  Smt found = ledger_.truth(false);
  for (const rules::Rule& rule : kind_.rules) {
    if (rule.wins) continue;
    const Encoder::Loops loops = loops_to_search(theory_.detail().moves, rule);
    if (loops == Encoder::Loops::kAtRoots) encoder_.roots = roots_for(rule, test);
    found = found || ledger_.exists([&] { return some_move_of(rule, loops, test); });
  }
  return found;
}

}  // namespace nimber::pattern
