#include "pattern/samples.hpp"

#include <algorithm>
#include <iterator>

namespace nimber::pattern {
namespace {

/// Steps to the next point of a box, last axis fastest.
void advance(std::vector<std::int64_t>& coordinates, const std::vector<std::int64_t>& extents) {
  for (std::size_t axis = extents.size(); axis-- > 0;) {
    if (++coordinates[axis] < extents[axis]) return;
    coordinates[axis] = 0;
  }
}

}  // namespace

Grid Grid::corner(std::int64_t extent) const {
  Grid part{extents, {}};
  for (std::int64_t& side : part.extents) side = std::min(side, extent);
  std::vector<std::int64_t> coordinates(extents.size());
  for (const std::int64_t value : values) {
    if (coordinates[0] >= extent) break;
    if (std::ranges::max(coordinates) < extent) part.values.push_back(value);
    advance(coordinates, extents);
  }
  return part;
}

bool Grid::for_each(const Point& parameters,
                    const std::function<bool(const Point&, std::int64_t)>& visit) const {
  std::vector<std::int64_t> coordinates(extents.size());
  Point point(extents.size());
  point.append_range(parameters);
  for (const std::int64_t value : values) {
    std::ranges::copy(coordinates, point.begin());
    if (value != kNoValue && !visit(point, value)) return false;
    advance(coordinates, extents);
  }
  return true;
}

Samples Samples::where(const std::function<bool(const Sample&)>& keep) const {
  Samples kept{names, argument_count, outcomes, {}};
  std::ranges::copy_if(rows, std::back_inserter(kept.rows), keep);
  return kept;
}

void Samples::add(const Grid& grid, const Point& parameters) {
  grid.for_each(parameters, [&](const Point& point, std::int64_t value) {
    rows.push_back({point, value});
    return true;
  });
}

}  // namespace nimber::pattern
