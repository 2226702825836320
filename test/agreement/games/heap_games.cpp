/// Heap games that are named by a code or a set.
#include <fmt/format.h>

#include <algorithm>

#include "agreement/games/families.hpp"
#include "heap/kernels/naive.hpp"
#include "heap/split/naive_split.hpp"

namespace nimber::agreement {
namespace {

using heap::naive::Numbers;

/// The move to those of the heaps that are not empty.
Move move_to_heaps(heap::naive::Heaps sizes) {
  Move move;
  for (const std::uint64_t size : sizes) {
    if (size > 0) move.to.push_back({Component::heap(size)});
  }
  return move;
}

std::uint64_t size_of(const Component& heap) { return heap.arguments.at(0).integer().small(); }

MoveFunction moves_of_code(const shapes::TakeAndBreak& code) {
  return [code](const Component& from) {
    std::vector<Move> moves;
    heap::naive::for_each_hex_move(code.digits, size_of(from),
                                   [&](heap::naive::Heaps sizes) { moves.push_back(move_to_heaps(sizes)); });
    return moves;
  };
}

Specimen coded_game(int base, int most_digits, Dice& dice) {
  shapes::TakeAndBreak code{
      {static_cast<std::uint8_t>(dice.chance(0.15) ? 4 * dice.between(1, base / 4 - 1) : 0)}};
  for (int left = dice.between(1, most_digits); left > 0; --left)
    code.digits.push_back(static_cast<std::uint8_t>(dice.chance(0.2) ? 0 : dice.between(1, base - 1)));
  Specimen game{.name = fmt::format("{}:{:X}.{:X}", base == 8 ? "octal" : "hex", code.digits[0],
                                    fmt::join(std::span(code.digits).subspan(1), "")),
                .moves = moves_of_code(code),
                .box = {{0, base == 8 ? dice.between(30, 100) : dice.between(20, 36)}}};
  if (!code.is_octal()) return game;
  // The kernel begins to guess at heap 4096.
  game.long_table = [code, count = dice.between(4500, 9000)] {
    const std::vector<heap::split::Value> values = heap::split::naive::values_of(code, count);
    return Numbers(values.begin(), values.end());
  };
  return game;
}

/// The takes that pass a test, ascending, up to `most`.
Numbers takes_where(const std::function<bool(std::uint64_t)>& allows, std::uint64_t most) {
  Numbers takes;
  for (std::uint64_t take = 1; take <= most; ++take) {
    if (allows(take)) takes.push_back(take);
  }
  return takes;
}

/// `takes` must be complete up to `reach`, which no comparison passes.
Specimen taking_game(std::string name, const Numbers& takes, int last, int reach) {
  const auto moves = [takes, reach](const Component& from) {
    if (std::cmp_greater(size_of(from), reach)) throw Unfit("the heap is past the listed takes");
    std::vector<Move> found;
    for (std::size_t i = 0; i < takes.size() && takes[i] <= size_of(from); ++i)
      found.push_back(move_to_heaps({size_of(from) - takes[i]}));
    return found;
  };
  return {.name = std::move(name), .moves = moves, .box = {{0, last}}, .long_table = [takes, reach] {
            return heap::naive::subtraction_values(takes, reach + 1);
          }};
}

Specimen sequence_game(Dice& dice) {
  constexpr int kReach = 8000;
  const std::string name =
      dice.one_of(std::array{"squares", "triangular", "primes", "fibonacci", "factorials"});
  Numbers takes = name == "primes"
                      ? takes_where([](std::uint64_t take) { return Integer(take).is_prime(); }, kReach)
                      : Numbers{1};
  for (std::uint64_t i = 2; name != "primes" && takes.back() < kReach; ++i) {
    const std::uint64_t last = takes.back();
    takes.push_back(name == "squares"      ? i * i
                    : name == "triangular" ? last + i
                    : name == "factorials" ? last * i
                                           : last + (i == 2 ? 1 : takes[i - 3]));
  }
  return taking_game("subtract:" + name, takes, dice.between(30, 200), kReach);
}

Numbers random_set(int most_members, int largest, Dice& dice) {
  std::mt19937_64 random(dice.engine());
  return heap::naive::random_amounts(random, dice.between(1, most_members), largest);
}

}  // namespace

Specimen octal_code(Dice& dice) { return coded_game(8, dice.chance(0.8) ? 4 : 9, dice); }

Specimen hexadecimal_code(Dice& dice) { return coded_game(16, 4, dice); }

Specimen subtraction_set(Dice& dice) {
  constexpr int kLongestRun = 300;
  if (dice.chance(0.02)) return sequence_game(dice);
  const int largest = dice.one_of(std::array{8, 20, 70, 300});
  const Numbers listed = random_set(dice.chance(0.8) ? 5 : 30, largest, dice);
  std::string name = fmt::format("subtract:{}", fmt::join(listed, ","));
  const std::uint64_t first = dice.between(1, largest);
  const std::uint64_t last = dice.chance(0.2) ? first + dice.between(1, kLongestRun) : 0;
  if (last > 0) name += fmt::format(",{}..{}", first, last);
  const auto allows = [&](std::uint64_t take) {
    return std::ranges::binary_search(listed, take) || (first <= take && take <= last);
  };
  return taking_game(name, takes_where(allows, largest + kLongestRun), largest + dice.between(30, 150),
                     dice.between(5000, 100'000));
}

Specimen all_but_set(Dice& dice) {
  const Numbers barred = random_set(5, dice.one_of(std::array{8, 20, 50}), dice);
  const int reach = dice.between(1500, 4000);
  const auto allows = [&](std::uint64_t take) { return !std::ranges::binary_search(barred, take); };
  return taking_game(fmt::format("allbut:{}", fmt::join(barred, ",")), takes_where(allows, reach),
                     dice.between(30, 100), reach);
}

}  // namespace nimber::agreement
