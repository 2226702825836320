/// Watches the components that a search meets, and gives a kind a dense table once they lie in a small box.
#pragma once

#include <cstdint>
#include <vector>

#include "search/memo/cell_store.hpp"

namespace nimber::search {

class Tabler {
 public:
  Tabler(const StateKeys& keys, CellStore& store, Budget& budget);

  /// Begins new boxes.
  void forget();
  /// Takes a new component, and the count of those that were evaluated unobserved. Returns whether its kind's
  /// components fill their box so densely that all of the box, or a line at its start, is worth evaluating.
  bool observe(Key key, std::uint64_t unobserved);
  /// Returns the far corner of that box or line. `observe` offers the box again once the components have
  /// doubled, and a longer line once the search has passed this one.
  std::vector<std::int64_t> take_box(std::uint32_t kind);

 private:
  /// The components of one kind: how many, and the least box around them.
  struct Census {
    std::uint64_t count = 0;
    std::vector<std::int64_t> least;
    std::vector<std::int64_t> greatest;
    std::uint64_t unobserved_before = 0;
    bool is_dense = false;
    std::int64_t line_end = 0;  // How far `extends_line` has gone.
    double next_attempt = 64;   // No wider table is tried until so many components have been evaluated.
  };

  bool extends_line(Census& census, Key key, std::uint64_t settled) const;
  void add(Census& census, Key key);
  bool cover(std::uint32_t kind, double most_cells, double growth);

  const StateKeys& keys_;
  CellStore& store_;
  Budget& budget_;
  std::vector<Census> censuses_;
  std::uint64_t observed_ = 0;
};

/// A table of so many cells costs next to nothing, since untouched pages do.
inline constexpr double kFreeCells = 1 << 20;

}  // namespace nimber::search
