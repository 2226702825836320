/// Who wins a misère sum, by a memoised search of whole positions.
///
/// The search stops at tame sums and at the first winning move. It first tries the moves that win
/// in normal play, as they mostly win here too. Its stack is on the heap, so depth is no limit.
#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include <boost/unordered/unordered_flat_map.hpp>

#include "misere/forms.hpp"

namespace nimber::misere {

class SumSearch {
 public:
  static constexpr std::uint64_t kNoLimit = std::numeric_limits<std::uint64_t>::max();

  SumSearch(Forms& forms, Budget& budget) : forms_(forms), budget_(budget) {}

  /// Whether the player to move loses; nothing once it has tried `most_moves` moves.
  std::optional<bool> loses(const Sum& sum, std::uint64_t most_moves = kNoLimit);

  /// The mex of the options' values, or 1 without a move: the size of the Nim heap that makes the sum a loss.
  std::optional<std::uint64_t> value(const Sum& sum, std::uint64_t most_moves = kNoLimit);

 private:
  struct Frame {
    Sum sum;
    std::uint64_t normal_value = 0;
    bool normal_wins_only = true;  ///< The first of two passes over the moves.
    std::size_t part = 0;
    std::size_t option = 0;
  };

  std::optional<bool> search(const Sum& sum, std::uint64_t last_move);
  std::optional<bool> recall(const Sum& sum) const;
  void remember(const Sum& sum, bool loses);
  std::optional<Sum> next_option(Frame& frame);
  std::uint64_t after_moves(std::uint64_t moves) const;

  Forms& forms_;
  Budget& budget_;
  Claim claim_;
  boost::unordered_flat_map<std::string, bool> losses_;
  std::uint64_t long_key_bytes_ = 0;
  std::uint64_t moves_tried_ = 0;
};

}  // namespace nimber::misere
