/// Cram: a move covers two open cells that share a side with a domino.
///
/// A move's number is twice the domino's first cell, plus 1 where the domino stands upright.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "search/boards/grid.hpp"
#include "search/boards/piece.hpp"

namespace nimber::search {

std::vector<std::uint32_t> cram_moves(const Grid& board);
/// The two cells that a move covers.
std::pair<std::size_t, std::size_t> domino_cells(const Grid& board, std::uint32_t move);
Grid after_cram_move(Grid board, std::uint32_t move);

/// Whether the second player can answer each domino with its image under a half turn of the board.
bool is_lost_to_mirror(const Grid& board);
/// The domino at the centre, where it leaves such a board.
std::optional<std::uint32_t> move_to_mirror(const Grid& board);

/// The connected pieces that have a move. One that is too large throws `LimitError` when it is searched.
std::vector<Piece> cram_pieces(const Grid& board, Budget& budget);
/// The same pieces as boards, each the least of its rotations and reflections.
std::vector<Grid> canonical_cram_pieces(const Grid& board);

}  // namespace nimber::search
