/// The values of a game that a contest sets up for one small test, straight from its moves.
///
/// It recognises no shape and maps no table, and it gives up after about the time that those would take.
#pragma once

#include <optional>
#include <unordered_map>

#include "core/budget.hpp"
#include "solve/ruleset.hpp"

namespace nimber::solve::judge {

class BriefSearch {
 public:
  /// Of normal play. Nothing where the component has a `win` move, or the search has given up.
  std::optional<std::size_t> value(Ruleset& ruleset, const Component& component, Budget& budget);
  /// For lack of time, or at a fault in the rules, which the planner is to report.
  bool has_given_up() const { return has_given_up_; }

 private:
  void settle(Ruleset& ruleset, const Component& root, Budget& budget);

  std::unordered_map<Component, std::optional<std::size_t>> values_;  // None for a `win` move.
  double seconds_left_ = 0.0004;
  bool has_given_up_ = false;
};

}  // namespace nimber::solve::judge
