/// Fills a `Table` in order, widening its entries only when a value needs it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/box.hpp"
#include "core/buffer.hpp"
#include "nimber/types/table.hpp"

namespace nimber {

class TableBuilder {
 public:
  /// Claims a byte an entry at once, so that a table past the memory limit fails before any work.
  TableBuilder(std::vector<Range> ranges, Budget& budget);

  std::size_t size() const { return size_; }
  /// Sets the next entry. Amortised O(1).
  void push(std::uint64_t value) {
    if (value >= no_value_) [[unlikely]]
      return push_wide(value);
    store(filled_++, value);
  }
  void push(const std::optional<Integer>& value);
  /// Requires that every entry was pushed.
  Table finish() &&;

 private:
  void store(std::size_t index, std::uint64_t value) {
    void* data = pages_.data();
    if (entry_bytes_ == 1) {
      static_cast<std::uint8_t*>(data)[index] = static_cast<std::uint8_t>(value);
    } else if (entry_bytes_ == 2) {
      static_cast<std::uint16_t*>(data)[index] = static_cast<std::uint16_t>(value);
    } else if (entry_bytes_ == 4) {
      static_cast<std::uint32_t*>(data)[index] = static_cast<std::uint32_t>(value);
    } else {
      static_cast<std::uint64_t*>(data)[index] = value;
    }
  }
  std::uint64_t load(std::size_t index, std::size_t entry_bytes) const;
  void push_wide(const Integer& value);
  void double_width();
  void switch_to_integers();

  std::vector<Range> ranges_;
  Budget& budget_;
  Pages pages_;
  std::size_t size_ = 0;
  std::size_t filled_ = 0;
  std::size_t entry_bytes_ = 1;  // 0 once `integers_` holds the entries.
  std::uint64_t no_value_ = Table::kNoValue<std::uint8_t>;
  std::vector<std::optional<Integer>> integers_;
  Claim integers_claim_;
};

}  // namespace nimber
