#include "search/memo/tabler.hpp"

#include <algorithm>
#include <bit>
#include <limits>
#include <utility>

namespace nimber::search {
namespace {

/// A component outside the table widens it by half, up to so many cells for each component.
constexpr double kGrowth = 1.5;
constexpr double kCellsPerComponent = 16;
/// After so many components, a box is dense where it has no more cells for each. Its table starts at 0, and
/// so may be far larger.
constexpr std::uint64_t kFewestCounted = 1024;
constexpr double kCellsPerDenseComponent = 256;

}  // namespace

Tabler::Tabler(const StateKeys& keys, CellStore& store, Budget& budget)
    : keys_(keys), store_(store), budget_(budget), censuses_(keys.layout().argument_bits.size()) {}

void Tabler::forget() {
  for (Census& census : censuses_) {
    census.count = 0;
    census.is_dense = false;
    census.line_end = 0;
  }
}

bool Tabler::observe(Key key, std::uint64_t unobserved) {
  if (!keys_.is_packed(key)) return false;
  const std::uint32_t kind = keys_.kind_of(key);
  Census& census = censuses_[kind];
  add(census, key);
  if (census.count == 1) census.unobserved_before = unobserved;
  if (extends_line(census, key, unobserved - census.unobserved_before)) return true;
  const auto evaluated = static_cast<double>(++observed_ + unobserved);
  if (evaluated >= census.next_attempt && !store_.is_in_table(key) &&
      !cover(kind, std::max(kFreeCells, kCellsPerComponent * evaluated), kGrowth))
    census.next_attempt = evaluated + evaluated / 8;
  if (census.count < kFewestCounted || !std::has_single_bit(census.count)) return census.is_dense;
  const auto count = static_cast<double>(census.count);
  double box = 1;
  double from_origin = 1;
  for (std::size_t i = 0; i < census.least.size(); ++i) {
    box *= static_cast<double>(census.greatest[i] - census.least[i] + 1);
    from_origin *= static_cast<double>(census.greatest[i] + 1);
  }
  const double most_cells = kCellsPerDenseComponent * count;
  census.is_dense = box <= kCellsPerComponent * count && from_origin <= most_cells &&
                    cover(kind, most_cells + static_cast<double>(store_.table(kind).cells.size()), 1);
  return census.is_dense;
}

std::vector<std::int64_t> Tabler::take_box(std::uint32_t kind) {
  Census& census = censuses_[kind];
  std::vector<std::int64_t> last =
      std::exchange(census.is_dense, false) ? census.greatest : std::vector(1, census.line_end);
  for (std::size_t i = 0; i < last.size(); ++i)
    last[i] = std::min(last[i], store_.table(kind).extents[i] - 1);
  return last;
}

/// Where a search that climbs through the heaps has `settled` most of those below `key`, a row is quicker: it
/// meets each heap once, and threads can share it. It goes only twice as far, since later heaps may be
/// sparse.
bool Tabler::extends_line(Census& census, Key key, std::uint64_t settled) const {
  if (settled < kFewestCounted || census.greatest.size() != 1 || !store_.is_in_table(key)) return false;
  std::int64_t heap = 0;
  keys_.unpack(key, [&](std::size_t, std::int64_t argument) { heap = argument; });
  // Each line is longer than the last by an eighth at least, since it starts again from 0.
  if (heap <= census.line_end || census.greatest[0] < heap + heap / 8) return false;
  if (std::cmp_greater(3 * heap, 4 * settled)) return false;
  census.line_end = std::min(2 * heap, census.greatest[0]);
  return true;
}

void Tabler::add(Census& census, Key key) {
  if (++census.count == 1) {
    const std::size_t arity = keys_.argument_bits(keys_.kind_of(key)).size();
    census.least.assign(arity, std::numeric_limits<std::int64_t>::max());
    census.greatest.assign(arity, 0);
  }
  keys_.unpack(key, [&](std::size_t index, std::int64_t argument) {
    census.least[index] = std::min(census.least[index], argument);
    census.greatest[index] = std::max(census.greatest[index], argument);
  });
}

bool Tabler::cover(std::uint32_t kind, double most_cells, double growth) {
  const double room = static_cast<double>(budget_.memory_left()) / 2 / sizeof(Cell);
  return store_.cover(kind, censuses_[kind].greatest, std::min(most_cells, room), growth);
}

}  // namespace nimber::search
