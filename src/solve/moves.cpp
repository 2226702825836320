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

namespace {

Need need_for_target(const Integer& target) { return target.is_zero() ? Need::kOutcome : Need::kValue; }

/// `method` is the one that evaluated the component.
bool try_every_move(Planner& planner, Method& method, const Component& component, const Integer& target,
                    const MoveVisitor& visitor, const std::function<void(const Evaluation&)>& on_conjecture) {
  const auto reaches_target = [&](const Move& move) {
    Integer total;
    for (const Term& term : move.to) {
      const bool counts = term.copies.is_odd();
      const Need need = !counts               ? Need::kOutcome
                        : move.to.size() == 1 ? need_for_target(target)
                                              : Need::kValue;
      const Evaluation part = planner.evaluate_option(method, term.component, need);
      if (part.status == Status::kConjectured && on_conjecture) on_conjecture(part);
      if (part.wins_at_once || (counts && !part.value)) return false;
      if (counts) total ^= *part.value;
    }
    return !move.wins_at_once && total == target;
  };
  return for_each_distinct_move(planner, component, std::cref(reaches_target), visitor);
}

}  // namespace

bool for_each_move_to_value(Planner& planner, const Component& component, const Integer& target,
                            const MoveVisitor& visitor,
                            const std::function<void(const Evaluation&)>& on_conjecture) {
  bool goes_on = true;
  const MoveVisitor watched = [&](const Move& move) { return goes_on = visitor(move); };
  Method& method = *planner.evaluate(component, need_for_target(target)).method;
  if (method.moves_to(component, target, watched)) return goes_on;
  return try_every_move(planner, method, component, target, visitor, on_conjecture);
}

std::optional<Move> FirstMoves::to_value(Planner& planner, const Component& component, const Integer& target,
                                         const std::function<void(const Evaluation&)>& on_conjecture) {
  if (const auto found = known_.find(component); found != known_.end()) {
    for (const auto& [value, move] : found->second) {
      if (value == target) return move;
    }
  }
  std::optional<Move> first;
  const MoveVisitor keep = [&](const Move& move) {
    first = move;
    return false;
  };
  Method& method = *planner.evaluate(component, need_for_target(target)).method;
  if (method.moves_to(component, target, keep)) return first;
  bool is_certain = true;
  try_every_move(planner, method, component, target, keep, [&](const Evaluation& conjecture) {
    is_certain = false;
    on_conjecture(conjecture);
  });
  if (first && is_certain) remember(planner.budget(), component, target, *first);
  return first;
}

void FirstMoves::remember(Budget& budget, const Component& component, const Integer& target,
                          const Move& move) {
  constexpr std::size_t kMostTargets = 64;
  constexpr std::size_t kBytesAnEntry = 200;
  constexpr std::uint64_t kMostBytes = 1 << 25;
  const std::uint64_t bytes =
      claim_.bytes() + kBytesAnEntry + held_bytes(component.arguments) + held_bytes(move.to);
  if (bytes > std::min(kMostBytes, budget.memory_left() / 16)) return;
  MovesByTarget& moves = known_[component];
  if (moves.size() == kMostTargets) return;
  budget.resize(claim_, static_cast<double>(bytes), "the list of moves");
  moves.emplace_back(target, move);
}

}  // namespace nimber::solve
