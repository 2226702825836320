#include "search/boards/node_kayles/node_kayles.hpp"

#include <algorithm>
#include <numeric>
#include <random>

#include "search/boards/naive_boards.hpp"
#include "search/boards/node_kayles/graph_notation.hpp"

namespace nimber::search {
namespace {

SimpleGraph random_simple_graph(std::mt19937& random, std::size_t size, unsigned percent) {
  SimpleGraph graph(size);
  for (std::size_t b = 0; b < size; ++b) {
    for (std::size_t a = 0; a < b; ++a) {
      if (random() % 100 < percent) graph.join(a, b);
    }
  }
  return graph;
}

void expect_naive_node_kayles(const SimpleGraph& graph) {
  SCOPED_TRACE(graph.to_graph6());
  NaiveRemovalGame naive;
  for (std::uint32_t vertex = 0; vertex < graph.size(); ++vertex) {
    const std::uint64_t bit = std::uint64_t{1} << vertex;
    naive.add_move(vertex, bit, bit | graph.neighbours(vertex).words[0]);
  }
  Budget budget;
  naive.expect_agreement(graph.vertices().words[0], node_kayles_pieces(graph), budget);
}

SimpleGraph named_graph(const std::string& text) {
  Budget budget;
  return parse_graph(text, budget).graph;
}

TEST(NodeKayles, AgreesWithTheDefinitionOnRandomGraphs) {
  std::mt19937 random(4);
  for (unsigned round = 0; round < 60; ++round) {
    expect_naive_node_kayles(random_simple_graph(random, round / 2, 10 + round + random() % 10));
  }
}

TEST(NodeKayles, AgreesWithTheDefinitionWhereManySubgraphsAreAlike) {
  for (const char* text : {"grid:4x6", "petersen:12,5", "queens:7", "kings:5x6", "knights:5", "cycle:21"}) {
    expect_naive_node_kayles(named_graph(text));
  }
}

TEST(NodeKayles, PathsAndCyclesAgreeWithTheDefinition) {
  for (int length = 3; length < 18; ++length) {
    for (const std::string family : {"path:", "cycle:"})
      expect_naive_node_kayles(named_graph(family + std::to_string(length)));
  }
}

TEST(NodeKayles, APathWithATwinnedEndIsDawsonsKaylesInAnyNumberOfWords) {
  const std::vector<std::uint32_t> values = dawson_kayles_values(130);
  Budget budget;
  for (const std::size_t size : {64, 65, 129}) {
    // The last two vertices have the same neighbours, and so act as one; but the graph is no strip.
    SimpleGraph graph = named_graph("path:" + std::to_string(size));
    graph.join(size - 3, size - 1);
    EXPECT_EQ(PieceSolver(budget).value(node_kayles_pieces(graph)), values[size]) << size;
  }
}

TEST(NodeKayles, IsomorphicGraphsHaveTheSameCanonicalPieces) {
  std::mt19937 random(5);
  for (std::size_t size = 1; size < 90; size += 4) {
    const SimpleGraph graph = random_simple_graph(random, size, 8);
    std::vector<std::size_t> numbers(size);
    std::iota(numbers.begin(), numbers.end(), 0);
    std::ranges::shuffle(numbers, random);
    SimpleGraph shuffled(size);
    for (std::size_t a = 0; a < size; ++a) {
      graph.neighbours(a).for_each([&](std::size_t b) { shuffled.join(numbers[a], numbers[b]); });
    }
    EXPECT_TRUE(std::ranges::is_permutation(canonical_node_kayles_pieces(graph),
                                            canonical_node_kayles_pieces(shuffled)));
    EXPECT_EQ(SimpleGraph::from_graph6(graph.to_graph6()).to_graph6(), graph.to_graph6());
  }
  EXPECT_NE(canonical_node_kayles_pieces(named_graph("petersen:5,1")),
            canonical_node_kayles_pieces(named_graph("petersen:5,2")));
}

TEST(NodeKayles, SpellsGraph6) {
  EXPECT_EQ(named_graph("cycle:3").to_graph6(), "Bw");
  EXPECT_EQ(named_graph("path:4").to_graph6(), "Ch");
  EXPECT_EQ(named_graph("path:63").to_graph6().substr(0, 5), "~??~h");
}

}  // namespace
}  // namespace nimber::search
