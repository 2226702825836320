/// Tokens on a graph, which is given as an edge list, as DOT, or as the parameter of a rule.
#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "agreement/games/families.hpp"

namespace nimber::agreement {
namespace {

using Successors = std::vector<std::vector<int>>;

/// Arcs that fall in a hidden order, and a share of others.
Successors random_graph(int size, double rising_share, Dice& dice) {
  std::vector<int> label(size);
  std::iota(label.begin(), label.end(), 0);
  std::ranges::shuffle(label, dice.engine);
  const double falling_share = dice.between(5, 70) / 100.0;
  Successors graph(size);
  for (int from = 0; from < size; ++from) {
    for (int to = 0; to < size; ++to) {
      if (dice.chance(to < from ? falling_share : rising_share)) graph[label[from]].push_back(label[to]);
    }
  }
  return graph;
}

std::string file_of(const Successors& graph, std::string_view prefix, Dice& dice) {
  const bool is_dot = dice.chance(0.25);
  const std::string_view separator = is_dot ? " -> " : dice.one_of(std::array{" ", ",", "\t", " -> "});
  std::vector<std::string> rows;
  for (std::size_t from = 0; from < graph.size(); ++from) {
    for (const int to : graph[from]) {
      rows.push_back(fmt::format("{0}{1}{2}{0}{3}", prefix, from, separator, to));
      if (dice.chance(0.03)) rows.push_back(rows.back());
    }
  }
  std::ranges::shuffle(rows, dice.engine);
  for (std::size_t vertex = 0; vertex < graph.size(); ++vertex) {
    if (graph[vertex].empty()) rows.push_back(fmt::format("{}{}", prefix, vertex));
  }
  return fmt::format("{}{}\n{}", is_dot ? "digraph {\n" : "", fmt::join(rows, "\n"), is_dot ? "}\n" : "");
}

Specimen token_game(int size, double rising_share, Dice& dice) {
  const Successors graph = random_graph(size, rising_share, dice);
  Specimen game{.is_loopy = rising_share > 0, .box = {{0, size - 1}}};
  game.moves = [graph](const Component& token) {
    std::vector<Move> moves;
    for (const int next : graph.at(token.arguments[0].integer().small()))
      moves.push_back({0, {{Component::heap(next)}}});
    return moves;
  };
  if (dice.chance(0.15)) {
    Datum::List arcs;
    for (int from = 0; from < size; ++from) {
      for (const int to : graph[from]) arcs.emplace_back(Datum::List{from, to});
    }
    game.name =
        fmt::format("{}param arcs; T(v) -> T(w) for (u,w) in arcs if u == v", game.is_loopy ? "loopy; " : "");
    game.parameters = {{"arcs", Datum(arcs)}};
    game.spell = [](const Component& token) { return token.arguments[0].to_string(); };
    return game;
  }
  const std::string prefix = dice.chance(0.5) ? "" : "v";
  game.name = "graph:";
  game.file_text = file_of(graph, prefix, dice);
  game.spell = [prefix](const Component& token) { return prefix + token.arguments[0].to_string(); };
  if (prefix.empty()) return game;
  game.box.clear();
  for (int vertex = 0; vertex < size; ++vertex) game.starts.push_back(Component::heap(vertex));
  return game;
}

}  // namespace

Specimen acyclic_graph(Dice& dice) {
  return token_game(dice.between(2, dice.chance(0.9) ? 20 : 120), 0, dice);
}

Specimen cyclic_graph(Dice& dice) {
  const int size = dice.between(2, 12);
  return token_game(size, dice.between(1, 20) / (10.0 * size), dice);
}

}  // namespace nimber::agreement
