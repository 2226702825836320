/// Literal readings of the rules of heap games, and other aids for the kernels' tests.
#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <cstdint>
#include <functional>
#include <random>
#include <set>
#include <vector>

#include "core/mex_set.hpp"
#include "core/vector_target.hpp"
#include "heap/sequence/heap_sequence.hpp"

namespace nimber::heap::naive {

using Numbers = std::vector<std::uint64_t>;
using Digits = std::vector<std::uint8_t>;
using Heaps = std::initializer_list<std::uint64_t>;

/// At most `count` distinct numbers from 1 to `largest`, ascending.
inline Numbers random_amounts(std::mt19937_64& random, std::size_t count, std::uint64_t largest) {
  std::set<std::uint64_t> amounts;
  for (std::size_t i = 0; i < count; ++i) amounts.insert(1 + random() % largest);
  return {amounts.begin(), amounts.end()};
}

inline Numbers subtraction_values(const Numbers& takes, std::size_t count) {
  Numbers values;
  MexSet reached;
  for (std::size_t heap = 0; heap < count; ++heap) {
    for (std::size_t i = 0; i < takes.size() && takes[i] <= heap; ++i) reached.add(values[heap - takes[i]]);
    values.push_back(reached.take());
  }
  return values;
}

/// Calls `visit` with the heaps that each move of an octal or hexadecimal code leaves, ascending.
template <class Visit>
void for_each_hex_move(const Digits& digits, std::uint64_t heap, Visit visit) {
  for (std::size_t take = 0; take < digits.size() && take <= heap; ++take) {
    const std::uint64_t rest = heap - take;
    if ((digits[take] & 1) != 0 && rest == 0) visit({});
    if ((digits[take] & 2) != 0 && rest > 0) visit({rest});
    for (std::uint64_t a = 1; 2 * a <= rest; ++a) {
      if ((digits[take] & 4) != 0) visit({a, rest - a});
      for (std::uint64_t b = a; (digits[take] & 8) != 0 && a + 2 * b <= rest; ++b)
        visit({a, b, rest - a - b});
    }
  }
}

inline Numbers outcomes_of(Numbers values) {
  for (std::uint64_t& value : values) value = std::min<std::uint64_t>(value, 1);
  return values;
}

/// The least period that holds over the last two thirds of `values`, with its least preperiod.
inline SequencePeriod least_period(const Numbers& values) {
  for (std::size_t length = 1;; ++length) {
    std::size_t first = values.size() - 1 - length;
    const std::uint64_t saltus = values.at(first + length) - values[first];
    while (first > 0 && values[first - 1] + saltus == values[first - 1 + length]) --first;
    if (3 * first < values.size()) return {first, length, saltus};
  }
}

inline Numbers first_values(HeapSequence& sequence, std::size_t count) {
  sequence.extend(count);
  Numbers values;
  for (std::size_t heap = 0; heap < count; ++heap) values.push_back(sequence.values()[heap]);
  return values;
}

inline void on_each_vector_target(const std::function<void()>& test) {
  const VectorTarget usual = vector_target();
  for (const VectorTarget target : supported_vector_targets()) {
    SCOPED_TRACE(to_string(target));
    set_vector_target(target);
    test();
  }
  set_vector_target(usual);
}

}  // namespace nimber::heap::naive
