/// A table's entries in decimal, at a few nanoseconds each.
#pragma once

#include <algorithm>
#include <charconv>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

#include "nimber/types/table.hpp"

namespace nimber::report {

inline constexpr std::uint64_t kNoWord = Table::kNoValue<std::uint64_t>;

/// The entry at `index`, which must be below `kNoWord`; that where it has no value.
inline std::uint64_t word_at(const Table& table, std::size_t index) {
  if (table.entry_bytes() == 0) return *table[index].value_or(kNoWord).to_uint64();
  return table.visit([&]<class Entry>(std::span<const Entry> entries) -> std::uint64_t {
    return entries[index] == Table::kNoValue<Entry> ? kNoWord : entries[index];
  });
}

class EntrySpeller {
 public:
  /// O(size).
  explicit EntrySpeller(const Table& table)
      : table_(table), longest_(summarize(table).largest.value_or(0).to_string().size()) {}

  /// The length of the longest entry.
  std::size_t longest() const { return longest_; }
  /// Returns the end of the digits, which is `out` itself where the entry has no value.
  char* write(char* out, std::size_t index) const {
    if (table_.entry_bytes() == 0) {
      const std::optional<Integer> value = table_[index];
      return value ? std::ranges::copy(value->to_string(), out).out : out;
    }
    const std::uint64_t word = word_at(table_, index);
    return word == kNoWord ? out : std::to_chars(out, out + longest_, word).ptr;
  }

 private:
  const Table& table_;
  std::size_t longest_;
};

}  // namespace nimber::report
