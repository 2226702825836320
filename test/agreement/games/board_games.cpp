/// Cram, Chomp and Node Kayles, each as a game on the set of cells or vertices that are left.
#include <algorithm>
#include <bit>

#include "agreement/games/families.hpp"

namespace nimber::agreement {
namespace {

using Things = std::uint64_t;

/// A move that needs some things to be there, and takes some away.
struct Removal {
  Things needs;
  Things takes;
};

Things thing(int index) { return Things{1} << index; }
Things things_of(const Component& board) { return board.arguments.at(0).integer().small(); }

/// It starts from `whole`, and from what a few random moves leave of it.
Specimen removal_game(std::string name, const std::vector<Removal>& removals, Things whole, Dice& dice) {
  Specimen game{.name = std::move(name), .starts = {Component::heap(whole)}};
  game.moves = [removals](const Component& board) {
    std::vector<Move> moves;
    for (const auto& [needs, takes] : removals) {
      if ((things_of(board) & needs) == needs)
        moves.push_back({0, {{Component::heap(things_of(board) & ~takes)}}});
    }
    return moves;
  };
  for (int depth = 0; depth < 3; ++depth) {
    const std::vector<Move> moves = game.moves(game.starts[0]);
    if (!moves.empty()) game.starts.insert(game.starts.begin(), dice.one_of(moves).to[0].component);
  }
  return game;
}

std::string rows_of(int rows, int columns, const Component& board) {
  std::string text;
  for (int cell = 0; cell < rows * columns; ++cell) {
    if (cell > 0 && cell % columns == 0) text += '/';
    text += (things_of(board) & thing(cell)) != 0 ? '.' : '#';
  }
  return text;
}

/// The vertices that are left, in graph6: their count, and the upper triangle by columns, six bits a letter.
std::string graph6_of(const std::vector<Removal>& vertices, const Component& board) {
  constexpr int kFirstLetter = 63;
  std::vector<Removal> left;
  std::ranges::copy_if(vertices, std::back_inserter(left),
                       [&](const Removal& vertex) { return (things_of(board) & vertex.needs) != 0; });
  std::string text{'g', '6', ':', static_cast<char>(kFirstLetter + left.size())};
  int bits = 0;
  for (std::size_t column = 1; column < left.size(); ++column) {
    for (std::size_t row = 0; row < column; ++row, ++bits) {
      if (bits % 6 == 0) text += static_cast<char>(kFirstLetter);
      if ((left[row].takes & left[column].needs) != 0)
        text.back() = static_cast<char>(text.back() + (32 >> bits % 6));
    }
  }
  return text;
}

}  // namespace

Specimen cram_board(Dice& dice) {
  const int rows = dice.between(1, 6);
  const int columns = dice.between(2, std::min(30 / rows, 14));
  const int cells = rows * columns;
  std::vector<Removal> dominoes;
  for (int cell = 0; cell < cells; ++cell) {
    for (const int other : {(cell + 1) % columns == 0 ? cells : cell + 1, cell + columns}) {
      if (other < cells) dominoes.push_back({thing(cell) | thing(other), thing(cell) | thing(other)});
    }
  }
  Things open = thing(cells) - 1;
  const bool is_symmetric = dice.chance(0.2);
  for (const int most = dice.chance(0.97) ? dice.between(8, 15) : 20; std::popcount(open) > most;) {
    const int cell = dice.between(0, cells - 1);
    open &= ~(thing(cell) | thing(is_symmetric ? cells - 1 - cell : cell));
  }
  Specimen game = removal_game("cram", dominoes, open, dice);
  game.spell = std::bind_front(rows_of, rows, columns);
  return game;
}

Specimen chomp_bar(Dice& dice) {
  const int rows = dice.between(1, 7);
  const int columns = dice.between(2, (dice.chance(0.95) ? 28 : 56) / rows);
  std::vector<Removal> bites;
  for (int bite = 1; bite < rows * columns; ++bite) {
    bites.push_back({thing(bite), 0});
    for (int cell = bite; cell < rows * columns; ++cell) {
      if (cell % columns >= bite % columns) bites.back().takes |= thing(cell);
    }
  }
  Things bar = thing(rows * columns) - 1;
  for (int left = dice.between(0, 3); left > 0; --left)
    bar &= ~bites[dice.between((rows * columns - 2) / 3, rows * columns - 2)].takes;
  Specimen game = removal_game("chomp", bites, bar, dice);
  game.spell = std::bind_front(rows_of, rows, columns);
  return game;
}

Specimen node_kayles_graph(Dice& dice) {
  const int size = dice.between(2, dice.chance(0.97) ? 13 : 24);
  const double density = dice.between(8, 60) / 100.0;
  // A circulant graph has many isomorphic pieces.
  const Things some_steps = dice.chance(0.15) ? dice.engine() : 0;
  const Things steps = some_steps & dice.engine();
  std::vector<Removal> vertices;
  for (int vertex = 0; vertex < size; ++vertex) {
    vertices.push_back({thing(vertex), thing(vertex)});
    for (int other = 0; other < vertex; ++other) {
      const int step = std::min(vertex - other, size - vertex + other);
      if (steps == 0 ? !dice.chance(density) : (steps & thing(step)) == 0) continue;
      vertices[vertex].takes |= thing(other);
      vertices[other].takes |= thing(vertex);
    }
  }
  Specimen game = removal_game("node-kayles", vertices, thing(size) - 1, dice);
  game.spell = std::bind_front(graph6_of, vertices);
  return game;
}

}  // namespace nimber::agreement
