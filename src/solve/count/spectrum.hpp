/// The Walsh-Hadamard transform of a histogram, which turns xor-convolution into a product.
///
/// At an index whose lowest set bit is j, the values below a step at `a` cancel in blocks of 2^(j+1), and
/// the rest has a sign that is linear in the higher bits of `a`. So each j needs a transform only as
/// large as the space that those higher bits span: tiny for a few steps, however large the values.
#pragma once

#include <cstdint>
#include <map>

#include "core/budget.hpp"
#include "solve/count/distribution.hpp"

namespace nimber::solve {

struct Spectrum {
  /// The transform has 2^bits entries.
  std::uint64_t bits = 0;
  /// The entry at index 0: all components that have a value.
  Integer components;
  /// How many entries hold each number.
  std::map<Integer, Integer> entries;
  Claim claim;
};

/// O(bits^2 steps + 2^r r) where the steps span r dimensions.
Spectrum spectrum_of(const Distribution& distribution, Budget& budget);

}  // namespace nimber::solve
