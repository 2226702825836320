/// Positions as users write them: `3 4 1000*7`, or `3 + 4`.
#pragma once

#include <cstddef>
#include <string_view>
#include <utility>

#include "solve/ruleset.hpp"

namespace nimber::solve {

/// Gathers the terms of one position from one text or many, under the budget's limits.
class PositionReader {
 public:
  PositionReader(Ruleset& ruleset, Budget& budget) : ruleset_(ruleset), budget_(budget) {}

  /// O(length). Throws `InputError`.
  void read(std::string_view text);
  Position take() { return std::move(position_); }

 private:
  void add(Term term);

  Ruleset& ruleset_;
  Budget& budget_;
  Position position_;
  Claim claim_;
  std::size_t bytes_ = 0;
};

}  // namespace nimber::solve
