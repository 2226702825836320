/// The simplest formula over some features that fits every sample.
///
/// A formula is sought for a few hundred rows and checked on all of them; rows that it misses
/// join the next search.
#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "pattern/formula/terms.hpp"

namespace nimber::pattern {

/// A dearer formula is no simpler than a table.
inline constexpr int kDearestFormula = 42;

class Synthesis {
 public:
  /// Requires some rows. The samples must outlive this.
  Synthesis(const Samples& samples, std::vector<Feature> features, Budget& budget)
      : samples_(samples), features_(std::move(features)), budget_(budget) {}

  /// `capacity` is the size of the bank of terms.
  std::optional<Formula> run(std::size_t capacity, int most_cost = kDearestFormula);
  /// The bank that each run begins with, of at least this capacity.
  const TermBank& first_bank(std::size_t capacity);

 private:
  std::optional<Formula> match(const TermBank& bank, int most_cost);

  const Samples& samples_;
  std::vector<Feature> features_;
  Budget& budget_;
  std::optional<TermBank> first_bank_;
};

}  // namespace nimber::pattern
