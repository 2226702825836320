/// What the board search needs to know of a game whose positions fall apart into independent parts.
///
/// Cram and Node Kayles are written to this interface, and so is examples/cpp/clobber.cpp.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "nimber/boards/bits.hpp"

namespace nimber {

/// The moves from one part. Each leaves a sum of parts, and of a nim heap for whatever the game
/// can evaluate at sight.
template <std::size_t kWords>
class BoardMoves {
 public:
  struct Left {
    Bits<kWords> part;
    std::uint32_t move;
    std::int32_t cost;
  };

  /// Adds a move that so far leaves nothing, and returns its number: 0, 1, 2, ...
  std::uint32_t add_move() {
    heaps_.push_back(0);
    return static_cast<std::uint32_t>(heaps_.size() - 1);
  }
  /// Says that `move` leaves `part`. Cheap parts are tried first, so `cost` should grow with the
  /// logarithm of the work that a part takes: about 100 for each move that is open in it.
  void leave(std::uint32_t move, const Bits<kWords>& part, std::int32_t cost) {
    left_.push_back({part, move, cost});
  }
  /// Says that `move` leaves a part of known value.
  void leave_value(std::uint32_t move, std::uint32_t value) { heaps_[move] ^= value; }

  /// For each move, the xor of the known values that it leaves.
  std::span<std::uint32_t> heaps() { return heaps_; }
  std::span<Left> left() { return left_; }
  void clear() {
    heaps_.clear();
    left_.clear();
  }

 private:
  std::vector<std::uint32_t> heaps_;
  std::vector<Left> left_;
};

/// A game under normal play whose parts fit in `kWords` words: 1, 2, 4 or 16. Play must end.
/// Several threads call it at once.
template <std::size_t kWords>
class BoardGame {
 public:
  /// Equal bits must mean equal games. The more alike parts share a canonical form, the faster.
  using Part = Bits<kWords>;
  using Moves = BoardMoves<kWords>;

  virtual ~BoardGame() = default;

  /// Adds each move from `part`, always in the same order.
  virtual void list_moves(const Part& part, Moves& moves) const = 0;

  /// A part of the same value to search in the place of `part`. It is asked only of parts that are
  /// about to be searched, so this is the place for a canonical form that is costly to find.
  virtual Part representative(const Part& part) const { return part; }

  /// Whether values run into the tens, so that ruling out small ones first would be wasted work.
  virtual bool has_large_values() const { return false; }
};

}  // namespace nimber
