/// Who wins a position of a loopy game, by retrograde analysis of every position within its reach.
///
/// A later question explores only the positions that are new, so all questions together take time linear in
/// the graph of positions.
#pragma once

#include <cstdint>
#include <vector>

#include "nimber/types/answer.hpp"
#include "search/graph/digraph.hpp"
#include "search/memo/position_space.hpp"

namespace nimber::search {

class LoopySearch {
 public:
  /// The space and the budget outlive the search.
  LoopySearch(PositionSpace& space, bool misere, Budget& budget);

  struct Verdict {
    Winner winner;
    /// For a lost position, a number above 0 that no other has. Always moving to the lost position of least
    /// rank wins in finitely many moves.
    std::uint64_t rank;
  };
  Verdict verdict(const Position& position);
  /// Makes room for a position that will be asked about.
  void meet(const Position& position) { vertex_at(space_.number_of(position)); }

  /// Of all questions so far.
  std::size_t arcs_explored() const { return arcs_explored_; }

 private:
  struct Exploration;

  Vertex& vertex_at(std::uint32_t number);
  bool solve_by_options(std::uint32_t number);
  bool lists_options(std::uint32_t number);
  Vertex vertex_of(std::uint32_t number, Exploration& exploration);
  void solve_from(std::uint32_t root, Exploration& exploration);

  PositionSpace& space_;
  bool misere_;
  Budget& budget_;
  /// By number: 0 until the position is explored, and then its vertex in the graph of the current question.
  /// In the end it is one of the vertices that stand for all solved positions.
  GrowingBuffer<Vertex> vertices_;
  GrowingBuffer<std::uint64_t> ranks_;
  std::vector<std::uint32_t> options_;
  std::uint64_t next_rank_ = 1;
  std::size_t arcs_explored_ = 0;
};

}  // namespace nimber::search
