/// What a guesser sees of a game: values at small positions, and nothing of its rules.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "nimber/types/datum.hpp"
#include "nimber/types/pattern.hpp"

namespace nimber::pattern {

inline constexpr std::int64_t kNoValue = Period::kNoValue;

/// The values of a pattern's variables.
using Point = std::vector<Datum>;

/// Values over a box whose least corner is the origin, last axis fastest.
struct Grid {
  std::vector<std::int64_t> extents;
  std::vector<std::int64_t> values;

  /// With one axis, `y` is 0.
  std::int64_t at(std::int64_t x, std::int64_t y) const { return values[x * height() + y]; }
  std::int64_t width() const { return extents[0]; }
  std::int64_t height() const { return extents.size() > 1 ? extents[1] : 1; }

  /// The part with coordinates below `extent`.
  Grid corner(std::int64_t extent) const;
  /// Visits the entries that have a value until told to stop, and returns whether it never was.
  /// Each point is the coordinates followed by `parameters`.
  bool for_each(const Point& parameters, const std::function<bool(const Point&, std::int64_t)>& visit) const;
};

struct Sample {
  Point point;
  /// The value; or for outcomes, 0 at a loss and 1 at a win.
  std::int64_t target = 0;
};

struct Samples {
  /// The arguments and then the parameters. In a formula the i-th has slot i.
  std::vector<std::string> names;
  std::size_t argument_count = 0;
  bool outcomes = false;
  std::vector<Sample> rows;

  /// Whether there is one argument, and it is a number. Requires some rows.
  bool is_of_one_heap() const { return argument_count == 1 && rows[0].point[0].is_integer(); }
  Samples where(const std::function<bool(const Sample&)>& keep) const;
  /// Adds a grid's entries as rows.
  void add(const Grid& grid, const Point& parameters = {});
};

/// The part of a sample that guesses are fitted to.
struct Evidence {
  Samples samples;
  /// Where there are one or two integer arguments and no parameters. It may reach further than the rows.
  std::optional<Grid> grid;
};

}  // namespace nimber::pattern
