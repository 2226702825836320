/// Values of a subtraction game, one value at a time.
///
/// Among the heaps that have no smaller value, those of value v are the ones with no move to a heap of
/// value v. So each value is a sieve on a bitset: the bitset, shifted by every take, strikes heaps out.
/// The sieve of v+1 follows that of v one block behind, on another thread. Outcomes need only the first.
/// O(heaps * takes * values / 512) with the widest vectors. Where the values are very many, the heaps
/// that remain go to `OptionCounts`.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "heap/entries.hpp"
#include "heap/value_array.hpp"

namespace nimber::heap {

/// Appends entries until there are `count`. Requires room for them, and ascending positive `takes`.
/// It reads no further back than the largest take.
void sieve_takes(std::span<const std::uint64_t> takes, Entries entries, ValueArray& values, std::size_t count,
                 Budget& budget);

}  // namespace nimber::heap
