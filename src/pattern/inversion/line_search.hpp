/// Where to look among 10^18 choices of one variable for a move that reaches a wanted value.
///
/// Each search proposes a few choices and proves nothing: its caller tests every one. Each takes
/// O(log(last - first)) probes for each gauge or argument.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "pattern/digits/numeration.hpp"

namespace nimber::pattern {

/// The moves that differ in one choice, from `first` to `last`.
struct MoveLine {
  Integer first;
  Integer last;
  /// The value that a move should reach.
  Integer target;
  /// Those in which a number may be round.
  std::span<Numeration> numerations;
  /// Signed quantities of the move at a choice. A wanted move is likely to be near a zero of one.
  std::size_t gauge_count = 0;
  std::function<std::optional<Integer>(std::size_t gauge, const Integer& choice)> gauge;
  /// The numbers in the arguments of the components that the move leaves.
  std::function<std::vector<Integer>(const Integer& choice)> arguments;
  /// Takes a choice in range, and returns whether to go on. So do the searches.
  std::function<bool(const Integer& choice)> propose;

  /// Proposes the choices within `reach` of `centre`, the nearest first.
  bool propose_around(const Integer& centre, int reach) const;
};

/// For monotone laws: finds where each gauge changes sign, between the places where earlier ones did.
bool propose_roots(const MoveLine& line, int reach);
/// For laws of xors: clears a gauge bit by bit, the lowest first.
bool propose_lifts(const MoveLine& line);
/// For laws that compare or count: choices that make one argument equal to another.
bool propose_equal_arguments(const MoveLine& line);
/// For self-similar laws: choices that make an argument a round number in some numeration, or a round
/// multiple of the target or of another argument.
bool propose_round_numbers(const MoveLine& line);
/// For values that are common but follow no order.
bool propose_at_random(const MoveLine& line, int count);

}  // namespace nimber::pattern
