/// One arbitrary position of a game, its moves, and what a hypothesis says of them.
#pragma once

#include "pattern/proof/induction.hpp"
#include "pattern/proof/plugin/encoder.hpp"

namespace nimber::pattern {

struct SymbolicPart {
  Smt copies;
  std::vector<Smt> arguments;
};

struct SymbolicMove {
  Smt is_legal;
  std::vector<SymbolicPart> parts;
};

/// Builds one query. Outcomes are treated as values: 0 for a loss, and 1 for a win.
class SymbolicGame {
 public:
  using Arguments = std::vector<Smt>;
  using MoveTest = std::function<Smt(const SymbolicMove&)>;

  /// Assumes that the parameters meet the requirements, and that the arguments are natural numbers.
  SymbolicGame(z3::context& context, const rules::Program& program, const Hypothesis& hypothesis,
               Detail detail, Budget& budget);

  Ledger& ledger() { return ledger_; }
  Theory& theory() { return theory_; }
  Encoder& encoder() { return encoder_; }
  const Arguments& position() const { return position_; }
  bool is_misere() const { return hypothesis_.misere || program_.misere; }
  bool is_about_outcomes() const { return hypothesis_.outcomes; }

  Smt is_in_domain(const Arguments& arguments);
  Smt wins_at_once(const Arguments& arguments);
  Smt claimed(const Arguments& arguments);

  /// Whether a move leaves no component that wins at once, and so counts in the mex.
  Smt counts(const SymbolicMove& move);
  /// The claimed value of the sum that a move leaves.
  Smt claimed_after(const SymbolicMove& move);

  /// That some move from the position passes `test`: as a premise, with free variables for the move.
  Smt some_move(const MoveTest& test);
  /// The same as a conclusion, under a quantifier.
  Smt there_is_a_move(const MoveTest& test);

 private:
  Smt any_pass(const std::vector<rules::Rule>& rules, bool wins, const Arguments& arguments);
  Smt is_stopped(const Arguments& arguments) { return any_pass(kind_.stops, false, arguments); }
  Smt some_move_of(const rules::Rule& rule, Encoder::Loops loops, const MoveTest& test);
  std::vector<Smt> roots_for(const rules::Rule& rule, const MoveTest& test);
  SymbolicMove move_to(const rules::Sum& sum);

  const rules::Program& program_;
  const rules::Kind& kind_;
  const Hypothesis& hypothesis_;
  Ledger ledger_;
  Theory theory_;
  Encoder encoder_;
  Arguments position_;
};

}  // namespace nimber::pattern
