/// The mex of a subtraction game's options, where its values are too many for a sieve each.
///
/// It counts how many options have each value. From one heap to the next, each run of consecutive takes
/// gains an option and loses one, so a heap costs O(runs + values / 64), and never more than O(takes).
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "heap/value_array.hpp"

namespace nimber::heap {

class OptionCounts {
 public:
  /// `takes` are ascending and positive. Refers to them and to `values`.
  OptionCounts(std::span<const std::uint64_t> takes, const ValueArray& values, Budget& budget)
      : takes_(takes), values_(values), budget_(budget) {}

  /// Call with ascending heaps. Requires the values of all smaller ones.
  std::uint64_t mex_at(std::size_t heap);

 private:
  struct TakeRun {
    std::uint64_t least;
    std::uint64_t most;
  };

  void prepare();
  void count_afresh();
  void count(std::size_t option, int change);

  std::span<const std::uint64_t> takes_;
  const ValueArray& values_;
  Budget& budget_;
  Claim claim_;
  std::vector<TakeRun> runs_;
  std::vector<std::uint32_t> counts_;   // By value.
  std::vector<std::uint64_t> reached_;  // A bit for each count above 0.
  std::optional<std::size_t> heap_;     // The heap whose options are counted.
};

}  // namespace nimber::heap
