#include "search/boards/chomp/chomp.hpp"

#include <random>

#include "nimber/types/errors.hpp"
#include "search/boards/naive_boards.hpp"

namespace nimber::search {
namespace {

NaiveRemovalGame naive_chomp(std::size_t rows, std::size_t columns) {
  NaiveRemovalGame game;
  for (std::uint32_t bite = 1; bite < rows * columns; ++bite) {
    std::uint64_t eaten = 0;
    for (std::size_t cell = bite; cell < rows * columns; ++cell) {
      if (cell % columns >= bite % columns) eaten |= std::uint64_t{1} << cell;
    }
    game.add_move(bite, std::uint64_t{1} << bite, eaten);
  }
  return game;
}

std::uint32_t chomp_value(std::string_view bar, Options options = {}) {
  Budget budget(std::move(options));
  return PieceSolver(budget).value(std::vector{chomp_piece(checked_chomp_bar(Grid::parse(bar, true)))});
}

TEST(Chomp, AgreesWithTheDefinitionOnRandomBars) {
  std::mt19937 random(3);
  Budget budget;
  for (int round = 0; round < 60; ++round) {
    Grid bar = Grid::rectangle(1 + random() % 6, 1 + random() % 7);
    for (int bites = round % 3; bites > 0 && bar.cells.size() > 1; --bites) {
      const std::vector<std::uint32_t> moves = chomp_moves(bar);
      bar = after_chomp_move(bar, moves[random() % moves.size()]);
    }
    SCOPED_TRACE(bar.to_string());
    std::uint64_t cells = 0;
    for (std::size_t cell = 0; cell < bar.cells.size(); ++cell)
      cells |= std::uint64_t{bar.is_open(cell)} << cell;
    naive_chomp(bar.rows, bar.columns).expect_agreement(cells, {chomp_piece(bar)}, budget);
  }
}

TEST(Chomp, TwoArmsAreTwoNimHeaps) {
  for (const auto& [across, down] : {std::pair(60, 2), {61, 2}, {5, 121}, {130, 6}, {260, 2}}) {
    std::string bar(across + 1, '.');
    for (int row = 0; row < down; ++row) bar += "/.";
    EXPECT_EQ(chomp_value(bar), across ^ down);
  }
  EXPECT_THROW(chomp_value("1x1024"), LimitError);
}

TEST(Chomp, OneTableServesBarsInAnyOrderAndOutlastsALimit) {
  Budget budget({.memory = 1 << 20});
  PieceSolver solver(budget);
  const auto value = [&](const char* bar) {
    return solver.value(std::vector{chomp_piece(checked_chomp_bar(Grid::parse(bar, true)))});
  };
  for (const char* bar : {"6x7", "...../../.", "7x5", "2x9", "3x3"}) {
    EXPECT_EQ(value(bar), chomp_value(bar)) << bar;
    if (bar[0] == '2') {
      EXPECT_THROW(value("40x40"), LimitError);
    }
  }
}

}  // namespace
}  // namespace nimber::search
