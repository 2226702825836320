/// Tables for people: one argument in rows of ten or twenty, more as grids.
#pragma once

#include <string>
#include <vector>

#include "nimber/types/table.hpp"
#include "report/sink.hpp"

namespace nimber::report {

struct TextStyle {
  /// The entries are winners, shown as L (the mover loses), W and D.
  bool outcomes = false;
  /// Losing entries stand out, by terminal colours.
  bool colour = false;
  /// A wider grid is cut into bands. 0 for no limit.
  std::size_t width = 0;
};

void write_text(Sink& sink, const Table& table, const std::vector<std::string>& names,
                const TextStyle& style);

/// Whether a table of outcomes shows a draw.
bool has_draw(const Table& outcomes);

}  // namespace nimber::report
