/// A coin-turning game that is known only by its list of moves.
///
/// Values are computed coin by coin. A run of coins costs O(1), by the xors of the values so far.
#pragma once

#include <cstdint>
#include <functional>

#include "core/growing_buffer.hpp"
#include "rules/interpreter.hpp"
#include "theorems/classical/coins.hpp"

namespace nimber::solve {

class ListedCoins : public theorems::CoinRow {
 public:
  /// `moves` is one of `tartan_factors`.
  ListedCoins(rules::Expr moves, Budget& budget);

  /// Nothing also where a move so far does not turn its head exactly once and as its last coin.
  std::optional<Integer> value(const Integer& coin) override;
  Integer option_bound(const Integer& /*coin*/) override { return all_bits_ + 1; }
  bool turns_to(const Integer& coin, const Integer& target, const theorems::TurnVisitor& visit) override;

 private:
  /// The coins from `first` up to, and without, `end`.
  struct Run {
    std::size_t first = 0;
    std::size_t end = 0;

    auto operator<=>(const Run&) const = default;
  };

  /// Calls `visit` with each option's value, while `runs_` holds its coins. Returns false if it was stopped,
  /// or met a move that does not belong in a coin game.
  bool for_each_turn(std::size_t coin, const std::function<bool(std::uint64_t)>& visit);
  bool read_runs(std::size_t coin);

  rules::Expr moves_;
  Budget& budget_;
  rules::Interpreter interpreter_;
  GrowingBuffer<std::uint64_t> xors_before_;  ///< Entry n sums the values of the coins under n.
  std::uint64_t all_bits_ = 0;
  std::vector<Run> runs_;
};

}  // namespace nimber::solve
