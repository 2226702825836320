/// Evidence made from a known function, and a check of a guess far outside it.
#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "pattern/guess.hpp"

namespace nimber::pattern {

using Truth = std::function<std::int64_t(std::int64_t x, std::int64_t y)>;

/// One or two variables, each below `side`.
inline Evidence evidence_of(const std::vector<std::string>& names, std::int64_t side, bool outcomes,
                            const Truth& truth) {
  Grid grid{std::vector(names.size(), side), {}};
  for (std::int64_t x = 0; x < grid.width(); ++x) {
    for (std::int64_t y = 0; y < grid.height(); ++y) grid.values.push_back(truth(x, y));
  }
  Evidence evidence{{names, names.size(), outcomes, {}}, grid};
  evidence.samples.add(grid);
  return evidence;
}

/// The first guess that fits the evidence itself.
inline std::unique_ptr<Law> law_of(const Evidence& evidence, Budget& budget,
                                   std::optional<Effort> effort = Effort::kThorough) {
  const auto fits = [&](Law& law) {
    return std::ranges::all_of(evidence.samples.rows, [&](const Sample& row) {
      return !law.covers(row.point) || law.at(row.point) == Integer(row.target);
    });
  };
  return guess_law(evidence, effort, fits, budget);
}

inline Pattern described(const Law& law) {
  Pattern pattern;
  law.describe(pattern);
  return pattern;
}

}  // namespace nimber::pattern
