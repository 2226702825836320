#include "search/boards/cram/cram.hpp"

#include <gmock/gmock.h>

#include <random>

#include "core/vector_target.hpp"
#include "nimber/board_solver.hpp"
#include "search/boards/cram/frame.hpp"
#include "search/boards/naive_boards.hpp"

namespace nimber::search {
namespace {

/// The things are the open cells, numbered in order.
std::pair<NaiveRemovalGame, std::uint64_t> naive_cram(const Grid& board) {
  std::map<std::size_t, std::uint64_t> bits;
  for (std::size_t cell = 0; cell < board.cells.size(); ++cell) {
    if (board.is_open(cell)) bits.emplace(cell, std::uint64_t{1} << bits.size());
  }
  NaiveRemovalGame game;
  for (const auto& [cell, bit] : bits) {
    const auto add = [&](std::size_t number, std::size_t other) {
      if (bits.contains(other)) game.add_move(number, bit | bits[other], bit | bits[other]);
    };
    if ((cell + 1) % board.columns != 0) add(2 * cell, cell + 1);
    add(2 * cell + 1, cell + board.columns);
  }
  return {game, (std::uint64_t{1} << bits.size()) - 1};
}

/// A random walk's trail, which is connected, and a few stray cells.
Grid random_cram_board(std::mt19937& random, std::size_t rows, std::size_t columns, int open) {
  Grid board{rows, columns, std::string(rows * columns, Grid::kGone)};
  std::size_t row = random() % rows;
  std::size_t column = random() % columns;
  for (int step = 0; step < 200 && std::ranges::count(board.cells, Grid::kOpen) < open; ++step) {
    board.cells[random() % 12 == 0 ? random() % board.cells.size() : row * columns + column] = Grid::kOpen;
    std::size_t& place = random() % 2 == 0 ? row : column;
    const std::size_t next = place + random() % 2 * 2 - 1;
    if (next < (&place == &row ? rows : columns)) place = next;
  }
  return board;
}

void expect_naive_cram(const Grid& board) {
  SCOPED_TRACE(board.to_string());
  Budget budget;
  auto [naive, cells] = naive_cram(board);
  for (const VectorTarget target : supported_vector_targets()) {
    set_vector_target(target);
    naive.expect_agreement(cells, cram_pieces(board, budget), budget);
  }
}

std::uint32_t cram_value(std::string_view board, Options options = {}) {
  Budget budget(std::move(options));
  const Budget::Question question(budget);
  return PieceSolver(budget).value(cram_pieces(Grid::parse(board, false), budget));
}

/// Searches a connected board in the right end of a wider frame.
template <std::size_t kWords>
std::uint32_t cram_value_in_frame(const Grid& board, std::size_t columns) {
  Bits<kWords> part;
  for (std::size_t cell = 0; cell < board.cells.size(); ++cell) {
    if (board.is_open(cell))
      part.flip(cell / board.columns * (columns + 1) + columns - 1 - cell % board.columns);
  }
  const CramGame<kWords> rules(board.rows, columns);
  return BoardSolver(rules).value(part);
}

TEST(Cram, AgreesWithTheDefinitionOnRandomShapes) {
  std::mt19937 random(1);
  for (int round = 0; round < 80; ++round) {
    expect_naive_cram(random_cram_board(random, 1 + random() % 8, 1 + random() % 8, 8 + round % 10));
  }
}

TEST(Cram, AgreesWithTheDefinitionOnShapesThatFillAWordOrNeedMore) {
  // Corners of 5x12 take all 64 bits; the others take 2 words and 4.
  for (const auto& [rows, columns] : {std::pair(5, 12), {12, 5}, {8, 9}, {11, 11}}) {
    Grid board = Grid::rectangle(rows, columns);
    for (int cell = 0; cell < rows * columns; ++cell) {
      if (cell / columns + 1 < rows && cell % columns + 1 < columns) board.cells[cell] = Grid::kGone;
    }
    board.cells[(rows - 1) * columns - 2] = Grid::kOpen;
    expect_naive_cram(board);
  }
}

TEST(Cram, EveryWidthAgreesWithTheDefinitionAcrossTheEndOfAWord) {
  std::mt19937 random(6);
  for (int round = 0; round < 12; ++round) {
    Budget budget;
    const Grid board = canonical_cram_pieces(random_cram_board(random, 5, 6, 17)).at(0);
    auto [naive, cells] = naive_cram(board);
    for (const VectorTarget target : supported_vector_targets()) {
      set_vector_target(target);
      EXPECT_EQ(cram_value_in_frame<2>(board, 19), naive.value(cells)) << board.to_string();
    }
    EXPECT_EQ(cram_value_in_frame<4>(board, 30), naive.value(cells)) << board.to_string();
    EXPECT_EQ(cram_value_in_frame<16>(board, 125), naive.value(cells)) << board.to_string();
  }
}

TEST(Cram, AStripIsDawsonsKayles) {
  const std::vector<std::uint32_t> values = dawson_kayles_values(400);
  for (std::size_t length = 0; length < values.size(); ++length)
    EXPECT_EQ(cram_value("1x" + std::to_string(length)), values[length]) << length;
  EXPECT_EQ(cram_value_in_frame<1>(Grid::rectangle(1, 62), 62), values[62]);
  EXPECT_EQ(cram_value_in_frame<2>(Grid::rectangle(1, 126), 126), values[126]);
}

TEST(Cram, StripsAndLaddersAgreeWithTheDefinition) {
  for (const char* text : {"2x2", "2x7", "8x2", "13x1", "..../.##./.##./....", "..../###./..../.###/...#",
                           "#####/#...#/#...#/#####/....#", "..#../..#../..#.#/..###/..#.."})
    expect_naive_cram(Grid::parse(text, false));
  EXPECT_EQ(cram_value("2x100001"), 1);
}

TEST(Cram, ThreadsAndASmallTableChangeNoValue) {
  // 5x6 has value 2 and 4x7 value 3, as P. Beling and M. Schneider found.
  EXPECT_EQ(cram_value("5x6", {.threads = 4}), 2);
  EXPECT_EQ(cram_value("4x7", {.threads = 1, .memory = 200'000}), 3);
  EXPECT_EQ(cram_value("4x7", {.threads = 2, .memory = 200'000}), 3);
}

TEST(Cram, EndsAtTheLimits) {
  EXPECT_THROW(cram_value("7x9", {.seconds = 0.02}), LimitError);
  EXPECT_THROW(cram_value("5x5", {.memory = 100}), LimitError);
  EXPECT_THROW(cram_value("7x9", {.should_stop = [] { return true; }}), Interrupted);
  EXPECT_THROW(cram_value("33x33"), LimitError);
}

TEST(Cram, TheMirrorStrategyWins) {
  std::mt19937 random(2);
  int proved = 0;
  for (int round = 0; round < 150; ++round) {
    Grid board = Grid::rectangle(1 + random() % 4, 1 + random() % 5);
    for (int holes = round % 3 + (board.cells.size() > 15 ? 2 : 0); holes > 0; --holes) {
      const std::size_t cell = random() % board.cells.size();
      board.cells[cell] = board.cells[board.cells.size() - 1 - cell] = Grid::kGone;
    }
    const std::optional<std::uint32_t> move = move_to_mirror(board);
    if (!move && !is_lost_to_mirror(board)) continue;
    auto [naive, cells] = naive_cram(board);
    EXPECT_TRUE(move ? naive.moves_to(cells, 0).contains(*move) : naive.value(cells) == 0)
        << board.to_string();
    ++proved;
  }
  EXPECT_GT(proved, 80);
}

TEST(Cram, ListsMovesAndCanonicalPieces) {
  const Grid board = Grid::parse("..#./.##./#.#.", false);
  EXPECT_THAT(cram_moves(board), testing::ElementsAre(0, 1, 7, 15));
  EXPECT_EQ(after_cram_move(board, 7).to_string(), "..##/.###/#.#.");
  std::vector<std::string> pieces;
  for (const Grid& piece : canonical_cram_pieces(board)) pieces.push_back(piece.to_string());
  EXPECT_THAT(pieces, testing::ElementsAre("#./..", "1x3"));
}

}  // namespace
}  // namespace nimber::search
