#include "solve/misere/tame_rule.hpp"

#include <algorithm>

#include "core/table_builder.hpp"
#include "solve/classical/methods.hpp"
#include "solve/misere/verdict.hpp"
#include "solve/moves.hpp"
#include "solve/tables.hpp"
#include "theorems/classical/euclid.hpp"

namespace nimber::solve {

TameRule::TameRule(Planner& planner) : planner_(planner) {
  const shapes::Shape& shape = planner.shape();
  if (std::holds_alternative<shapes::Window>(shape) || std::holds_alternative<shapes::TakeSet>(shape) ||
      std::holds_alternative<shapes::TakeSequence>(shape) || std::holds_alternative<shapes::AllBut>(shape)) {
    family_ = Family::kSubtraction;
  } else if (std::holds_alternative<shapes::NimWithSplit>(shape)) {
    family_ = Family::kNimWithSplit;
  } else if (has_rules_of(planner, "euclid")) {
    family_ = Family::kEuclid;
  }
}

bool TameRule::covers(const Position& position) const {
  return covers_game() && std::ranges::all_of(position, [](const Term& term) {
           return term.component.kind == 0 && are_naturals(term.component.arguments);
         });
}

Answer TameRule::solve(const Position& position) {
  const NormalPlay normal = normal_play(position);
  const Integer value = normal.firm_copies.is_zero() ? normal.sum ^ 1 : normal.sum;
  Answer answer = outcome_answer(value.is_zero(), normal.status, with_theorem(normal.reason));
  answer.value = value;
  return answer;
}

void TameRule::winning_moves(const Position& position, const MoveVisitor& visitor) {
  const NormalPlay normal = normal_play(position);
  for (std::size_t term = 0; term < position.size(); ++term) {
    const Integer others = normal.sum ^ normal.values[term];
    const bool others_are_fickle = normal.firm_copies == (normal.fickle[term] ? 0 : 1);
    const auto visit_moves = [&](bool to_fickle) {
      const auto pass_on = [&](const Move& move) {
        const bool leaves_fickle = others_are_fickle && normal_play(move.to).firm_copies.is_zero();
        return leaves_fickle != to_fickle || visitor({term, move.to});
      };
      const Integer target = to_fickle ? others ^ 1 : others;
      return target == normal.values[term] ||
             for_each_move_to_value(planner_, position[term].component, target, pass_on);
    };
    if (others_are_fickle && !visit_moves(true)) return;
    const bool may_leave_firm = !others_are_fickle || family_ != Family::kSubtraction;
    if (may_leave_firm && !visit_moves(false)) return;
  }
}

std::optional<Table> TameRule::table(const TableRequest& request) {
  if (!covers_game() || family_ == Family::kEuclid || lies_far_out(request.ranges)) return std::nullopt;
  std::optional<Table> normal;
  for (const auto& method : planner_.exact_methods()) {
    if (!normal) normal = method->table({request.ranges});
  }
  if (!normal || normal->entry_bytes() == 0) return std::nullopt;
  TableBuilder builder(request.ranges, planner_.budget());
  normal->visit([&](auto values) {
    for (const std::uint64_t value : values) {
      planner_.budget().tick();
      builder.push(value <= 1 ? value ^ 1 : value);
    }
  });
  Table table = std::move(builder).finish();
  table.status = normal->status;
  table.reason = with_theorem(normal->reason);
  return table;
}

std::string TameRule::with_theorem(std::string_view normal_reason) const {
  std::string reason = family_ == Family::kSubtraction ? "subtraction games are tame (Bouton, Ferguson)"
                       : family_ == Family::kEuclid    ? "Euclid is tame (Gurvich)"
                                                       : "Nim with splits is tame";
  return normal_reason.empty() ? reason : reason.append("; ").append(normal_reason);
}

TameRule::NormalPlay TameRule::normal_play(const Position& position) {
  NormalPlay normal;
  for (const Term& term : position) {
    const Evaluation evaluation = planner_.evaluate(term.component, Need::kValue);
    const Integer& value = normal.values.emplace_back(evaluation.value.value());
    normal.fickle.push_back(is_fickle(term.component, value));
    if (term.copies.is_odd()) normal.sum ^= value;
    if (!normal.fickle.back()) normal.firm_copies += term.copies;
    if (normal.reason.empty() || evaluation.status > normal.status) normal.reason = evaluation.reason;
    normal.status = std::max(normal.status, evaluation.status);
  }
  return normal;
}

bool TameRule::is_fickle(const Component& component, const Integer& value) {
  if (value > 1) return false;
  const std::vector<Datum>& heaps = component.arguments;
  return family_ != Family::kEuclid ||
         theorems::euclid_is_forced(heaps[0].integer(), heaps[1].integer(), planner_.budget());
}

}  // namespace nimber::solve
