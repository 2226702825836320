#include "solve/sums.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "solve/grounds.hpp"

namespace nimber::solve {
namespace {

enum class Want : bool { kWinner, kValue };

/// The xor of a sum's values, with all that it rests on.
class SumEvaluation {
 public:
  SumEvaluation(Planner& planner, const Position& position, Want want)
      : planner_(planner), position_(position) {
    // The largest term that counts goes last: if the others cancel, its outcome alone decides.
    const std::size_t last = largest_odd_term();
    if (want == Want::kValue) answer_.values.resize(position.size());
    for (std::size_t i = 0; i < position.size() && !instant_win_; ++i) {
      if (i != last && !position[i].copies.is_zero()) add(i, position[i].copies.is_odd(), want);
    }
    if (last < position.size() && !instant_win_) add(last, !total_.is_zero(), want);
    if (!instant_win_ && !unvalued_win_) answer_.value = total_;
    answer_.winner = answer_.value == Integer(0) ? Winner::kSecond : Winner::kFirst;
  }

  Winner winner() const { return answer_.winner; }

  /// Requires `Want::kValue`.
  Answer with_move(FirstMoves& first_moves) && {
    if (answer_.reason.empty()) answer_.reason = "the empty position has no move";
    if (answer_.winner == Winner::kSecond) return std::move(answer_);
    const std::size_t index = surely_winning_term();
    answer_.move = instant_win_
                       ? Move{.wins_at_once = true}
                       : first_moves.to_value(planner_, position_[index].component, target_for(index),
                                              [&](const Evaluation& conjecture) { rest_on(conjecture); });
    if (!answer_.move) throw std::logic_error("a winning position has no winning move");
    answer_.move->component = index;
    return std::move(answer_);
  }

  /// The winning moves in one term, with `Move::component` 0. Returns false if the visitor stopped it.
  bool visit_moves_in(std::size_t index, const MoveVisitor& visitor) {
    if (instant_win_) return visit_beside_instant_win(index, visitor);
    return for_each_move_to_value(planner_, position_[index].component, target_for(index), visitor);
  }

 private:
  std::size_t largest_odd_term() const {
    std::size_t largest = position_.size();
    double largest_size = 0;
    for (std::size_t i = 0; i < position_.size(); ++i) {
      const double size = position_[i].copies.is_odd() ? magnitude(position_[i].component) : 0;
      if (size > largest_size) {
        largest = i;
        largest_size = size;
      }
    }
    return largest;
  }

  /// Pairs out of reach need no value where the shape shows that play ends and no move wins at once.
  bool cancels_unseen(const Term& term) {
    return !term.copies.is_odd() && term.component.kind == 0 && magnitude(term.component) > kHugeMagnitude &&
           !std::holds_alternative<std::monostate>(planner_.shape()) &&
           !std::holds_alternative<shapes::PaperCut>(planner_.shape()) &&
           !planner_.evaluate_briefly(term.component);
  }

  void add(std::size_t index, bool needs_value, Want want) {
    const Term& term = position_[index];
    if (cancels_unseen(term)) {
      return add_grounds(answer_.status, answer_.reason, Status::kProved,
                         "copies cancel in pairs, as each move can be mirrored");
    }
    const Planner::Evaluated evaluated = needs_value ? planner_.evaluate(term.component, Need::kValue)
                                         : want == Want::kValue
                                             ? planner_.evaluate_fully(term.component)
                                             : planner_.evaluate(term.component, Need::kOutcome);
    if (want == Want::kValue) {
      rest_on(evaluated);
      answer_.values[index] = evaluated.value;
    }
    if (evaluated.wins_at_once) {
      instant_win_ = index;
    } else if (term.copies.is_odd()) {
      if (!evaluated.value) unvalued_win_ = index;
      total_ ^= evaluated.value.value_or(0);
    }
  }

  void rest_on(const Evaluation& part) {
    add_grounds(answer_.status, answer_.reason, part.status, part.reason);
  }

  Integer value_of(std::size_t index) {
    if (index < answer_.values.size() && answer_.values[index]) return *answer_.values[index];
    return *planner_.evaluate(position_[index].component, Need::kValue).value;
  }

  /// The value that a winning move in this term leaves.
  Integer target_for(std::size_t index) {
    if (index == unvalued_win_) return 0;
    if (unvalued_win_) total_ = value_of(*std::exchange(unvalued_win_, std::nullopt));
    return total_ ^ value_of(index);
  }

  /// Bouton's choice: a term whose value has the xor's highest bit has a move to every smaller value.
  std::size_t surely_winning_term() const {
    if (instant_win_) return *instant_win_;
    if (unvalued_win_) return *unvalued_win_;
    const auto found = std::ranges::find_if(
        answer_.values, [&](const auto& value) { return value && value->bit(total_.bit_length() - 1); });
    return static_cast<std::size_t>(found - answer_.values.begin());
  }

  /// Besides a `win` move, a move wins that removes the only chance of one and leaves a loss.
  bool visit_beside_instant_win(std::size_t index, const MoveVisitor& visitor) {
    const Component& component = position_[index].component;
    if (!planner_.evaluate(component, Need::kOutcome).wins_at_once) return true;
    const auto leaves_loss = [&](const Move& move) {
      return !move.wins_at_once &&
             winner_of_sum(planner_, after(position_, {index, move.to})) == Winner::kSecond;
    };
    return visitor({.wins_at_once = true}) &&
           for_each_distinct_move(planner_, component, leaves_loss, visitor);
  }

  Planner& planner_;
  const Position& position_;
  Answer answer_;
  Integer total_;
  std::optional<std::size_t> instant_win_;   // A term with a `win` move.
  std::optional<std::size_t> unvalued_win_;  // A winning term of unknown value, beside others that cancel.
};

}  // namespace

Answer solve_sum(Planner& planner, const Position& position, FirstMoves& first_moves) {
  if (SumMethod* method = planner.sum_method()) return method->solve(position, true);
  return SumEvaluation(planner, position, Want::kValue).with_move(first_moves);
}

Winner winner_of_sum(Planner& planner, const Position& position) {
  if (SumMethod* method = planner.sum_method()) return method->solve(position, false).winner;
  return SumEvaluation(planner, position, Want::kWinner).winner();
}

void winning_moves(Planner& planner, const Position& position, const MoveVisitor& visitor) {
  if (SumMethod* method = planner.sum_method()) return method->winning_moves(position, visitor);
  SumEvaluation sum(planner, position, Want::kWinner);
  if (sum.winner() == Winner::kSecond) return;
  Move numbered;
  const MoveVisitor pass_on = [&](const Move& move) {
    planner.budget().tick(64);
    numbered.to = move.to;
    numbered.wins_at_once = move.wins_at_once;
    return visitor(numbered);
  };
  for (; numbered.component < position.size(); ++numbered.component) {
    if (!position[numbered.component].copies.is_zero() && !sum.visit_moves_in(numbered.component, pass_on))
      return;
  }
}

}  // namespace nimber::solve
