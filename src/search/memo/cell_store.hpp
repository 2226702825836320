/// What is known of each component: in a dense table where its kind has one that covers it, else hashed.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "search/memo/key_map.hpp"
#include "search/memo/state_keys.hpp"

namespace nimber::search {

using rules::Cell;

/// The components of one kind whose i-th argument is below `extents[i]`, last argument fastest.
struct DenseTable {
  std::vector<std::int64_t> extents;
  Buffer<Cell> cells;

  std::size_t index_of(std::span<const std::int64_t> point) const;
};

/// Steps `point` to the start of the next row of the box `first..last`, and returns whether there is one.
bool next_row(std::span<std::int64_t> point, std::span<const std::int64_t> first,
              std::span<const std::int64_t> last);

class CellStore {
 public:
  CellStore(StateKeys& keys, Budget& budget);

  [[gnu::always_inline]] Cell find(Key key) const {
    if (!keys_.is_packed(key)) return keys_.records().cell(keys_.place_of(key));
    if (!has_tables_) return hashed_.find(key);
    const DenseTable& table = tables_[keys_.kind_of(key)];
    const std::optional<std::size_t> index = index_in(table, key);
    return index ? table.cells[*index] : hashed_.find(key);
  }
  /// Whether many keys are hashed, so that look-ups wait for memory unless they are prefetched.
  bool outgrows_cache() const { return hashed_.size() > kMostCachedKeys; }
  [[gnu::always_inline]] void prefetch(Key key) const { hashed_.prefetch(key); }
  rules::MemoLines lines() const { return hashed_.lines(); }
  /// Cannot throw for a key that was set before.
  void set(Key key, Cell cell);

  /// The value of the empty position, and so of any component without a move.
  Cell end_value() const { return find(rules::kEmptyKey) & rules::kValueMask; }
  /// The bitwise or of all values. Whoever stores one adds it.
  Cell value_bits = 0;

  const DenseTable& table(std::uint32_t kind) const { return tables_[kind]; }
  Cell& cell_at(std::uint32_t kind, std::span<const std::int64_t> point) {
    return tables_[kind].cells[tables_[kind].index_of(point)];
  }
  const rules::TableView* views() const { return views_.data(); }
  bool has_tables() const { return has_tables_; }
  bool is_in_table(Key key) const {
    return has_tables_ && keys_.is_packed(key) && index_in(tables_[keys_.kind_of(key)], key);
  }
  /// Widens the kind's table to hold `last`. An extent that must grow is multiplied by `growth` at least.
  /// Returns false, and changes nothing, where that takes more than `most_cells`, or `last` fits no key.
  bool cover(std::uint32_t kind, std::span<const std::int64_t> last, double most_cells, double growth = 1);

 private:
  static constexpr std::size_t kMostCachedKeys = 1 << 14;

  std::optional<std::size_t> index_in(const DenseTable& table, Key key) const {
    if (table.cells.size() == 0) return std::nullopt;
    std::size_t index = 0;
    std::size_t stride = 1;
    bool inside = true;
    keys_.unpack(key, [&](std::size_t i, std::int64_t argument) {
      inside &= argument < table.extents[i];
      index += stride * static_cast<std::size_t>(argument);
      stride *= static_cast<std::size_t>(table.extents[i]);
    });
    return inside ? std::optional(index) : std::nullopt;
  }
  void widen(std::uint32_t kind, std::vector<std::int64_t> extents, std::size_t size);
  void adopt_hashed_cells(std::uint32_t kind);

  StateKeys& keys_;
  Budget& budget_;
  std::vector<DenseTable> tables_;
  std::vector<rules::TableView> views_;
  bool has_tables_ = false;
  KeyMap hashed_;
};

}  // namespace nimber::search
