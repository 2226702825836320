/// Sums of tokens on a graph with cycles, be it a file's or that of a rule game's components.
#pragma once

#include <memory>

#include "search/graph/digraph.hpp"
#include "solve/method.hpp"

namespace nimber::solve {

/// A graph whose vertices are components.
class TokenBoard {
 public:
  virtual ~TokenBoard() = default;

  virtual const search::Digraph& graph() const = 0;
  virtual search::Vertex vertex_of(const Component& component) const = 0;
  /// The move of a token of `term` to the vertex.
  virtual Move move_to(search::Vertex vertex, std::size_t term) const = 0;
};

/// The board and the budget outlive the method.
std::unique_ptr<SumMethod> make_loopy_graph_method(const TokenBoard& tokens, bool misere, Budget& budget);

}  // namespace nimber::solve
