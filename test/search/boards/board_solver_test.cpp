#include "nimber/board_solver.hpp"

#include <gmock/gmock.h>

#include <stdexcept>

namespace nimber {
namespace {

/// Lasker's Nim: take from a heap, or split it. Heap 0 leads to itself, and heap 999 throws.
class LaskerBoardGame final : public BoardGame<1> {
 public:
  explicit LaskerBoardGame(bool prunes = true) : prunes_(prunes) {}

  bool has_large_values() const override { return !prunes_; }

  void list_moves(const Part& part, Moves& moves) const override {
    const std::uint64_t heap = part.words[0];
    if (heap == 999) throw std::domain_error("no such heap");
    if (heap == 0) moves.leave(moves.add_move(), part, 0);
    for (std::uint64_t left = 0; left < heap; ++left) leave(moves, moves.add_move(), left);
    for (std::uint64_t left = 1; 2 * left <= heap; ++left) {
      const std::uint32_t move = moves.add_move();
      leave(moves, move, left);
      leave(moves, move, heap - left);
    }
  }

 private:
  static void leave(Moves& moves, std::uint32_t move, std::uint64_t heap) {
    if (heap > 0) moves.leave(move, {{heap}}, static_cast<std::int32_t>(heap));
  }

  bool prunes_;
};

std::uint32_t lasker_theorem(std::uint32_t heap) {
  return heap % 4 == 0 ? heap - 1 : heap % 4 == 3 ? heap + 1 : heap;
}

TEST(BoardSolver, FindsValuesOnBothSidesOfThoseThatItPrunes) {
  const LaskerBoardGame rules;
  const LaskerBoardGame unpruned(false);
  for (const std::uint32_t heap : {1, 7, 23, 24, 25, 100}) {
    EXPECT_EQ(BoardSolver(unpruned).value({{heap}}), lasker_theorem(heap));
    EXPECT_EQ(BoardSolver(rules).value({{heap}}), lasker_theorem(heap));
    EXPECT_TRUE(BoardSolver(rules).has_value({{heap}}, lasker_theorem(heap)));
    EXPECT_FALSE(BoardSolver(rules).has_value({{heap}}, lasker_theorem(heap) + 1));
  }
}

TEST(BoardSolver, NumbersMovesAsTheGameListsThem) {
  const LaskerBoardGame rules;
  std::vector<std::uint32_t> moves;
  BoardSolver(rules).moves_to({{6}}, 0, [&](std::uint32_t move) {
    moves.push_back(move);
    return true;
  });
  EXPECT_THAT(moves, testing::UnorderedElementsAre(0, 8));
}

TEST(BoardSolver, StaysUsableAfterAnError) {
  const LaskerBoardGame rules;
  BoardSolver solver(rules);
  EXPECT_THROW(solver.value({{0}}), LimitError);
  EXPECT_THROW(solver.value({{999}}), std::domain_error);
  EXPECT_EQ(solver.value({{11}}), 12);
  EXPECT_THROW(BoardSolver(rules, {.misere = true}), InputError);
}

}  // namespace
}  // namespace nimber
