#include "heap/take/take_sieve.hpp"

#include <algorithm>
#include <atomic>
#include <bit>
#include <thread>
#include <vector>

#include "core/parallel.hpp"
#include "heap/take/option_counts.hpp"
#include "heap/take/take_plan.hpp"

namespace nimber::heap {
namespace {

constexpr std::string_view kSieveInMessages = "the sieve";

/// Settles the heaps from `values.size()` up to `end`.
class TakeSieve {
 public:
  TakeSieve(std::span<const std::uint64_t> takes, ValueArray& values, std::size_t end, Budget& budget)
      : takes_(takes),
        plan_claim_(budget.claim(32.0 * static_cast<double>(takes.size()), kSieveInMessages)),
        plan_(takes),
        values_(values),
        budget_(budget),
        first_(values.size()),
        end_(end),
        history_words_((takes.empty() ? 0 : takes.back()) / 64 + 2),
        blocks_((end - first_ + TakePlan::kBlockHeaps - 1) / TakePlan::kBlockHeaps),
        open_(budget, blocks_ * TakePlan::kBlockWords, kSieveInMessages),
        open_count_(end - first_) {
    std::fill_n(open_.data(), (end - first_) / 64, ~std::uint64_t{0});
    if (const std::size_t rest = (end - first_) % 64; rest != 0)
      open_[(end - first_) / 64] = (1ULL << rest) - 1;
  }

  /// Finds the heaps of each value from `lowest` to `highest`. Those of smaller values must be found.
  void find_values(std::uint32_t lowest, std::uint32_t highest) {
    if (open_count_ == 0) return;
    values_.admit(highest, end_);
    std::vector<std::atomic<std::size_t>> blocks_done(highest - lowest + 1);
    std::atomic<std::uint32_t> next = 0;
    std::vector<Buffer<std::uint64_t>> bitsets(worthwhile_threads(blocks_done.size()));
    for (auto& bitset : bitsets) bitset.grow(budget_, history_words_ + open_.size(), kSieveInMessages);
    parallel_for(budget_, bitsets.size(), [&](std::size_t thread) {
      // Values are handed out in order, so each waits only for one that has begun.
      for (std::uint32_t i = 0; open_count_ > 0 && (i = next++) < blocks_done.size();) {
        if (!sieve(lowest + i, bitsets[thread], i == 0 ? nullptr : &blocks_done[i - 1], blocks_done[i]))
          break;
      }
    });
    budget_.poll();
  }

  /// Gives each heap that is still open the entry `entry_of(heap)`, in ascending order.
  template <class EntryOf>
  void settle_rest(EntryOf entry_of) {
    for (std::size_t word = 0; word < open_.size(); ++word) {
      for (std::uint64_t bits = open_[word]; bits != 0; bits &= bits - 1) {
        const std::size_t heap = first_ + 64 * word + std::countr_zero(bits);
        const std::uint64_t entry = entry_of(heap);
        values_.admit(entry, end_);
        values_.set(heap, entry);
      }
    }
  }

 private:
  std::size_t worthwhile_threads(std::size_t value_count) const {
    constexpr std::size_t kTakesForThreads = 64;
    constexpr std::size_t kBlocksAThread = 4;
    if (takes_.size() < kTakesForThreads) return 1;
    return std::clamp<std::size_t>(blocks_ / kBlocksAThread, 1,
                                   std::min<std::size_t>(budget_.threads(), value_count));
  }

  /// Fills the words before `members` with the settled heaps of `value`.
  void recall(std::uint32_t value, std::uint64_t* members) const {
    const std::size_t words = std::min(history_words_, first_ / 64);
    find_value(values_, first_ - 64 * words, 64 * words, value, members - words);
    if (words == history_words_) return;
    std::uint64_t earliest = 0;
    for (std::size_t heap = 0; heap < first_ % 64; ++heap) {
      earliest = earliest >> 1 | static_cast<std::uint64_t>(values_[heap] == value) << 63;
    }
    *(members - words - 1) = earliest;
  }

  /// Returns false where the budget ran out.
  bool sieve(std::uint32_t value, Buffer<std::uint64_t>& bitset, const std::atomic<std::size_t>* ahead,
             std::atomic<std::size_t>& done) {
    std::uint64_t* members = bitset.data() + history_words_;
    recall(value, members);
    std::fill_n(members, open_.size(), 0);
    for (std::size_t block = 0; block < blocks_; ++block) {
      while (ahead != nullptr && ahead->load(std::memory_order_acquire) <= block) {
        if (budget_.is_spent()) return false;
        // A yield would give a whole time slice to any other process, for each block.
        std::this_thread::sleep_for(std::chrono::microseconds(20));
      }
      if (budget_.is_spent()) return false;
      const std::size_t word = block * TakePlan::kBlockWords;
      const std::size_t start = first_ + 64 * word;
      sieve_block(plan_, start + TakePlan::kBlockHeaps, &open_[word], members + word);
      open_count_ -= record(value, members + word, start);
      done.store(block + 1, std::memory_order_release);
    }
    return true;
  }

  /// Writes `value` at the members of the block that begins at heap `start`, and counts them.
  std::size_t record(std::uint32_t value, const std::uint64_t* members, std::size_t start) {
    return values_.visit([&]<class Entry>(Entry* entries) {
      std::size_t count = 0;
      for (std::size_t word = 0; word < TakePlan::kBlockWords; ++word) {
        Entry* row = entries + start;
        for (std::uint64_t bits = members[word]; bits != 0; bits &= bits - 1, ++count) {
          row[64 * word + std::countr_zero(bits)] = static_cast<Entry>(value);
        }
      }
      return count;
    });
  }

  std::span<const std::uint64_t> takes_;
  Claim plan_claim_;
  TakePlan plan_;
  ValueArray& values_;
  Budget& budget_;
  std::size_t first_;
  std::size_t end_;
  std::size_t history_words_;
  std::size_t blocks_;
  Buffer<std::uint64_t> open_;  // The heaps whose value is not found yet; bit 0 is heap `first_`.
  std::atomic<std::size_t> open_count_;
};

/// Runs of consecutive takes make for many values, and are cheap to count.
bool has_long_runs(std::span<const std::uint64_t> takes) {
  constexpr std::size_t kLongRun = 64;
  std::size_t runs = 1;
  for (std::size_t i = 1; i < takes.size(); ++i) runs += takes[i] == takes[i - 1] + 1 ? 0 : 1;
  return takes.size() >= kLongRun * runs;
}

}  // namespace

void sieve_takes(std::span<const std::uint64_t> takes, Entries entries, ValueArray& values, std::size_t count,
                 Budget& budget) {
  constexpr std::uint32_t kLargestInAByte = Table::kNoValue<std::uint8_t> - 1;
  // Past this many values, a sieve for each costs more than counting the options.
  constexpr std::uint32_t kLargestSieved = 2047;
  takes = takes.first(std::ranges::lower_bound(takes, count) - takes.begin());
  TakeSieve sieve(takes, values, count, budget);
  if (entries == Entries::kOutcomes) {
    sieve.find_values(0, 0);
    sieve.settle_rest([](std::size_t) { return 1; });
  } else {
    if (!has_long_runs(takes)) {
      sieve.find_values(0, kLargestInAByte);
      sieve.find_values(kLargestInAByte + 1, kLargestSieved);
    }
    OptionCounts options(takes, values, budget);
    sieve.settle_rest([&](std::size_t heap) { return options.mex_at(heap); });
  }
  values.resize(count);
}

}  // namespace nimber::heap
