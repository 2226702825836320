#include "solve/misere/unsplit_search.hpp"

#include <algorithm>

#include "rules/optimise.hpp"
#include "search/memo/position_space.hpp"
#include "solve/methods/search_method.hpp"
#include "solve/misere/verdict.hpp"
#include "solve/moves.hpp"

namespace nimber::solve {
namespace {

constexpr const char* kUnsplitReason = "evaluated from the rules in misère play";

bool has_win_rule(const rules::Kind& kind) { return std::ranges::any_of(kind.rules, &rules::Rule::wins); }

}  // namespace

UnsplitSearch::UnsplitSearch(Planner& planner) : planner_(planner) {
  const rules::Program* program = planner.ruleset().rules();
  if (program == nullptr || !search::moves_one_token(*program) ||
      std::ranges::any_of(program->kinds, has_win_rule))
    return;
  const auto optimised = [this, program]() -> const rules::Program& {
    if (!optimised_) optimised_ = rules::optimise(*program, planner_.budget());
    return *optimised_;
  };
  search_ = make_search_method(optimised, planner.budget(), 1);
}

bool UnsplitSearch::covers(const Position& position) const {
  // A game with a code is left to its quotient, which reaches any heap.
  return search_ && position.size() == 1 && position[0].copies == 1 &&
         !std::holds_alternative<shapes::TakeAndBreak>(planner_.shape());
}

Answer UnsplitSearch::solve(const Position& position) {
  const Integer found = value(position[0].component);
  Answer answer = outcome_answer(found.is_zero(), Status::kComputed, kUnsplitReason);
  answer.value = found;
  return answer;
}

void UnsplitSearch::winning_moves(const Position& position, const MoveVisitor& visitor) {
  const auto leaves_a_loss = [this](const Move& move) {
    return !move.to.empty() && value(move.to[0].component).is_zero();
  };
  for_each_distinct_move(planner_, position[0].component, leaves_a_loss, visitor);
}

std::optional<Table> UnsplitSearch::table(const TableRequest& request) {
  std::optional<Table> table = search_ ? search_->table(request) : std::nullopt;
  if (table) table->reason = kUnsplitReason;
  return table;
}

Integer UnsplitSearch::value(const Component& component) {
  return search_->evaluate(component, Need::kValue).value().value.value();
}

}  // namespace nimber::solve
