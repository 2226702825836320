/// Where a `StateSolver` keeps its states. Not for direct use.
#pragma once

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <functional>
#include <map>
#include <ranges>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

namespace nimber::detail {

/// Whether a state is hashed by `std::hash`, or is made of such parts by pairs, tuples, arrays and vectors.
template <class State>
inline constexpr bool kHasPlainParts = std::invocable<const std::hash<State>&, const State&>;
template <class... Parts>
inline constexpr bool kHasPlainParts<std::tuple<Parts...>> =
    std::conjunction_v<std::bool_constant<kHasPlainParts<Parts>>...>;
template <class First, class Second>
inline constexpr bool kHasPlainParts<std::pair<First, Second>> = kHasPlainParts<std::tuple<First, Second>>;
template <class Part, std::size_t kSize>
inline constexpr bool kHasPlainParts<std::array<Part, kSize>> = kHasPlainParts<Part>;
template <class Part>
inline constexpr bool kHasPlainParts<std::vector<Part>> = kHasPlainParts<Part>;

inline constexpr std::uint64_t kStateHashFactor = 0x9E3779B97F4A7C15;

template <class State>
struct HashOfParts {
  std::size_t operator()(const State& state) const {
    if constexpr (std::invocable<const std::hash<State>&, const State&>) {
      return std::hash<State>()(state);
    } else {
      std::uint64_t hash = 1;
      const auto add = [&hash]<class Part>(const Part& part) {
        hash = (hash + HashOfParts<Part>()(part)) * kStateHashFactor;
        hash ^= hash >> 32;
      };
      if constexpr (std::ranges::range<State>) {
        for (const auto& part : state) add(part);
      } else {
        std::apply([&](const auto&... parts) { (add(parts), ...); }, state);
      }
      return hash;
    }
  }
};

/// The part of `std::map` that the solver needs, as a hash table with open addressing. No entry ever moves.
template <class State, class Hash>
class HashedStates {
 public:
  using Entry = std::pair<const State, std::uint32_t>;

  HashedStates() = default;
  /// A copy would point into the original.
  HashedStates(const HashedStates&) = delete;
  HashedStates& operator=(const HashedStates&) = delete;
  HashedStates(HashedStates&&) = default;
  HashedStates& operator=(HashedStates&&) = default;
  ~HashedStates() = default;

  std::size_t size() const { return entries_.size(); }

  std::pair<Entry*, bool> try_emplace(const State& state, std::uint32_t value) {
    if (3 * size() >= 2 * slots_.size()) double_slots();
    const std::uint64_t product = hash_(state) * kStateHashFactor;
    const std::uint64_t hash = (product ^ product >> 32) * kStateHashFactor;
    std::size_t index = hash >> shift_;
    for (; slots_[index].entry != nullptr; index = (index + 1) & (slots_.size() - 1))
      if (slots_[index].hash == hash && slots_[index].entry->first == state)
        return {slots_[index].entry, false};
    slots_[index] = {hash, &entries_.emplace_back(state, value)};
    return {slots_[index].entry, true};
  }

 private:
  struct Slot {
    std::uint64_t hash = 0;
    Entry* entry = nullptr;
  };

  void double_slots() {
    const std::vector<Slot> old = std::exchange(slots_, std::vector<Slot>(2 * slots_.size()));
    --shift_;
    for (const Slot& slot : old) {
      if (slot.entry == nullptr) continue;
      std::size_t index = slot.hash >> shift_;
      while (slots_[index].entry != nullptr) index = (index + 1) & (slots_.size() - 1);
      slots_[index] = slot;
    }
  }

  Hash hash_;
  std::deque<Entry> entries_;
  std::vector<Slot> slots_ = std::vector<Slot>(16);
  int shift_ = 60;
};

template <class State, class Hash>
using StateMemo = std::conditional_t<
    std::invocable<const Hash&, const State&>, HashedStates<State, Hash>,
    std::conditional_t<kHasPlainParts<State> && std::equality_comparable<State>,
                       HashedStates<State, HashOfParts<State>>, std::map<State, std::uint32_t>>>;

}  // namespace nimber::detail
