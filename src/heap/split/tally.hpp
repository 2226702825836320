/// How often each value occurs in a stretch of heaps, and where the largest first does.
#pragma once

#include <algorithm>
#include <functional>
#include <span>

#include "heap/split/archive.hpp"
#include "heap/split/basics.hpp"
#include "nimber/types/integer.hpp"

namespace nimber::heap::split {

class Tally {
 public:
  explicit Tally(Heap first = kEndless) : first_(first), end_(first) {}

  /// It covers the heaps from `first()` up to, not including, `end()`.
  [[nodiscard]] Heap first() const { return first_; }
  [[nodiscard]] Heap end() const { return end_; }
  /// Indexed by value, up to the largest; empty if no heap is covered.
  [[nodiscard]] std::span<const Heap> counts() const { return counts_; }
  [[nodiscard]] Heap largest_at() const { return largest_at_; }

  /// The first heap whose value is not 0, if there is one.
  [[nodiscard]] Heap first_win() const { return first_win_; }

  /// Covers the next heaps.
  void add(std::span<const Value> values) {
    if (values.empty()) return;
    Value largest = 0;
    for (const Value value : values) largest = std::max(largest, value);
    if (largest > 0 && counts_.size() <= 1)
      first_win_ = end_ + (std::ranges::find_if(values, std::identity{}) - values.begin());
    if (largest >= counts_.size()) {
      counts_.resize(largest + std::size_t{1});
      largest_at_ = end_ + (std::ranges::find(values, largest) - values.begin());
    }
    for (const Value value : values) ++counts_[value];
    end_ += std::ssize(values);
  }

  void exchange(Archive& archive) {
    archive(first_, end_);
    archive.heaps(largest_at_, first_win_);
    archive(counts_);
    Integer total;
    for (const Heap count : counts_) total += count;
    archive.require(first_ >= 0 && end_ <= kEndless && total + first_ == end_ &&
                    std::ranges::all_of(counts_, [](Heap count) { return count >= 0; }));
  }

 private:
  Heap first_;
  Heap end_;
  Heap largest_at_ = 0;
  Heap first_win_ = 0;
  std::vector<Heap> counts_;
};

}  // namespace nimber::heap::split
