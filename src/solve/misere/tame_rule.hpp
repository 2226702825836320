/// Misère play from normal values, for the games that a theorem shows to be tame.
///
/// Play as in normal play, but leave the value 1 when every component is fickle. In a subtraction game, Nim
/// among them, those are the heaps of value 0 or 1, since a heap of value 0 with a move has one to value 1
/// (Ferguson's pairing). In Nim with splits they are heaps 0 and 1, since every other heap has moves to both.
/// In Euclid they are the pairs whose moves are all forced.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "solve/planner.hpp"

namespace nimber::solve {

class TameRule {
 public:
  explicit TameRule(Planner& planner);

  bool covers_game() const { return family_ != Family::kNone; }
  bool covers(const Position& position) const;

  /// Both require that each term has a copy. The answer has no move.
  Answer solve(const Position& position);
  void winning_moves(const Position& position, const MoveVisitor& visitor);

  /// The misère values, from a kernel's table. Nothing where there is none.
  std::optional<Table> table(const TableRequest& request);

 private:
  enum class Family : std::uint8_t { kNone, kSubtraction, kNimWithSplit, kEuclid };

  struct NormalPlay {
    std::vector<Integer> values;
    std::vector<bool> fickle;
    Integer sum;
    Integer firm_copies;
    Status status = Status::kProved;
    std::string reason;
  };

  NormalPlay normal_play(const Position& position);
  std::string with_theorem(std::string_view normal_reason) const;
  bool is_fickle(const Component& component, const Integer& value);

  Planner& planner_;
  Family family_ = Family::kNone;
};

}  // namespace nimber::solve
