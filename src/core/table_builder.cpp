#include "core/table_builder.hpp"

#include <bit>
#include <cstring>
#include <memory>
#include <utility>

namespace nimber {
namespace {

constexpr std::string_view kTableInMessages = "the table";

template <class Entry>
Table table_over(std::vector<Range> ranges, Pages pages, std::size_t size) {
  const auto owner = std::make_shared<const Pages>(std::move(pages));
  return Table(std::move(ranges), std::span(static_cast<const Entry*>(owner->data()), size), owner);
}

}  // namespace

TableBuilder::TableBuilder(std::vector<Range> ranges, Budget& budget)
    : ranges_(std::move(ranges)), budget_(budget) {
  const Integer size = box_size(ranges_);
  pages_.grow(budget, size.to_double(), kTableInMessages);
  size_ = static_cast<std::size_t>(size.small());
}

void TableBuilder::push(const std::optional<Integer>& value) {
  if (entry_bytes_ == 0) {
    integers_.push_back(value);
  } else if (!value) {
    store(filled_++, no_value_);
  } else if (value->is_small()) {
    push(static_cast<std::uint64_t>(value->small()));
  } else {
    push_wide(*value);
  }
}

void TableBuilder::push_wide(const Integer& value) {
  while (entry_bytes_ != 0 && value >= no_value_) entry_bytes_ < 8 ? double_width() : switch_to_integers();
  if (entry_bytes_ == 0) {
    integers_.emplace_back(value);
  } else {
    store(filled_++, value.to_uint64().value_or(no_value_));
  }
}

std::uint64_t TableBuilder::load(std::size_t index, std::size_t entry_bytes) const {
  static_assert(std::endian::native == std::endian::little);
  std::uint64_t value = 0;
  std::memcpy(&value, static_cast<const char*>(pages_.data()) + index * entry_bytes, entry_bytes);
  return value;
}

/// In place, from the back, so that no entry is overwritten before it is read.
void TableBuilder::double_width() {
  pages_.grow(budget_, static_cast<double>(size_ * entry_bytes_ * 2), kTableInMessages);
  const std::size_t old_bytes = std::exchange(entry_bytes_, entry_bytes_ * 2);
  const std::uint64_t old_no_value = std::exchange(no_value_, no_value_ << (8 * old_bytes) | no_value_);
  for (std::size_t i = filled_; i-- > 0;) {
    const std::uint64_t value = load(i, old_bytes);
    store(i, value == old_no_value ? no_value_ : value);
  }
}

void TableBuilder::switch_to_integers() {
  constexpr double kBytesAnInteger = 96;
  integers_claim_ = budget_.claim(static_cast<double>(size_) * kBytesAnInteger, kTableInMessages);
  integers_.reserve(size_);
  for (std::size_t i = 0; i < filled_; ++i) {
    const std::uint64_t value = load(i, entry_bytes_);
    integers_.push_back(value == no_value_ ? std::nullopt : std::optional<Integer>(value));
  }
  pages_ = Pages();
  entry_bytes_ = 0;
  no_value_ = 0;
}

Table TableBuilder::finish() && {
  if (entry_bytes_ == 1) return table_over<std::uint8_t>(std::move(ranges_), std::move(pages_), size_);
  if (entry_bytes_ == 2) return table_over<std::uint16_t>(std::move(ranges_), std::move(pages_), size_);
  if (entry_bytes_ == 4) return table_over<std::uint32_t>(std::move(ranges_), std::move(pages_), size_);
  if (entry_bytes_ == 8) return table_over<std::uint64_t>(std::move(ranges_), std::move(pages_), size_);
  return {std::move(ranges_), std::move(integers_)};
}

}  // namespace nimber
