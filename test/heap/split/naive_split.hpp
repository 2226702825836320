/// Octal games read literally, and games to try them on.
#pragma once

#include <algorithm>
#include <random>
#include <string>
#include <vector>

#include "heap/split/study.hpp"

namespace nimber::heap::split::naive {

/// From a code such as `0.77`; a `u` in front makes the splits unequal.
inline shapes::TakeAndBreak game_of(const std::string& code) {
  shapes::TakeAndBreak game;
  game.unequal = code.front() == 'u';
  for (const char digit : code)
    if (digit >= '0' && digit <= '7') game.digits.push_back(digit - '0');
  return game;
}

inline Moves moves_from(const std::string& code) { return moves_of(game_of(code)); }

inline std::string random_code(std::mt19937& random, unsigned most_digits) {
  std::string code = random() % 5 == 0 ? "u" : "";
  code += random() % 4 == 0 ? "4." : "0.";
  for (unsigned left = random() % most_digits; left > 0; --left)
    code += static_cast<char>('0' + random() % 8);
  return code + static_cast<char>('1' + random() % 7);
}

/// Calls `visit(a, b)` for each move, with 0 for a part that is not there.
template <class Visit>
void for_each_option(const shapes::TakeAndBreak& game, Heap heap, Visit visit) {
  for (Heap take = 0; take < std::ssize(game.digits) && take <= heap; ++take) {
    const Heap rest = heap - take;
    if ((game.digits[take] & (rest == 0 ? 1 : 2)) != 0) visit(0, rest);
    if ((game.digits[take] & 4) == 0) continue;
    for (Heap small = 1; 2 * small + (game.unequal ? 1 : 0) <= rest; ++small) visit(small, rest - small);
  }
}

/// The mex of a heap's options, given the values of the smaller heaps, all under 16,384.
inline Value mex(const shapes::TakeAndBreak& game, const Value* values, Heap heap) {
  std::vector<char> seen(16'385);
  for_each_option(game, heap,
                  [marks = seen.data(), values](Heap a, Heap b) { marks[values[a] ^ values[b]] = 1; });
  return static_cast<Value>(std::ranges::find(seen, 0) - seen.begin());
}

inline std::vector<Value> values_of(const shapes::TakeAndBreak& game, Heap count) {
  std::vector<Value> values(count);
  for (Heap heap = 1; heap < count; ++heap) values[heap] = mex(game, values.data(), heap);
  return values;
}

inline std::vector<Value> values_of(const std::string& code, Heap count) {
  return values_of(game_of(code), count);
}

inline Options with_threads(unsigned threads) {
  Options options;
  options.threads = threads;
  return options;
}

inline void run_to(Run& run, Heap end, Heap keep_from = kEndless) {
  while (run.size() < end) run.step(end, keep_from);
}

/// The first heap from `first` on at which the run differs from `values`; -1 if there is none.
inline Heap first_difference(const Run& run, std::span<const Value> values, Heap first = 0) {
  for (Heap heap = first; heap < std::ssize(values); ++heap)
    if (*run.history().late(heap) != values[heap]) return heap;
  return -1;
}

}  // namespace nimber::heap::split::naive
