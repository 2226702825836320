#include "search/boards/grid.hpp"

#include <algorithm>
#include <vector>

#include "core/format.hpp"
#include "core/text.hpp"
#include "nimber/types/errors.hpp"

namespace nimber::search {
namespace {

void check_grid_row(std::string_view text, std::string_view row, std::size_t number) {
  const std::size_t stray = row.find_first_not_of(".#");
  if (stray != std::string_view::npos) {
    throw InputError(fmt::format(
        "board {}, row {}, column {}: {} is not a cell; write '.' for an open cell, '#' for one that is "
        "gone and '/' between rows, or a size such as 5x7",
        quote(text), number, stray + 1, quote(row.substr(stray, row.find_first_of(".#", stray) - stray))));
  }
  if (row.empty()) {
    throw InputError(fmt::format("board {}, row {}: the row is empty; write '#' for each cell that is gone",
                                 quote(text), number));
  }
}

Grid parse_grid_rows(std::string_view text, bool may_be_ragged) {
  const std::vector<std::string_view> rows = split(text, '/');
  std::size_t columns = 0;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    check_grid_row(text, rows[row], row + 1);
    if (!may_be_ragged && rows[row].size() != rows[0].size()) {
      throw InputError(
          fmt::format("board {}, row {}: it has {} where row 1 has {}; fill out the shorter with '#'",
                      quote(text), row + 1, counted(rows[row].size(), "cell"), rows[0].size()));
    }
    columns = std::max(columns, rows[row].size());
  }
  Grid grid = Grid::rectangle(rows.size(), columns);
  grid.cells.clear();
  for (const std::string_view row : rows) grid.cells.append(row).append(columns - row.size(), Grid::kGone);
  return grid;
}

}  // namespace

std::pair<Integer, Integer> parse_sides(std::string_view text) {
  for (const std::string_view times : {"x", "X", "×"}) {
    const auto sides = split_once(text, times);
    if (!sides) continue;
    try {
      return {Integer::parse(sides->first), Integer::parse(sides->second)};
    } catch (const InputError& error) {
      throw InputError(
          fmt::format("size {}: {}; a size is rows by columns, such as 5x7", quote(text), error.what()));
    }
  }
  throw InputError(
      fmt::format("size {}: it needs two sides; write rows by columns, such as 5x7", quote(text)));
}

Grid Grid::rectangle(const Integer& rows, const Integer& columns) {
  if (rows < 0 || columns < 0) {
    throw InputError(fmt::format("board {}x{}: a side is negative; write a size such as 5x7", rows, columns));
  }
  if (rows > kMostCells || columns > kMostCells || rows * columns > kMostCells) {
    throw LimitError(fmt::format("board {} is too large: the limit is {} cells",
                                 quote(fmt::format("{}x{}", rows, columns)), with_commas(kMostCells)));
  }
  Grid grid{static_cast<std::size_t>(rows.small()), static_cast<std::size_t>(columns.small())};
  grid.cells.assign(grid.rows * grid.columns, kOpen);
  return grid;
}

Grid Grid::parse(std::string_view text, bool may_be_ragged) {
  if (text.empty() || (!is_digit(text[0]) && text[0] != '-')) return parse_grid_rows(text, may_be_ragged);
  const auto [rows, columns] = parse_sides(text);
  return rectangle(rows, columns);
}

Grid Grid::transposed() const {
  Grid result{columns, rows, cells};
  for (std::size_t row = 0; row < rows; ++row) {
    for (std::size_t column = 0; column < columns; ++column) {
      result.cells[column * rows + row] = cells[row * columns + column];
    }
  }
  return result;
}

std::string Grid::to_string() const {
  if (is_full()) return fmt::format("{}x{}", rows, columns);
  std::string text;
  for (std::size_t row = 0; row < rows; ++row)
    text.append(row == 0 ? "" : "/").append(cells, row * columns, columns);
  return text;
}

std::string Grid::draw() const {
  const std::size_t margin = std::to_string(rows).size();
  const std::size_t pitch = std::to_string(columns).size() + 1;
  std::string picture(margin, ' ');
  for (std::size_t column = 1; column <= columns; ++column) picture += fmt::format("{:>{}}", column, pitch);
  for (std::size_t cell = 0; cell < cells.size(); ++cell) {
    if (cell % columns == 0) picture += fmt::format("\n{:>{}}", cell / columns + 1, margin);
    picture.append(pitch - 1, ' ').push_back(cells[cell]);
  }
  return picture;
}

std::string Grid::name_of(std::size_t cell) const {
  return fmt::format("row {}, column {}", cell / columns + 1, cell % columns + 1);
}

}  // namespace nimber::search
