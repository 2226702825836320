#include "pattern/inversion/line_search.hpp"

#include <algorithm>
#include <array>
#include <random>
#include <span>
#include <utility>

namespace nimber::pattern {
namespace {

/// How far inside the ends of a line a search starts, since laws have their exceptions there.
constexpr int kEdgeWidth = 4;
constexpr std::size_t kMostPieces = 32;
constexpr std::size_t kMostOthers = 3;

/// A choice, and a gauge's value there.
struct GaugeReading {
  Integer choice;
  std::optional<Integer> value;
};

/// Where the chord between two readings of opposite signs meets zero. A linear gauge has a whole slope, and
/// is spared a product that would outgrow a word.
Integer secant_step(const GaugeReading& low, const GaugeReading& high) {
  const Integer run = high.choice - low.choice;
  const Integer rise = abs(*high.value - *low.value);
  return (rise % run).is_zero() ? abs(*low.value) / (rise / run) : run * abs(*low.value) / rise;
}

/// A choice at which a gauge is zero or is about to change sign. Steps of the secant method, which solve a
/// linear gauge at once, alternate with bisection, which bounds the rest.
std::optional<Integer> root_between(const MoveLine& line, std::size_t gauge, GaugeReading low,
                                    GaugeReading high) {
  if (!low.value || !high.value || low.value->sign() == high.value->sign()) return std::nullopt;
  for (int turn = 0; high.choice - low.choice > 1 && !low.value->is_zero() && !high.value->is_zero();
       ++turn) {
    // The second turn confirms the first.
    const Integer step = turn < 2 || turn % 2 == 1 ? secant_step(low, high) : (high.choice - low.choice) / 2;
    GaugeReading middle{std::clamp(low.choice + step, low.choice + 1, high.choice - 1)};
    middle.value = line.gauge(gauge, middle.choice);
    if (!middle.value) return middle.choice;
    GaugeReading& replaced = middle.value->sign() == low.value->sign() ? low : high;
    replaced = std::move(middle);
  }
  return high.value->is_zero() ? high.choice : low.choice;
}

/// Where a gauge moves by an odd multiple of 2^`lag` with each step of the choice, its lowest wrong bit
/// names the next bit of the choice.
std::optional<Integer> lifted(const MoveLine& line, std::size_t gauge, std::uint64_t lag) {
  std::uint64_t settled = lag;
  for (Integer choice = line.first; choice <= line.last;) {
    const std::optional<Integer> value = line.gauge(gauge, choice);
    if (!value) break;
    if (value->is_zero()) return choice;
    if (value->trailing_zeros() < settled) break;
    settled = value->trailing_zeros() + 1;
    choice += Integer(1) << (value->trailing_zeros() - lag);
  }
  return std::nullopt;
}

/// A quantity that moves by `slope` with each step of the choice, from `start` at the first.
struct Affine {
  Integer start;
  Integer slope;
};

struct LineArguments {
  /// The choice itself, and each argument that moves with it.
  std::vector<Affine> moving;
  std::vector<Integer> still;
};

LineArguments arguments_of(const MoveLine& line) {
  LineArguments arguments{{{line.first, 1}}};
  const std::vector<Integer> before = line.arguments(line.first + kEdgeWidth);
  const std::vector<Integer> after = line.arguments(line.first + kEdgeWidth + 1);
  for (std::size_t index = 0; index < std::min(before.size(), after.size()); ++index) {
    const Integer slope = after[index] - before[index];
    if (slope.is_zero()) arguments.still.push_back(before[index]);
    if (!slope.is_zero()) arguments.moving.push_back({before[index] - slope * kEdgeWidth, slope});
  }
  return arguments;
}

/// Proposes the choices that bring an argument next to `wanted`.
bool propose_near(const MoveLine& line, const Affine& argument, const Integer& wanted) {
  const Integer gap = wanted - argument.start;
  const Integer steps = argument.slope == -1 ? -gap : gap / argument.slope;
  return steps < -1 || steps > line.last - line.first + 1 || line.propose_around(line.first + steps, 1);
}

bool propose_multiples(const MoveLine& line, const Affine& argument, std::span<const Integer> others,
                       const Integer& place, int radix) {
  const Integer round = argument.start / place;
  const Integer& target = line.target;
  // A multiple far past the argument's reach is not worth its long multiplication.
  const Integer most = (argument.start + abs(argument.slope) * (line.last - line.first + 1)) / place;
  const auto propose = [&](const Integer& wanted) { return propose_near(line, argument, wanted); };
  const auto propose_times = [&](const Integer& times) { return times > most || propose(times * place); };
  const std::array<Integer, 9> multiples{1,
                                         round,
                                         round + argument.slope.sign(),
                                         radix + 1,
                                         2,
                                         target,
                                         target + 1,
                                         2 * target + 1,
                                         radix * target + 1};
  return std::ranges::all_of(multiples, propose_times) &&
         std::ranges::all_of(others.first(std::min(others.size(), kMostOthers)), [&](const Integer& other) {
           return propose_times(other) && propose_times(other + 1) && propose(other / place) &&
                  propose(other % place);
         });
}

}  // namespace

bool MoveLine::propose_around(const Integer& centre, int reach) const {
  for (int step = 0; step <= 2 * reach; ++step) {
    const Integer choice = centre + (step % 2 == 0 ? -step / 2 : (step + 1) / 2);
    if (choice >= first && choice <= last && !propose(choice)) return false;
  }
  return true;
}

bool propose_roots(const MoveLine& line, int reach) {
  std::vector<Integer> breaks{line.first, line.first + kEdgeWidth, line.last - kEdgeWidth, line.last};
  for (std::size_t gauge = 0; gauge < line.gauge_count; ++gauge) {
    GaugeReading low{breaks[0], line.gauge(gauge, breaks[0])};
    for (std::size_t piece = 1, end = breaks.size(); piece < end; ++piece) {
      const GaugeReading high{breaks[piece], line.gauge(gauge, breaks[piece])};
      const std::optional<Integer> root = root_between(line, gauge, std::exchange(low, high), high);
      if (root && !line.propose_around(*root, reach)) return false;
      if (root && breaks.size() < kMostPieces && !std::ranges::contains(breaks, *root))
        breaks.push_back(*root);
    }
    std::ranges::sort(breaks);
  }
  return true;
}

bool propose_lifts(const MoveLine& line) {
  for (const std::uint64_t lag : {0, 1}) {
    for (std::size_t gauge = line.gauge_count; gauge-- > 0;) {
      const std::optional<Integer> choice = lifted(line, gauge, lag);
      if (choice && !line.propose_around(*choice, 1)) return false;
    }
  }
  return true;
}

bool propose_equal_arguments(const MoveLine& line) {
  const LineArguments arguments = arguments_of(line);
  return std::ranges::all_of(arguments.moving, [&](const Affine& argument) {
    return std::ranges::all_of(arguments.still,
                               [&](const Integer& other) { return propose_near(line, argument, other); });
  });
}

bool propose_round_numbers(const MoveLine& line) {
  if (line.last.bit_length() > Numeration::kMaxBits) return true;
  const LineArguments arguments = arguments_of(line);
  for (Numeration& numeration : line.numerations) {
    const std::size_t places = numeration.length_of(2 * (line.last - line.first));
    for (std::size_t turn = 0; turn < places; ++turn) {
      // The highest and the lowest places by turns: most laws hang on the first digits or on the last.
      const std::size_t index = turn % 2 == 0 ? places - 1 - turn / 2 : turn / 2;
      for (const Affine& argument : arguments.moving) {
        if (!propose_multiples(line, argument, arguments.still, numeration.place(index), numeration.radix()))
          return false;
      }
    }
  }
  return true;
}

bool propose_at_random(const MoveLine& line, int count) {
  std::mt19937_64 random(count);
  for (int probe = 0; probe < count; ++probe) {
    // Of every size, since a rule may treat the small and the large choices apart.
    const Integer span =
        (line.last - line.first) >> (probe % 2 == 0 ? 0 : random() % (line.last - line.first).bit_length());
    if (!line.propose(line.first + ((span * random()) >> 64))) return false;
  }
  return true;
}

}  // namespace nimber::pattern
