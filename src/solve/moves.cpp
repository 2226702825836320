#include "solve/moves.hpp"

#include <algorithm>
#include <set>

#include "core/footprint.hpp"

namespace nimber::solve {

bool for_each_distinct_move(Planner& planner, const Component& component, const MoveVisitor& wanted,
                            const MoveVisitor& visitor) {
  constexpr std::size_t kBytesANode = 96;
  const auto in_order = [](Move move) {
    std::ranges::sort(move.to);
    return move;
  };
  std::set<Move> seen;
  Claim claim;
  return planner.ruleset().for_each_move(component, [&](const Move& move) {
    if (!wanted(move)) return true;
    // Most callers want one move, and are spared the set.
    if (!seen.empty() && seen.contains(in_order(move))) return true;
    if (!visitor(move)) return false;
    const std::size_t bytes = claim.bytes() + kBytesANode + held_bytes(move.to);
    planner.budget().resize(claim, static_cast<double>(bytes), "the list of moves");
    seen.insert(in_order(move));
    return true;
  });
}

bool for_each_move_to_value(Planner& planner, const Component& component, const Integer& target,
                            const MoveVisitor& visitor,
                            const std::function<void(const Evaluation&)>& on_conjecture) {
  const Need need = target.is_zero() ? Need::kOutcome : Need::kValue;
  bool goes_on = true;
  const MoveVisitor watched = [&](const Move& move) { return goes_on = visitor(move); };
  Method& method = *planner.evaluate(component, need).method;
  if (method.moves_to(component, target, watched)) return goes_on;

  const auto reaches_target = [&](const Move& move) {
    Integer total;
    for (const Term& term : move.to) {
      const bool counts = term.copies.is_odd();
      const Need part_need = !counts ? Need::kOutcome : move.to.size() == 1 ? need : Need::kValue;
      const Evaluation part = planner.evaluate_option(method, term.component, part_need);
      if (part.status == Status::kConjectured && on_conjecture) on_conjecture(part);
      if (part.wins_at_once || (counts && !part.value)) return false;
      if (counts) total ^= *part.value;
    }
    return !move.wins_at_once && total == target;
  };
  return for_each_distinct_move(planner, component, std::cref(reaches_target), visitor);
}

}  // namespace nimber::solve
