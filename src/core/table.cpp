#include "nimber/types/table.hpp"

#include <algorithm>
#include <array>

namespace nimber {
namespace {

using WideEntries = std::vector<std::optional<Integer>>;

/// For entries of one or two bytes, everything follows from the histogram.
template <class Entry>
void summarize_narrow(const Table& table, std::span<const Entry> entries, Summary& summary) {
  // Runs of equal values would stall on one counter, so neighbours count apart.
  constexpr std::size_t kWays = 4;
  constexpr std::size_t kValues = Table::kNoValue<Entry>;
  std::vector<std::uint64_t> counts((kValues + 1) * kWays);
  for (std::size_t i = 0; i < entries.size(); ++i) ++counts[entries[i] * kWays + i % kWays];
  for (std::size_t value = 0; value < kValues; ++value) {
    std::uint64_t count = 0;
    for (std::size_t way = 0; way < kWays; ++way) count += counts[value * kWays + way];
    if (count == 0) continue;
    summary.histogram.resize(value + 1);
    summary.histogram[value] = count;
    summary.count += count;
    summary.sum += Integer(count) * value;
  }
  if (summary.histogram.empty()) return;
  const std::size_t largest = summary.histogram.size() - 1;
  summary.zeros = summary.histogram[0];
  summary.largest = largest;
  summary.largest_at = table.point(std::ranges::find(entries, largest) - entries.begin());
}

/// `Total` must hold the sum of all values. `value_at(i)` gives an optional.
template <class Total, class ValueAt>
Total summarize_wide(const Table& table, const ValueAt& value_at, Summary& summary) {
  Total sum = 0;
  std::size_t count = 0;
  std::size_t zeros = 0;
  std::size_t largest_index = 0;
  decltype(value_at(0)) largest;
  for (std::size_t i = 0; i < table.size(); ++i) {
    const auto value = value_at(i);
    if (!value) continue;
    ++count;
    sum += *value;
    zeros += static_cast<std::size_t>(*value == 0);
    if (value <= largest) continue;
    largest = value;
    largest_index = i;
  }
  summary.count = count;
  summary.zeros = zeros;
  if (!largest) return sum;
  summary.largest = *largest;
  summary.largest_at = table.point(largest_index);
  if (*largest >= Summary::kHistogramLimit) return sum;
  summary.histogram.resize(summary.largest->small() + 1);
  for (std::size_t i = 0; i < table.size(); ++i) {
    if (const auto value = value_at(i)) ++summary.histogram[Integer(*value).small()];
  }
  return sum;
}

template <class Entry>
void summarize_words(const Table& table, std::span<const Entry> entries, Summary& summary) {
  const auto value_at = [&](std::size_t i) {
    return entries[i] == Table::kNoValue<Entry> ? std::nullopt : std::optional(entries[i]);
  };
  const auto sum = summarize_wide<__uint128_t>(table, value_at, summary);
  summary.sum = (Integer(static_cast<std::uint64_t>(sum >> 64)) << 64) + static_cast<std::uint64_t>(sum);
}

}  // namespace

Table::Table(std::vector<Range> ranges, WideEntries entries)
    : ranges_(std::move(ranges)), size_(entries.size()) {
  const auto owner = std::make_shared<const WideEntries>(std::move(entries));
  data_ = owner->data();
  owner_ = owner;
}

std::optional<Integer> Table::operator[](std::size_t index) const {
  if (entry_bytes_ == 0) return entries<std::optional<Integer>>()[index];
  return visit([&]<class Entry>(std::span<const Entry> all) -> std::optional<Integer> {
    if (all[index] == kNoValue<Entry>) return std::nullopt;
    return all[index];
  });
}

std::vector<Integer> Table::point(std::size_t index) const {
  std::vector<Integer> arguments(ranges_.size());
  for (std::size_t axis = ranges_.size(); axis-- > 0;) {
    const auto extent = static_cast<std::size_t>(ranges_[axis].size().small());
    arguments[axis] = ranges_[axis].first + index % extent;
    index /= extent;
  }
  return arguments;
}

Summary summarize(const Table& table) {
  Summary summary{.status = table.status, .reason = table.reason};
  if (table.entry_bytes() == 0) {
    summary.sum = summarize_wide<Integer>(table, [&](std::size_t i) { return table[i]; }, summary);
    return summary;
  }
  table.visit([&]<class Entry>(std::span<const Entry> entries) {
    if constexpr (sizeof(Entry) <= 2) {
      summarize_narrow(table, entries, summary);
    } else {
      summarize_words(table, entries, summary);
    }
  });
  return summary;
}

}  // namespace nimber
