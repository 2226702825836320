/// The whole positions of a rule game, numbered from 0 as they are met, and the moves between them.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "search/memo/accelerator.hpp"

namespace nimber::search {

class PositionSpace {
 public:
  virtual ~PositionSpace() = default;

  virtual std::uint32_t number_of(const Position& position) = 0;
  virtual Position position_of(std::uint32_t number) = 0;
  /// Makes `options` the positions that one move leads to. Returns false, and lists none, where a move wins
  /// at once.
  virtual bool list_options(std::uint32_t number, std::vector<std::uint32_t>& options) = 0;
};

/// Whether each move leaves one component or none, as if a token slid along an arc.
bool moves_one_token(const rules::Program& program);

/// The positions of at most one component, in such a game. Native code lists their moves.
/// The arguments are as for a `RuleSearch`.
std::unique_ptr<PositionSpace> make_token_space(const rules::Program& program, const Component& sample,
                                                Budget& budget, Native native = Native::kWhenItPays);
/// All positions of any game, in which no copies are cancelled.
std::unique_ptr<PositionSpace> make_sum_space(const rules::Program& program, const Component& sample,
                                              Budget& budget);

}  // namespace nimber::search
