#include "plot/heat_map.hpp"

#include <algorithm>
#include <cmath>

#include "core/format.hpp"
#include "plot/entries.hpp"

namespace nimber::plots {
namespace {

/// A raster with a cell for each entry, or for each few where the entries outnumber the pixels.
class CellGrid {
 public:
  CellGrid(const Area& inside, const Axis& across, const Axis& up, double least_pixels)
      : raster{inside, static_cast<int>(std::min(across.count.to_double(), inside.width / least_pixels)),
               static_cast<int>(std::min(up.count.to_double(), inside.height / least_pixels))},
        row_length_(across.count.small()),
        row_count_(up.count.small()),
        columns_an_entry_(raster.columns / across.count.to_double()),
        downwards_(up.downwards) {
    raster.cells.assign(raster.columns * raster.rows, kPaper);
  }

  /// The entries must come in order: it divides only once a row.
  std::size_t cell_of(std::size_t index) {
    if (index >= row_end_) {
      const std::size_t row = index / row_length_ * raster.rows / row_count_;
      first_cell_ = (downwards_ ? row : raster.rows - 1 - row) * raster.columns;
      row_end_ = (index / row_length_ + 1) * row_length_;
    }
    return first_cell_ +
           static_cast<int>(static_cast<double>(index + row_length_ - row_end_) * columns_an_entry_);
  }

  Scene::Raster raster;

 private:
  std::size_t row_length_;
  std::size_t row_count_;
  double columns_an_entry_;
  bool downwards_;
  std::size_t row_end_ = 0;     // The index after the last entry's row.
  std::size_t first_cell_ = 0;  // Of that row.
};

}  // namespace

Legend draw_heat_map(Scene& scene, const Area& inside, const Table& table, const Axis& across, const Axis& up,
                     Budget& budget) {
  CellGrid grid(inside, across, up, 1);
  std::vector<double> sums(grid.raster.cells.size());
  std::vector<double> counts(sums.size());
  double least = HUGE_VAL;
  double largest = 0;
  for_each_value(table, budget, [&](std::size_t index, double value) {
    const std::size_t cell = grid.cell_of(index);
    sums[cell] += value;
    ++counts[cell];
    least = std::min(least, value);
    largest = std::max(largest, value);
  });
  least = std::min(least, largest);
  for (std::size_t cell = 0; cell < sums.size(); ++cell) {
    budget.tick(4);
    if (counts[cell] > 0)
      grid.raster.cells[cell] =
          ramp_colour((sums[cell] / counts[cell] - least) / std::max(largest - least, 1.0));
  }
  scene.rasters.push_back(std::move(grid.raster));
  return {.ramp = Legend::Ramp{"value", fmt::format("{:.10g}", least), fmt::format("{:.10g}", largest)}};
}

Legend draw_losses(Scene& scene, const Area& inside, const Table& outcomes, const Axis& across,
                   const Axis& up, Budget& budget) {
  CellGrid grid(inside, across, up, 2);
  bool has_draws = false;
  for_each_value(outcomes, budget, [&](std::size_t index, double outcome) {
    const auto winner = static_cast<Winner>(static_cast<int>(outcome));
    Colour& colour = grid.raster.cells[grid.cell_of(index)];
    has_draws = has_draws || winner == Winner::kDraw;
    if (colour == kVermilion || (colour == kBlue && winner != Winner::kSecond)) return;
    colour = winner == Winner::kSecond ? kVermilion : winner == Winner::kDraw ? kBlue : kFaint;
  });
  scene.rasters.push_back(std::move(grid.raster));
  Legend legend{.swatches = {{kVermilion, "mover loses"}, {kFaint, "mover wins"}}};
  if (has_draws) legend.swatches.push_back({kBlue, "draw"});
  return legend;
}

}  // namespace nimber::plots
