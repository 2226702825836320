#include "search/boards/cram/cram.hpp"

#include <algorithm>

#include "core/format.hpp"
#include "nimber/types/errors.hpp"
#include "search/boards/cram/frame.hpp"
#include "search/boards/strip.hpp"

namespace nimber::search {
namespace {

/// Connected open cells, and the rectangle around them.
struct Region {
  std::vector<std::size_t> cells;
  std::size_t top = 0;
  std::size_t left = 0;
  std::size_t rows = 0;
  std::size_t columns = 0;
};

/// Calls `visit` with each open cell that shares a side with `cell`.
template <class Visit>
void for_each_open_neighbour(const Grid& board, std::size_t cell, Visit visit) {
  const std::size_t column = cell % board.columns;
  if (column > 0 && board.is_open(cell - 1)) visit(cell - 1);
  if (column + 1 < board.columns && board.is_open(cell + 1)) visit(cell + 1);
  if (cell >= board.columns && board.is_open(cell - board.columns)) visit(cell - board.columns);
  if (cell + board.columns < board.cells.size() && board.is_open(cell + board.columns))
    visit(cell + board.columns);
}

/// The move that covers two cells that share a side.
std::uint32_t domino_on(const Grid& board, std::size_t a, std::size_t b) {
  return static_cast<std::uint32_t>(2 * std::min(a, b) + (a / board.columns == b / board.columns ? 0 : 1));
}

/// Takes the region of the open cell `first` off the board. No open cell may come before `first`.
Region take_region(Grid& board, std::size_t first) {
  Region region{{}, first / board.columns, board.columns};
  const auto take = [&](std::size_t cell) {
    board.cells[cell] = Grid::kGone;
    region.cells.push_back(cell);
  };
  take(first);
  std::size_t right = 0;
  for (std::size_t next = 0; next < region.cells.size();) {
    const std::size_t cell = region.cells[next++];
    const std::size_t row = cell / board.columns;
    const std::size_t column = cell % board.columns;
    for_each_open_neighbour(board, cell, take);
    region.rows = std::max(region.rows, row + 1 - region.top);
    region.left = std::min(region.left, column);
    right = std::max(right, column);
  }
  region.columns = right + 1 - region.left;
  return region;
}

template <class Visit>
void for_each_region(Grid board, Visit visit) {
  for (std::size_t cell = 0; cell < board.cells.size(); ++cell) {
    if (!board.is_open(cell)) continue;
    const Region region = take_region(board, cell);
    if (region.cells.size() > 1) visit(region);
  }
}

/// The frame's rows run along the region's longer side, which takes the fewest guards.
Piece to_searched_piece(const Grid& board, const Region& region) {
  const bool is_turned = region.rows > region.columns;
  const std::size_t rows = std::min(region.rows, region.columns);
  const std::size_t columns = std::max(region.rows, region.columns);
  const std::size_t bits = cram_frame_bits(rows, columns);
  Piece piece{.encoding = fmt::format("{}x{}", rows, columns)};
  if (bits > WidePart::kSize) {
    const std::string cause =
        fmt::format("the piece at {} spans {}x{} cells, too many to search: the limit is about 1,000",
                    board.name_of(region.cells[0]), region.rows, region.columns);
    piece.make_search = [cause](Budget&) -> std::unique_ptr<BoardSearch> { throw LimitError(cause); };
    return piece;
  }
  piece.make_search = [=](Budget& budget) {
    return make_narrowest_search<CramGame>(bits, budget, rows, columns);
  };
  std::vector<std::size_t> cell_at(bits);
  for (const std::size_t cell : region.cells) {
    const std::size_t row = cell / board.columns - region.top;
    const std::size_t column = cell % board.columns - region.left;
    const std::size_t bit = is_turned ? column * (columns + 1) + row : row * (columns + 1) + column;
    piece.part.flip(bit);
    cell_at[bit] = cell;
  }
  for (const std::size_t step : {std::size_t{1}, columns + 1}) {
    (piece.part & piece.part >> step).for_each([&](std::size_t bit) {
      piece.moves.push_back(domino_on(board, cell_at[bit], cell_at[bit + step]));
    });
  }
  return piece;
}

/// Nothing unless the region is a path or a ring of cells.
std::optional<Strip> strip_of_dominoes(const Grid& board, const Region& region) {
  std::optional<Strip> strip = as_strip(region.cells, [&](std::size_t cell) {
    std::vector<std::size_t> neighbours;
    for_each_open_neighbour(board, cell, [&](std::size_t other) { neighbours.push_back(other); });
    return neighbours;
  });
  if (!strip) return std::nullopt;
  std::vector<std::size_t>& places = strip->places;
  if (strip->is_ring) places.push_back(places.front());
  for (std::size_t i = 0; i + 1 < places.size(); ++i) places[i] = domino_on(board, places[i], places[i + 1]);
  places.pop_back();
  return strip;
}

/// A ladder is a full rectangle of n rungs of two cells. Count a Nim heap of 1 as a rung. With an even number
/// the second player answers a rung by a rung, and another domino by the one beside it; so the value is n
/// % 2.
std::optional<Piece::Theorem> ladder_theorem(const Grid& board, const Region& region) {
  const std::size_t rungs = std::max(region.rows, region.columns);
  if (std::min(region.rows, region.columns) != 2 || region.cells.size() != 2 * rungs) return std::nullopt;
  const std::size_t along = region.rows == 2 ? 1 : board.columns;
  const std::size_t across = region.rows == 2 ? board.columns : 1;
  Piece::Theorem theorem{.reason = "a 2 by n rectangle has the value n % 2, by pairing the dominoes",
                         .value = static_cast<std::uint32_t>(rungs % 2)};
  for (std::size_t rung = 0, cell = region.cells[0]; rung < rungs; ++rung, cell += along)
    theorem.moves.push_back({domino_on(board, cell, cell + across), theorem.value ^ 1});
  return theorem;
}

Piece to_cram_piece(const Grid& board, const Region& region) {
  if (const std::optional<Strip> strip = strip_of_dominoes(board, region)) return strip_piece(*strip);
  Piece piece = to_searched_piece(board, region);
  piece.theorem = ladder_theorem(board, region);
  return piece;
}

/// The least of a grid's cells under its four reflections.
std::string least_reflection(const Grid& grid) {
  std::string flipped;
  for (std::size_t row = grid.rows; row-- > 0;) flipped.append(grid.cells, row * grid.columns, grid.columns);
  return std::min({grid.cells, std::string(grid.cells.rbegin(), grid.cells.rend()), flipped,
                   std::string(flipped.rbegin(), flipped.rend())});
}

Grid to_canonical_grid(const Grid& board, const Region& region) {
  Grid grid{region.rows, region.columns, std::string(region.rows * region.columns, Grid::kGone)};
  for (const std::size_t cell : region.cells) {
    grid.cells[(cell / board.columns - region.top) * grid.columns + cell % board.columns - region.left] =
        Grid::kOpen;
  }
  if (grid.rows > grid.columns) grid = grid.transposed();
  grid.cells = least_reflection(grid);
  if (grid.rows == grid.columns) grid.cells = std::min(grid.cells, least_reflection(grid.transposed()));
  return grid;
}

std::size_t central_cell(const Grid& board) {
  return (board.rows - 1) / 2 * board.columns + (board.columns - 1) / 2;
}

}  // namespace

std::vector<std::uint32_t> cram_moves(const Grid& board) {
  std::vector<std::uint32_t> moves;
  for (std::uint32_t cell = 0; cell < board.cells.size(); ++cell) {
    if (!board.is_open(cell)) continue;
    if ((cell + 1) % board.columns != 0 && board.is_open(cell + 1)) moves.push_back(2 * cell);
    if (cell + board.columns < board.cells.size() && board.is_open(cell + board.columns))
      moves.push_back(2 * cell + 1);
  }
  return moves;
}

std::pair<std::size_t, std::size_t> domino_cells(const Grid& board, std::uint32_t move) {
  return {move / 2, move / 2 + (move % 2 == 0 ? 1 : board.columns)};
}

Grid after_cram_move(Grid board, std::uint32_t move) {
  const auto [first, second] = domino_cells(board, move);
  board.cells[first] = board.cells[second] = Grid::kGone;
  return board;
}

bool is_lost_to_mirror(const Grid& board) {
  if (!std::equal(board.cells.begin(), board.cells.end(), board.cells.rbegin())) return false;
  // With an odd side, the centre lies in this cell or in a domino that covers it.
  return board.cells.empty() || (board.rows % 2 == 0 && board.columns % 2 == 0) ||
         !board.is_open(central_cell(board));
}

std::optional<std::uint32_t> move_to_mirror(const Grid& board) {
  if (board.cells.empty() || board.rows % 2 == board.columns % 2) return std::nullopt;
  const auto move = static_cast<std::uint32_t>(2 * central_cell(board) + board.columns % 2);
  const auto [first, second] = domino_cells(board, move);
  const bool wins =
      board.is_open(first) && board.is_open(second) && is_lost_to_mirror(after_cram_move(board, move));
  return wins ? std::optional(move) : std::nullopt;
}

std::vector<Piece> cram_pieces(const Grid& board, Budget& budget) {
  std::vector<Piece> pieces;
  Claim claim;
  for_each_region(board, [&](const Region& region) {
    budget.tick(region.cells.size());
    budget.resize(claim, 2.0 * sizeof(Piece) * static_cast<double>(pieces.size()), "the list of pieces");
    pieces.push_back(to_cram_piece(board, region));
  });
  return pieces;
}

std::vector<Grid> canonical_cram_pieces(const Grid& board) {
  std::vector<Grid> pieces;
  for_each_region(board, [&](const Region& region) { pieces.push_back(to_canonical_grid(board, region)); });
  return pieces;
}

}  // namespace nimber::search
