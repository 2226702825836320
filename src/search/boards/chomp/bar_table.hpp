/// The values of all Chomp bars inside one bar, in an array.
///
/// Values run into the tens, so pruning saves nothing and every smaller bar is needed. A bar's place is its
/// rank in the dictionary order of row lengths: a sum with a term for each row, which a bite lowers. That
/// takes two bytes a bar, and an addition and a look-up a move.
#pragma once

#include <cstddef>
#include <memory>
#include <vector>

#include "search/boards/board_search.hpp"

namespace nimber::search {

/// The path along a bar's bitten edge, from the bottom left: a 0 bit for a step right and a 1 for a step up.
/// The number of rows and the first length must add up to at most `WidePart::kSize`.
WidePart bar_outline(const std::vector<std::size_t>& row_lengths);

/// Its parts are outlines. Moves are numbered from the bottom row up, and each row from the left; the
/// poisoned cell has a number too, and is never visited.
std::unique_ptr<BoardSearch> make_bar_table(Budget& budget);

}  // namespace nimber::search
