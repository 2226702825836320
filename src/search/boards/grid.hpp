/// A rectangle of cells, some of them gone: a board of Cram or Chomp as people write it.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>

#include "nimber/types/integer.hpp"

namespace nimber::search {

struct Grid {
  static constexpr char kOpen = '.';
  static constexpr char kGone = '#';
  static constexpr std::size_t kMostCells = std::size_t{1} << 20;

  std::size_t rows = 0;
  std::size_t columns = 0;
  /// Row by row.
  std::string cells;

  /// Throws `InputError` at a negative side, and `LimitError` past `kMostCells`.
  static Grid rectangle(const Integer& rows, const Integer& columns);
  /// Reads `5x7`, or rows such as `..#/...`. Where `may_be_ragged`, short rows end in cells that are
  /// gone. Throws as `rectangle` does, and `InputError` with the row and column of a fault.
  static Grid parse(std::string_view text, bool may_be_ragged);

  bool is_open(std::size_t cell) const { return cells[cell] == kOpen; }
  bool is_full() const { return !cells.contains(kGone); }
  Grid transposed() const;

  /// As `parse` reads it.
  std::string to_string() const;
  /// A line a row, with the rows and columns numbered from 1.
  std::string draw() const;
  /// `row 2, column 3`.
  std::string name_of(std::size_t cell) const;
};

/// Reads the two sides of `5x7`. Throws `InputError`.
std::pair<Integer, Integer> parse_sides(std::string_view text);

}  // namespace nimber::search
