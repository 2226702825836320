/// The moves of a component, as its rules list them.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "rules/interpreter.hpp"

namespace nimber::rules {

/// Serves one thread, and one enumeration at a time.
class MoveLister {
 public:
  /// Takes the terms that replace the component, and returns whether to go on.
  using Visit = std::function<bool(const std::vector<Term>&)>;

  /// `program` has all its parameters bound, and outlives the lister. Pass it through `optimise` first
  /// where its ranges or lists may be long.
  MoveLister(const Program& program, Budget& budget);

  /// Whether a `win` rule gives the component a move.
  bool wins_at_once(const Component& component);

  /// Visits every other move, in the order of the rules. Returns whether `visit` never said stop.
  bool for_each_move(const Component& component, const Visit& visit);

  /// During a visit: the move in the rule's own variables, such as "k = 3". Empty if it binds none.
  [[nodiscard]] std::string choices() const;

 private:
  bool run(const Rule& rule, const Component& component, const std::function<bool()>& body);
  bool any_passes(const std::vector<Rule>& rules, bool wins, const Component& component);
  [[nodiscard]] bool move_exists() const;

  const Program& program_;
  Interpreter interpreter_;
  const Rule* rule_ = nullptr;
  bool visiting_ = false;
  std::vector<Term> terms_;
};

/// `Row(3)`, for messages.
std::string with_kind(const Program& program, const Component& component);

/// Whether one of its arguments is a negative integer, so that no position holds it.
bool has_negative_argument(const Component& component);

}  // namespace nimber::rules
