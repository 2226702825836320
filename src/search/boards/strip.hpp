/// Pieces whose moves lie in a row or a ring, each ruling out its two neighbours: Dawson's chess.
///
/// Those are the paths and cycles of Node Kayles, and the dominoes on a path or ring of Cram cells. The
/// values of rows have period 34 from length 52 (Guy and Smith), so a strip takes O(length) and no search.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "search/boards/piece.hpp"

namespace nimber::search {

struct Strip {
  /// From end to end, or once round.
  std::vector<std::size_t> places;
  bool is_ring = false;
};

/// The order of connected places. Nothing where one has more than two neighbours.
std::optional<Strip> as_strip(std::span<const std::size_t> places,
                              const std::function<std::vector<std::size_t>(std::size_t)>& neighbours);

/// The piece whose moves have the strip's places for numbers.
Piece strip_piece(const Strip& moves);

}  // namespace nimber::search
