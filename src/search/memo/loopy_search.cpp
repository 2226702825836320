#include "search/memo/loopy_search.hpp"

#include "search/graph/loopy_values.hpp"

namespace nimber::search {
namespace {

/// Three vertices stand for all solved positions, and none has the vertex 0.
constexpr Vertex vertex_for(Winner winner) { return static_cast<Vertex>(winner) + 1; }
constexpr Vertex kLostVertex = vertex_for(Winner::kSecond);
constexpr Vertex kWonVertex = vertex_for(Winner::kFirst);
constexpr Vertex kDrawnVertex = vertex_for(Winner::kDraw);
constexpr Vertex kFirstNewVertex = 4;
constexpr std::size_t kPositionsPerReport = 1 << 10;
constexpr std::size_t kMostWaitingArcs = 64;
constexpr std::string_view kGraphName = "the graph of positions";

}  // namespace

struct LoopySearch::Exploration {
  GrowingBuffer<std::uint32_t> numbers;  // Of the new positions, by vertex.
  ArcList arcs;
};

LoopySearch::LoopySearch(PositionSpace& space, bool misere, Budget& budget)
    : space_(space),
      misere_(misere),
      budget_(budget),
      vertices_(budget, kGraphName),
      ranks_(budget, kGraphName) {}

LoopySearch::Verdict LoopySearch::verdict(const Position& position) {
  const std::uint32_t number = space_.number_of(position);
  if (vertex_at(number) == 0 && !solve_by_options(number)) {
    Exploration exploration{{budget_, kGraphName}, {budget_, kGraphName}};
    try {
      solve_from(number, exploration);
    } catch (...) {
      for (const std::uint32_t unsolved : exploration.numbers.span()) vertices_[unsolved] = 0;
      throw;
    }
  }
  return {static_cast<Winner>(vertices_[number] - 1), ranks_[number]};
}

Vertex& LoopySearch::vertex_at(std::uint32_t number) {
  if (number >= vertices_.size()) {
    if (number >= ranks_.size()) ranks_.extend(number + 1 - ranks_.size());
    vertices_.extend(number + 1 - vertices_.size());
  }
  return vertices_[number];
}

/// A position whose options are all solved needs no graph, as is usual in a table or a batch.
bool LoopySearch::solve_by_options(std::uint32_t number) {
  budget_.tick(8);
  Vertex outcome = lists_options(number) ? kLostVertex : kWonVertex;
  for (const std::uint32_t option : options_) {
    const Vertex after = vertex_at(option);
    if (after == 0) return false;
    if (after != kWonVertex && outcome != kWonVertex)
      outcome = after == kLostVertex ? kWonVertex : kDrawnVertex;
  }
  arcs_explored_ += options_.size();
  vertices_[number] = outcome;
  if (outcome == kLostVertex) ranks_[number] = next_rank_++;
  return true;
}

/// Sets `options_`. Returns false where the position is won at once: by a `win` move, or under misère by
/// none.
bool LoopySearch::lists_options(std::uint32_t number) {
  return space_.list_options(number, options_) && !(misere_ && options_.empty());
}

Vertex LoopySearch::vertex_of(std::uint32_t number, Exploration& exploration) {
  Vertex& vertex = vertex_at(number);
  if (vertex == 0) {
    exploration.numbers.push_back(number);
    vertex = kFirstNewVertex + static_cast<Vertex>(exploration.numbers.size() - 1);
  }
  return vertex;
}

/// The graph is that of normal play, in which a position that is won at once has one arc, to a loss.
void LoopySearch::solve_from(std::uint32_t root, Exploration& exploration) {
  ArcList& arcs = exploration.arcs;
  arcs.push_back({kWonVertex, kLostVertex});
  arcs.push_back({kDrawnVertex, kDrawnVertex});
  vertex_of(root, exploration);
  // Arcs wait for the vertices of their options, so that those look-ups can overlap.
  std::vector<Arc> waiting;
  for (std::size_t i = 0; i < exploration.numbers.size(); ++i) {
    if (i % kPositionsPerReport == 0) budget_.report("positions", i);
    budget_.tick(8);
    const Vertex from = kFirstNewVertex + static_cast<Vertex>(i);
    if (!lists_options(exploration.numbers[i])) arcs.push_back({from, kLostVertex});
    for (const std::uint32_t option : options_) {
      __builtin_prefetch(&vertex_at(option));
      waiting.push_back({from, option});
    }
    if (waiting.size() < kMostWaitingArcs && i + 1 < exploration.numbers.size()) continue;
    for (const Arc arc : waiting) arcs.push_back({arc.from, vertex_of(arc.to, exploration)});
    waiting.clear();
  }
  const Digraph graph(kFirstNewVertex + exploration.numbers.size(), arcs.span(), budget_);
  const LoopyValues values(graph, false, budget_);
  Vertex vertex = kFirstNewVertex;
  for (const std::uint32_t number : exploration.numbers.span()) {
    const Winner winner = values.winner(vertex);
    vertices_[number] = vertex_for(winner);
    if (winner == Winner::kSecond) ranks_[number] = next_rank_ + values.rank(vertex);
    ++vertex;
  }
  next_rank_ += graph.vertex_count();
  arcs_explored_ += arcs.size();
}

}  // namespace nimber::search
