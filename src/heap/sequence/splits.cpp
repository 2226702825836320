#include "heap/sequence/splits.hpp"

#include <algorithm>
#include <set>
#include <vector>

#include "heap/sequence/value_bands.hpp"

namespace nimber::heap {
namespace {

/// Chooses the parts of a split one by one; the last is what remains.
class SplitSearch {
 public:
  SplitSearch(int count, Budget& budget, const PartsVisitor& visitor)
      : parts_(count), budget_(budget), visitor_(visitor) {}

  /// Tries ascending parts from `index` on. Requires that the period, if any, has no saltus.
  Scan by_sizes(const ValueArray& values, const std::optional<SequencePeriod>& period, std::size_t index,
                const Integer& total, const Integer& target) {
    const auto value = [&](const Integer& heap) {
      return period ? period->value(values, heap) : Integer(values[heap.small()]);
    };
    const std::size_t left = parts_.size() - index;
    if (left == 1) return value(total) == target ? finish(total) : Scan::kMiss;
    const Range sizes{index == 0 ? 1 : parts_[index - 1], total / left};
    return scan_periodic(sizes, period, budget_, [&](const Integer& heap) {
      parts_[index] = heap;
      return by_sizes(values, period, index + 1, total - heap, target ^ value(heap));
    });
  }

  /// Tries the splits whose bands add up to `band_sum`, with `above_zero` of them positive.
  bool by_bands(const ValueBands& bands, const Integer& band_sum, int above_zero, const Integer& total,
                const Integer& target) {
    // Whether some split lies in given bands depends only on their residues: once each kind of residues
    // has missed, all further bands will.
    const std::size_t kinds = kinds_of_residues(bands.cycle(), above_zero, band_sum);
    std::set<std::vector<Integer>> missed;
    Scan scan = Scan::kMiss;
    for_each_xor_parts(above_zero, band_sum, bands.band_of(target), budget_, [&](auto positive) {
      std::vector<Integer> residues = sorted_residues(positive, bands.cycle());
      if (missed.contains(residues)) return true;
      bands_.assign(parts_.size() - positive.size(), 0);
      bands_.append_range(positive);
      choices_.clear();
      for (std::size_t i = 0; i + 1 < parts_.size(); ++i) choices_.push_back(bands.heaps_in(bands_[i]));
      scan = within_bands(bands, 0, total, target);
      if (scan == Scan::kMiss) missed.insert(std::move(residues));
      return scan != Scan::kStop && missed.size() < kinds;
    });
    return scan != Scan::kStop;
  }

 private:
  static std::vector<Integer> sorted_residues(std::span<const Integer> numbers, std::uint64_t modulus) {
    std::vector<Integer> residues;
    for (const Integer& number : numbers) residues.push_back(number % modulus);
    std::ranges::sort(residues);
    return residues;
  }

  /// The multisets of `count` residues, none below `least`, whose sum is congruent to `sum`.
  static std::size_t kinds_of_residues(std::uint64_t modulus, int count, const Integer& sum,
                                       std::uint64_t least = 0) {
    if (count <= 1) return sum % modulus >= least ? 1 : 0;
    std::size_t kinds = 0;
    for (; least < modulus; ++least) kinds += kinds_of_residues(modulus, count - 1, sum - least, least);
    return kinds;
  }

  Scan within_bands(const ValueBands& bands, std::size_t index, const Integer& total, const Integer& target) {
    budget_.tick();
    // Parts of one band are taken in ascending order.
    const Integer least = index > 0 && bands_[index - 1] == bands_[index] ? parts_[index - 1] : 1;
    if (index + 1 == parts_.size()) {
      return total >= least && bands.value(total) == target ? finish(total) : Scan::kMiss;
    }
    Scan scan = Scan::kMiss;
    for (const Integer& heap : choices_[index]) {
      if (heap < least) continue;
      parts_[index] = heap;
      scan = std::max(scan, within_bands(bands, index + 1, total - heap, target ^ bands.value(heap)));
      if (scan == Scan::kStop) break;
    }
    return scan;
  }

  Scan finish(const Integer& last) {
    parts_.back() = last;
    std::vector<Integer> sorted = parts_;
    std::ranges::sort(sorted);
    return visitor_(sorted) ? Scan::kHit : Scan::kStop;
  }

  std::vector<Integer> parts_;
  std::vector<Integer> bands_;
  std::vector<std::vector<Integer>> choices_;
  Budget& budget_;
  const PartsVisitor& visitor_;
};

}  // namespace

Scan scan_periodic(const Range& range, const std::optional<SequencePeriod>& period, Budget& budget,
                   const std::function<Scan(const Integer&)>& attempt) {
  Scan greatest = Scan::kMiss;
  std::uint64_t misses = 0;
  for (Integer number = range.first; number <= range.last && greatest != Scan::kStop; ++number) {
    budget.tick();
    const Scan scan = attempt(number);
    greatest = std::max(greatest, scan);
    if (!period || number < period->preperiod) continue;
    misses = scan == Scan::kMiss ? misses + 1 : 0;
    if (misses == period->length) break;
  }
  return greatest;
}

bool for_each_split(const ValueArray& values, std::optional<SequencePeriod> period, const Integer& total,
                    int count, const Integer& target, Budget& budget, const PartsVisitor& visitor) {
  if (total < count) return true;
  SplitSearch search(count, budget, visitor);
  if (!period || period->saltus == 0 || count == 1) {
    return search.by_sizes(values, period, 0, total, target) != Scan::kStop;
  }
  const ValueBands bands(values, *period);
  const Range sums = bands.band_sums(total, count);
  for (int above_zero = 0; above_zero <= count; ++above_zero) {
    for (Integer sum = sums.first; sum <= sums.last; ++sum) {
      if (!search.by_bands(bands, sum, above_zero, total, target)) return false;
    }
  }
  return true;
}

}  // namespace nimber::heap
