#include "search/boards/chomp/chomp.hpp"

#include <algorithm>

#include "core/format.hpp"
#include "nimber/types/errors.hpp"
#include "search/boards/chomp/bar_table.hpp"

namespace nimber::search {
namespace {

std::vector<std::size_t> row_lengths(const Grid& bar) {
  std::vector<std::size_t> lengths;
  for (std::size_t row = 0; row < bar.rows; ++row) {
    const std::string_view cells = std::string_view(bar.cells).substr(row * bar.columns, bar.columns);
    lengths.push_back(std::min(cells.find(Grid::kGone), bar.columns));
  }
  return lengths;
}

/// The lengths must not increase, and the first must be positive.
Grid bar_of_rows(std::vector<std::size_t> lengths) {
  std::erase(lengths, 0);
  Grid bar{lengths.size(), lengths[0]};
  for (const std::size_t length : lengths)
    bar.cells.append(length, Grid::kOpen).append(bar.columns - length, Grid::kGone);
  return bar;
}

}  // namespace

Grid checked_chomp_bar(const Grid& grid) {
  if (grid.cells.empty() || !grid.is_open(0)) {
    throw InputError(
        fmt::format("board {}, row 1, column 1: the poisoned cell is missing; a Chomp bar always keeps it",
                    quote(grid.to_string())));
  }
  for (std::size_t cell = 1; cell < grid.cells.size(); ++cell) {
    const bool lacks_left = cell % grid.columns > 0 && !grid.is_open(cell - 1);
    const bool lacks_above = cell >= grid.columns && !grid.is_open(cell - grid.columns);
    if (!grid.is_open(cell) || (!lacks_left && !lacks_above)) continue;
    throw InputError(
        fmt::format("board {}, {}: the cell is there but the one {} it is eaten; a Chomp bar is a staircase "
                    "with the poisoned cell at its top left, such as ..../..##",
                    quote(grid.to_string()), grid.name_of(cell), lacks_left ? "left of" : "above"));
  }
  return bar_of_rows(row_lengths(grid));
}

std::vector<std::uint32_t> chomp_moves(const Grid& bar) {
  std::vector<std::uint32_t> moves;
  for (std::uint32_t cell = 1; cell < bar.cells.size(); ++cell) {
    if (bar.is_open(cell)) moves.push_back(cell);
  }
  return moves;
}

Grid after_chomp_move(const Grid& bar, std::uint32_t move) {
  std::vector<std::size_t> lengths = row_lengths(bar);
  for (std::size_t row = move / bar.columns; row < bar.rows; ++row) {
    lengths[row] = std::min(lengths[row], move % bar.columns);
  }
  return bar_of_rows(std::move(lengths));
}

Piece chomp_piece(const Grid& bar) {
  if (bar.rows + bar.columns > WidePart::kSize) {
    throw LimitError(fmt::format("a {}x{} bar is too large to search: its two sides may add up to {}",
                                 bar.rows, bar.columns, with_commas(WidePart::kSize)));
  }
  // Long rows make the table's loops long, and let a bar share it with its mirror image.
  const bool is_turned = bar.rows > bar.columns;
  const std::vector<std::size_t> lengths = row_lengths(is_turned ? bar.transposed() : bar);
  Piece piece{.part = bar_outline(lengths), .make_search = make_bar_table};
  for (std::size_t row = lengths.size(); row-- > 0;) {
    for (std::size_t column = 0; column < lengths[row]; ++column) {
      piece.moves.push_back(
          static_cast<std::uint32_t>(is_turned ? column * bar.columns + row : row * bar.columns + column));
    }
  }
  return piece;
}

}  // namespace nimber::search
