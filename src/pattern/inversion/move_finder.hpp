/// Likely moves from a component that has far too many to list.
///
/// It walks each rule's clauses as the rules do, but of a long range it takes only the two ends and
/// the choices that a line search proposes, and likewise of a huge `product`. Where a position worth reaching
/// is known, it takes the choices that might lead there. Every move that it visits is legal.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "pattern/inversion/line_search.hpp"
#include "rules/interpreter.hpp"

namespace nimber::pattern {

/// What is wanted of a move, as a line search needs to know it.
struct Aim {
  Integer target;
  std::size_t gauge_count = 0;
  std::function<std::optional<Integer>(std::size_t gauge, const std::vector<Term>&)> gauge;
  /// Whether a move that left these terms would be wanted.
  std::function<bool(const std::vector<Term>&)> is_met;
};

class MoveFinder {
 public:
  /// Takes the terms that a move leaves, and returns whether to go on. A move may come more than once.
  using Visit = std::function<bool(const std::vector<Term>&)>;

  /// `program` has all its parameters bound.
  MoveFinder(const rules::Program& program, Budget& budget);

  /// The program as it is walked: with its ranges clamped.
  const rules::Program& program() const { return program_; }

  /// Whether a search found the last move that was wanted. In a batch it will mostly find the next too.
  bool has_favourite() const { return has_favourite_; }
  /// Visits the moves that this search proposes. Returns false if told to stop.
  bool visit_favourite(const Component& component, const Aim& aim, const Visit& visit);
  /// Visits the moves near the ends of each range, other than `win` moves. Returns false if told to stop.
  bool visit_ends(const Component& component, const Visit& visit);
  /// Whether the last `visit_ends` that ran to its end left no move out.
  bool saw_every_move() const { return saw_every_move_; }
  /// Visits further moves, the cheapest to find first. Returns false if told to stop.
  bool visit_likely(const Component& component, const Aim& aim, const Visit& visit);

 private:
  using Search = bool (*)(const MoveLine&);

  /// A position to be reached by lowering some heaps.
  struct Destination {
    std::vector<Integer> heaps;
    /// What each heap loses.
    std::vector<Integer> takes;
  };

  bool visit_rules(const Component& component);
  bool visit_searched(const Component& component, Search search, bool with_products);
  bool visit_balancing(const Component& component);
  void enter(const Component& component, const rules::Rule& rule);
  bool is_stopped(const Component& component);
  bool descend(std::size_t clause);
  bool descend_each(std::size_t clause);
  bool descend_product(std::size_t clause);
  bool descend_range(std::size_t clause);
  bool descend_towards(std::size_t clause);
  bool search_line(std::size_t clause, const Integer& first, const Integer& last);
  bool sketch(std::size_t clause, const Integer& choice, int pass);
  bool sketch_after(std::size_t clause, int pass);
  bool build_terms();

  rules::Program program_;
  Budget& budget_;
  rules::Interpreter interpreter_;
  /// The one that last found a wanted move comes first.
  std::vector<Search> searches_;
  bool has_favourite_ = false;
  std::vector<Numeration> numerations_ = Numeration::usual();
  std::vector<Term> terms_;
  bool saw_every_move_ = true;

  // The walk in progress. It has a search or a destination, unless only the ends are visited.
  const rules::Rule* rule_ = nullptr;
  const Visit* visit_ = nullptr;
  const Aim* aim_ = nullptr;
  Search search_ = nullptr;
  std::optional<Destination> destination_;
  std::size_t searched_clause_ = 0;
};

}  // namespace nimber::pattern
