/// A part is a connected set of the first graph's vertices, so a move costs a few words. Only a part
/// that is about to be searched is matched with the isomorphic ones before it.
#include "search/boards/node_kayles/node_kayles.hpp"

#include "search/boards/node_kayles/isomorphs.hpp"
#include "search/boards/strip.hpp"

namespace nimber::search {
namespace {

template <std::size_t kWords>
class NodeKaylesGame final : public BoardGame<kWords> {
 public:
  using Vertices = Bits<kWords>;

  NodeKaylesGame(const SimpleGraph& graph, Budget& budget) : isomorphs_(budget) {
    for (std::size_t vertex = 0; vertex < graph.size(); ++vertex) {
      neighbours_.push_back(graph.neighbours(vertex).resized<kWords>());
    }
  }

  void list_moves(const Vertices& part, BoardMoves<kWords>& moves) const override {
    part.for_each([&](std::size_t vertex) {
      const std::uint32_t move = moves.add_move();
      for (Vertices left = (part & ~neighbours_[vertex]).flip(vertex); left.any();) {
        const Vertices piece = take_connected_piece(left, neighbours());
        const int size = piece.count();
        if (size <= 2) {
          moves.leave_value(move, 1);
        } else {
          moves.leave(move, piece, kCostOfVertex * size);
        }
      }
    });
  }

  Vertices representative(const Vertices& part) const override {
    return part.count() < kLeastWorthMatching ? part : isomorphs_.first_like(part, neighbours());
  }

 private:
  static constexpr int kCostOfVertex = 100;
  /// A smaller graph is quicker to search than to number canonically.
  static constexpr int kLeastWorthMatching = 18;

  auto neighbours() const {
    return [this](std::size_t vertex) -> const Vertices& { return neighbours_[vertex]; };
  }

  std::vector<Vertices> neighbours_;
  mutable Isomorphs<kWords> isomorphs_;
};

auto neighbours_in(const SimpleGraph& graph) {
  return [&graph](std::size_t vertex) -> const WidePart& { return graph.neighbours(vertex); };
}

std::vector<std::size_t> listed(const WidePart& vertices) {
  std::vector<std::size_t> list;
  vertices.for_each([&](std::size_t vertex) { list.push_back(vertex); });
  return list;
}

Piece to_node_kayles_piece(const SimpleGraph& graph, const WidePart& vertices) {
  const std::vector<std::size_t> list = listed(vertices);
  const auto neighbours = [&](std::size_t vertex) { return listed(graph.neighbours(vertex)); };
  if (const std::optional<Strip> strip = as_strip(list, neighbours)) return strip_piece(*strip);
  const SimpleGraph alone = graph.induced(vertices);
  return {.part = alone.vertices(),
          .encoding = alone.to_graph6(),
          .make_search =
              [alone](Budget& budget) {
                return make_narrowest_search<NodeKaylesGame>(alone.size(), budget, alone, budget);
              },
          .moves = {list.begin(), list.end()}};
}

}  // namespace

SimpleGraph after_node_kayles_move(const SimpleGraph& graph, std::uint32_t vertex) {
  return graph.induced((graph.vertices() & ~graph.neighbours(vertex)).flip(vertex));
}

std::vector<Piece> node_kayles_pieces(const SimpleGraph& graph) {
  std::vector<Piece> pieces;
  for (WidePart left = graph.vertices(); left.any();)
    pieces.push_back(to_node_kayles_piece(graph, take_connected_piece(left, neighbours_in(graph))));
  return pieces;
}

std::vector<std::string> canonical_node_kayles_pieces(const SimpleGraph& graph) {
  std::vector<std::string> pieces;
  for (WidePart left = graph.vertices(); left.any();) {
    const EdgeForm form = edge_form(take_connected_piece(left, neighbours_in(graph)), neighbours_in(graph));
    const std::vector<int> numbers = canonical_numbers(form);
    SimpleGraph piece(numbers.size());
    for_each_edge(form, [&](int a, int b) { piece.join(numbers[a], numbers[b]); });
    pieces.push_back(piece.to_graph6());
  }
  return pieces;
}

}  // namespace nimber::search
