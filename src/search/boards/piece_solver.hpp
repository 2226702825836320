/// Sums of the pieces of one game's boards, with the searches that they need.
///
/// Recent searches are kept, so that a winning move, a batch or a game in play finds their tables
/// warm. They are dropped where they would crowd out a new one.
#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <memory>
#include <span>
#include <string>

#include "search/boards/piece.hpp"

namespace nimber::search {

class PieceSolver {
 public:
  explicit PieceSolver(Budget& budget) : budget_(budget) {}

  std::uint32_t value(std::span<const Piece> pieces);
  /// Whether the value is 0, which needs no value of the largest piece.
  bool is_loss(std::span<const Piece> pieces);
  /// Visits the board's number of each move that leaves the value `target`, until told to stop.
  void moves_to(std::span<const Piece> pieces, std::uint32_t target,
                const std::function<bool(std::uint32_t)>& visit);

 private:
  struct Kept {
    std::string encoding;
    std::shared_ptr<BoardSearch> search;
  };

  /// Returns false if `visit` stopped it.
  bool moves_in(const Piece& piece, std::uint32_t target, const std::function<bool(std::uint32_t)>& visit);
  std::shared_ptr<BoardSearch> search_for(const Piece& piece);
  void make_room();

  Budget& budget_;
  std::deque<Kept> kept_;  // The latest first.
};

}  // namespace nimber::search
