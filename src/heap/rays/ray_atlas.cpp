#include "heap/rays/ray_atlas.hpp"

#include <algorithm>

namespace nimber::heap {
namespace {

/// A side that is nearly reached grows too, or a rising series of pairs would outgrow each in turn.
Integer side_that_holds(std::size_t side, const Integer& heap) {
  return heap < side - side / 8 ? Integer(side) : std::max<Integer>(heap + 1, side + side / 3);
}

}  // namespace

const RayGrid* RayAtlas::find(const Integer& a, const Integer& b) const {
  const auto found = std::ranges::find_if(grids_, [&](const RayGrid& grid) { return grid.holds(a, b); });
  return found == grids_.end() ? nullptr : &*found;
}

const RayGrid& RayAtlas::reach(const Integer& a, const Integer& b) {
  if (const RayGrid* grid = find(a, b)) return *grid;
  // A grown grid may be this many times the old one and the needed one together, with memory to spare.
  constexpr int kMostGrowth = 2;
  constexpr int kBytesACell = 8;
  Integer rows = a + 1;
  Integer columns = b + 1;
  for (const RayGrid& grid : grids_) {
    const Integer grown_rows = side_that_holds(grid.rows(), a);
    const Integer grown_columns = side_that_holds(grid.columns(), b);
    const Integer cells = grown_rows * grown_columns;
    if (cells > kMostGrowth * (rows * columns + grid.rows() * grid.columns())) continue;
    if (cells * kBytesACell > budget_.memory_left()) continue;
    rows = grown_rows;
    columns = grown_columns;
    break;
  }
  if (rows * columns <= budget_.memory_left()) {
    std::erase_if(grids_,
                  [&](const RayGrid& grid) { return grid.rows() <= rows && grid.columns() <= columns; });
  }
  return grids_.emplace_back(rays_, entries_, rows, columns, budget_);
}

}  // namespace nimber::heap
