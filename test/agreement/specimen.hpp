/// A generated game: what nimber is told, and the game's own move function, which owes nothing to nimber.
#pragma once

#include <cstdint>
#include <functional>
#include <random>
#include <stdexcept>
#include <string>
#include <vector>

#include "nimber/types/position.hpp"
#include "nimber/types/table.hpp"

namespace nimber::agreement {

/// Every move of a component, with `Move::component` 0.
using MoveFunction = std::function<std::vector<Move>(const Component&)>;

/// The definition cannot judge this: it is too large, or the rules fail on it.
struct Unfit : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// The rules have a cycle, or a sum with a negative part, and so must be refused.
struct Unplayable : Unfit {
  using Unfit::Unfit;
};

struct Specimen {
  /// As `Game` takes them.
  std::string name;
  Parameters parameters;
  /// Where this is not empty, `name` is followed by the path of a file that holds it.
  std::string file_text;
  /// Whether the text was changed at random, so that it may be no game at all.
  bool is_mutant = false;
  bool is_loopy = false;

  MoveFunction moves;
  /// A component as a user writes it. Null where the components of `moves` are nimber's own.
  std::function<std::string(const Component&)> spell;
  /// The table to ask for; empty where there is none.
  std::vector<Range> box;
  /// Components to play from, the smaller first. Empty for the points of `box`.
  std::vector<Component> starts;
  /// The values of some thousands of heaps from 0, where a plain loop over arrays can give them.
  std::function<std::vector<std::uint64_t>()> long_table;

  bool may_win_at_once() const { return name.contains("-> win"); }
};

class Dice {
 public:
  Dice(std::uint64_t seed, std::uint64_t game) {
    std::seed_seq seeds{seed, seed >> 32, game};
    engine.seed(seeds);
  }

  /// Both ends are included.
  int between(int least, int most) { return least + static_cast<int>(engine() % (most - least + 1)); }
  bool chance(double share) { return static_cast<double>(engine()) < share * 0x1p32; }
  template <class Choices>
  auto one_of(const Choices& choices) {
    return std::data(choices)[engine() % std::size(choices)];
  }

  std::mt19937 engine;
};

}  // namespace nimber::agreement
