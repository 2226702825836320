/// Closed formulas: which features to search over, how deep, and on which rows.
#pragma once

#include <cstdint>
#include <optional>

#include "pattern/formula/formula.hpp"

namespace nimber::pattern {

enum class Effort : std::uint8_t {
  kQuick,     ///< Milliseconds.
  kModerate,  ///< Hundredths of a second.
  kThorough,  ///< Tenths of a second.
};

/// The simplest formula found that fits all the samples, or all that are in its domain.
std::optional<Formula> guess_formula(const Evidence& evidence, Effort effort, Budget& budget);

}  // namespace nimber::pattern
