/// How many components have each value.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/budget.hpp"
#include "nimber/game.hpp"
#include "shapes/shape.hpp"

namespace nimber::solve {

/// A histogram as a step function, so that the 10^18 values of a range of Nim heaps take two entries.
struct Distribution {
  /// Gives each value from `first` to `last` another `count` components.
  void add(const Integer& first, const Integer& last, const Integer& count) {
    step(first, count);
    step(last + 1, -count);
  }
  void step(const Integer& value, const Integer& rise) {
    const Integer& sum = steps[value] += rise;
    if (sum.is_zero()) steps.erase(value);
  }
  /// The components of this value. O(steps).
  Integer at(const Integer& value) const;
  /// All components that have a value. O(steps).
  Integer total() const;

  /// By how much the count at a value exceeds the count at the one before.
  std::map<Integer, Integer> steps;
  Status status = Status::kComputed;
  std::string reason;
};

/// Adds progressions of values with the difference `saltus`. `changes` says how many start at a value, less
/// those that have ended before it.
void add_progressions(Distribution& distribution, const std::map<Integer, Integer>& changes,
                      const Integer& saltus, Budget& budget);

/// Of the heaps in a range. O(1).
Distribution window_distribution(const shapes::Window& window, const Range& heaps);
/// From the table, or where that is out of reach from the pattern. Components without a value are left out.
/// Under `outcomes` the values are 0 for a loss and 1 for a win.
Distribution distribution_over(Game& game, const std::vector<Range>& ranges, bool outcomes);

}  // namespace nimber::solve
