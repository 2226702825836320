/// Judges misère positions of any game by the cheapest exact means.
///
/// In order: a `win` move; tameness, where the game trees show it; a short search; the misère
/// quotient, while it stays small; and a full search. Large heaps go to the quotient first.
#pragma once

#include <cstdint>
#include <optional>

#include "misere/genus.hpp"
#include "misere/sum_search.hpp"
#include "solve/misere/heap_quotient.hpp"
#include "solve/misere/verdict.hpp"

namespace nimber::solve {

class Referee {
 public:
  explicit Referee(Planner& planner);

  /// Requires that each term has a copy. The verdict refers to the position, and lasts until the next one.
  Verdict judge(const Position& position);
  /// Adds the value and the genus to the position's answer, where they come cheaply.
  void add_details(const Position& position, Answer& answer);
  /// Whatever it takes. None for a component with a `win` move.
  std::optional<Integer> value(const Component& component);

  /// 0 for each heap that loses and else 1, from the period of the quotient. Nothing where it finds none, or
  /// the heaps are small.
  std::optional<Table> outcomes(const Range& heaps);

  bool wins_at_once(const Component& component);
  /// Visits the component's moves that pass `wins`, which is a verdict's test, until told to stop.
  bool for_each_winning_move(const Component& component, std::size_t term, const Verdict::MoveTest& wins,
                             const MoveVisitor& visitor);

 private:
  std::optional<Integer> largest_heap(const Position& position) const;
  bool has_affordable_trees(const Position& position);
  bool splits() const;
  bool is_past_computed_heaps(const Component& component) const;
  std::optional<Verdict> by_win_move(const Position& position);
  std::optional<Verdict> by_heap_quotient(const Position& position, const Integer& largest);
  std::optional<Verdict> by_quotient(const Position& position);
  std::optional<Verdict> by_search(const Position& position, std::uint64_t most_moves);
  bool loses_after(const Position& position, const Move& move, std::uint64_t most_moves);
  void try_to_grow_quotient(const std::function<void()>& grow, bool last_hope);

  Planner& planner_;
  const shapes::TakeAndBreak* code_;
  ComponentForms components_;
  misere::SumSearch search_;
  misere::GenusFinder genera_;
  HeapQuotient heap_quotient_;
  misere::QuotientBuilder quotient_;  ///< For games without a code.
  std::string quotient_failure_;      ///< Empty while it may grow.
  /// What a sum's value and genus may cost. It shrinks while they are out of reach, to keep a batch quick.
  std::uint64_t detail_moves_;
};

}  // namespace nimber::solve
