#include "search/memo/cell_store.hpp"

#include <algorithm>
#include <utility>

namespace nimber::search {
namespace {

constexpr std::string_view kCellsName = "the table of values";

}  // namespace

std::size_t DenseTable::index_of(std::span<const std::int64_t> point) const {
  std::int64_t index = 0;
  for (std::size_t i = 0; i < point.size(); ++i) index = index * extents[i] + point[i];
  return static_cast<std::size_t>(index);
}

bool next_row(std::span<std::int64_t> point, std::span<const std::int64_t> first,
              std::span<const std::int64_t> last) {
  point.back() = first.back();
  for (std::size_t i = point.size() - 1; i-- > 0; point[i] = first[i])
    if (++point[i] <= last[i]) return true;
  return false;
}

/// A kind without arguments has its one cell from the start, since native code can make no test for it.
CellStore::CellStore(StateKeys& keys, Budget& budget) : keys_(keys), budget_(budget), hashed_(budget) {
  for (const std::vector<int>& bits : keys.layout().argument_bits) {
    DenseTable& table = tables_.emplace_back(DenseTable{std::vector<std::int64_t>(bits.size()), {}});
    if (bits.empty()) table.cells.grow(budget, 1, kCellsName);
    has_tables_ |= bits.empty();
    views_.push_back({table.cells.data(), table.extents.data()});
  }
}

void CellStore::set(Key key, Cell cell) {
  if (!keys_.is_packed(key)) return keys_.records().set_cell(keys_.place_of(key), cell);
  DenseTable& dense = tables_[keys_.kind_of(key)];
  if (const std::optional<std::size_t> index = index_in(dense, key))
    dense.cells[*index] = cell;
  else
    hashed_.set(key, cell);
}

bool CellStore::cover(std::uint32_t kind, std::span<const std::int64_t> last, double most_cells,
                      double growth) {
  const DenseTable& dense = table(kind);
  const std::span<const int> bits = keys_.argument_bits(kind);
  const auto wider_extent = [&](std::size_t i) {
    if (last[i] < dense.extents[i]) return dense.extents[i];
    const auto grown = static_cast<std::int64_t>(growth * static_cast<double>(dense.extents[i]));
    return std::clamp(grown, last[i] + 1, std::int64_t{1} << bits[i]);
  };
  double size = 1;
  for (std::size_t i = 0; i < last.size(); ++i) {
    if (last[i] >> bits[i] != 0) return false;
    size *= static_cast<double>(wider_extent(i));
  }
  if (size == static_cast<double>(dense.cells.size())) return true;
  if (size > most_cells) return false;
  std::vector<std::int64_t> extents;
  for (std::size_t i = 0; i < last.size(); ++i) extents.push_back(wider_extent(i));
  widen(kind, std::move(extents), static_cast<std::size_t>(size));
  return true;
}

void CellStore::widen(std::uint32_t kind, std::vector<std::int64_t> extents, std::size_t size) {
  DenseTable& table = tables_[kind];
  if (table.cells.size() == 0 ||
      std::ranges::equal(std::span(extents).subspan(1), std::span(table.extents).subspan(1))) {
    table.cells.grow(budget_, size, kCellsName);
    table.extents = std::move(extents);
  } else {
    DenseTable wider{std::move(extents), Buffer<Cell>(budget_, size, kCellsName)};
    const std::vector<std::int64_t> origin(table.extents.size());
    std::vector<std::int64_t> last = table.extents;
    for (std::int64_t& argument : last) --argument;
    std::vector<std::int64_t> row = origin;
    do {
      budget_.tick(static_cast<std::uint64_t>(last.back() / 8));
      std::copy_n(&table.cells[table.index_of(row)], table.extents.back(), &wider.cells[wider.index_of(row)]);
    } while (next_row(row, origin, last));
    table = std::move(wider);
  }
  views_[kind] = {table.cells.data(), table.extents.data()};
  has_tables_ = true;
  adopt_hashed_cells(kind);
}

/// The hashed memo keeps each key, but with no cell, so that it is adopted only once.
void CellStore::adopt_hashed_cells(std::uint32_t kind) {
  DenseTable& table = tables_[kind];
  hashed_.for_each([&](Key key, Cell& cell) {
    if (cell == rules::kUnknownCell || keys_.kind_of(key) != kind) return;
    if (const std::optional<std::size_t> index = index_in(table, key))
      table.cells[*index] = std::exchange(cell, rules::kUnknownCell);
  });
}

}  // namespace nimber::search
