#include "heap/take/option_counts.hpp"

#include <algorithm>
#include <bit>

namespace nimber::heap {

/// No value exceeds the number of takes.
void OptionCounts::prepare() {
  claim_ =
      budget_.claim(static_cast<double>(takes_.size() * (2 * sizeof(TakeRun) + 5)), "the counts of options");
  counts_.resize(takes_.size() + 1);
  reached_.resize(takes_.size() / 64 + 1);
  for (const std::uint64_t take : takes_) {
    if (runs_.empty() || runs_.back().most + 1 != take) runs_.push_back({take, take});
    runs_.back().most = take;
  }
}

void OptionCounts::count(std::size_t option, int change) {
  const std::uint64_t value = values_[option];
  const std::uint64_t bit = std::uint64_t{1} << value % 64;
  std::uint64_t& word = reached_[value / 64];
  word = (counts_[value] += change) > 0 ? word | bit : word & ~bit;
}

void OptionCounts::count_afresh() {
  budget_.tick(takes_.size());
  std::ranges::fill(counts_, 0);
  std::ranges::fill(reached_, 0);
  for (std::size_t i = 0; i < takes_.size() && takes_[i] <= *heap_; ++i) count(*heap_ - takes_[i], 1);
}

std::uint64_t OptionCounts::mex_at(std::size_t heap) {
  if (!heap_) prepare();
  if (!heap_ || 2 * runs_.size() * (heap - *heap_) > takes_.size()) {
    heap_ = heap;
    count_afresh();
  }
  for (std::size_t& at = *heap_; at < heap; ++at) {
    budget_.tick(runs_.size() + reached_.size() / 8);
    for (const auto& [least, most] : runs_) {
      if (least <= at + 1) count(at + 1 - least, 1);
      if (most <= at) count(at - most, -1);
    }
  }
  const auto gap = std::ranges::find_if(reached_, [](std::uint64_t word) { return ~word != 0; });
  return 64 * (gap - reached_.begin()) + std::countr_one(*gap);
}

}  // namespace nimber::heap
