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
constexpr std::string_view kGraphName = "the graph of positions";

}  // namespace

struct LoopySearch::Exploration {
  GrowingBuffer<std::uint32_t> numbers;  // Of the new positions, by vertex.
  ArcList arcs;
};

LoopySearch::LoopySearch(PositionSpace& space, bool misere, Budget& budget)
    : space_(space), misere_(misere), budget_(budget), records_(budget, kGraphName) {}

LoopySearch::Verdict LoopySearch::verdict(const Position& position) {
  const std::uint32_t number = space_.number_of(position);
  if (record_of(number).vertex == 0 && !solve_by_options(number)) {
    Exploration exploration{{budget_, kGraphName}, {budget_, kGraphName}};
    try {
      solve_from(number, exploration);
    } catch (...) {
      for (const std::uint32_t unsolved : exploration.numbers.span()) records_[unsolved] = {};
      throw;
    }
  }
  return {static_cast<Winner>(records_[number].vertex - 1), records_[number].rank};
}

LoopySearch::Record& LoopySearch::record_of(std::uint32_t number) {
  if (number >= records_.size()) records_.extend(number + 1 - records_.size());
  return records_[number];
}

/// A position whose options are all solved needs no graph, as is usual in a table or a batch.
bool LoopySearch::solve_by_options(std::uint32_t number) {
  budget_.tick(8);
  Vertex outcome = lists_options(number) ? kLostVertex : kWonVertex;
  for (const std::uint32_t option : options_) {
    const Vertex after = record_of(option).vertex;
    if (after == 0) return false;
    if (after != kWonVertex && outcome != kWonVertex)
      outcome = after == kLostVertex ? kWonVertex : kDrawnVertex;
  }
  arcs_explored_ += options_.size();
  records_[number] = {outcome, outcome == kLostVertex ? ranks_++ : 0};
  return true;
}

/// Sets `options_`. Returns false where the position is won at once: by a `win` move, or under misère by
/// none.
bool LoopySearch::lists_options(std::uint32_t number) {
  return space_.list_options(number, options_) && !(misere_ && options_.empty());
}

Vertex LoopySearch::vertex_of(std::uint32_t number, Exploration& exploration) {
  Vertex& vertex = record_of(number).vertex;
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
  for (std::size_t i = 0; i < exploration.numbers.size(); ++i) {
    if (i % kPositionsPerReport == 0) budget_.report("positions", i);
    budget_.tick(8);
    const Vertex from = kFirstNewVertex + static_cast<Vertex>(i);
    if (!lists_options(exploration.numbers[i])) arcs.push_back({from, kLostVertex});
    for (const std::uint32_t option : options_) arcs.push_back({from, vertex_of(option, exploration)});
  }
  const Digraph graph(kFirstNewVertex + exploration.numbers.size(), arcs.span(), budget_);
  const LoopyValues values(graph, false, budget_);
  for (const std::uint32_t number : exploration.numbers.span()) {
    Record& record = records_[number];
    const Winner winner = values.winner(record.vertex);
    record = {vertex_for(winner), winner == Winner::kSecond ? ranks_ + values.rank(record.vertex) : 0};
  }
  ranks_ += graph.vertex_count();
  arcs_explored_ += arcs.size();
}

}  // namespace nimber::search
