/// Cram, Chomp and Node Kayles through the public interface.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <set>

#include "nimber/game.hpp"

namespace nimber {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

/// Each move's result is spelt, read back and solved by a game of its own.
void expect_board_moves_win(const char* name, const char* text) {
  SCOPED_TRACE(text);
  Game game(name);
  Game judge(name);
  const Position position = game.parse(text);
  std::set<Move> expected;
  game.legal_moves(position, [&](const Move& move) {
    EXPECT_NE(game.describe(position, move), "");
    if (judge.solve(judge.parse(game.format(after(position, move)))).value == Integer(0))
      expected.insert(move);
    return true;
  });
  std::vector<Move> found;
  game.winning_moves(position, [&](const Move& move) {
    found.push_back(move);
    return true;
  });
  EXPECT_THAT(found, testing::UnorderedElementsAreArray(expected));
  EXPECT_EQ(game.winner(position), expected.empty() ? Winner::kSecond : Winner::kFirst);
  const std::optional<Move> move = game.solve(position).move;
  EXPECT_TRUE(move ? expected.contains(*move) : expected.empty());
}

TEST(Boards, WinningMovesAreTheMovesToZero) {
  for (const char* text :
       {"3x4", "5x2", "4x4", "3x5 + 1x6", "2*3x3 4x5", "..#../..#../###../....#", "#", "1x40 2x5"}) {
    expect_board_moves_win("cram", text);
  }
  for (const char* text : {"1x1", "1x6", "5x1", "2x7", "6x2", "4x4", "3x5", "4x3 + 2x6", "...../.../."}) {
    expect_board_moves_win("chomp", text);
  }
  for (const char* text :
       {"grid:3x4", "petersen:7,2", "queens:5 path:6", "knights:3x4", "g6:?", "g6:G[_GGC"}) {
    expect_board_moves_win("node-kayles", text);
  }
}

TEST(Boards, LongStripsNeedNoSearch) {
  for (const auto& [name, text] : {std::pair("cram", "1x100005"),
                                   {"cram", "2x10001"},
                                   {"cram", "1x5000 2x3000"},
                                   {"node-kayles", "path:1000"}}) {
    Game game(name);
    const Position position = game.parse(text);
    const Answer answer = game.solve(position);
    EXPECT_EQ(answer.status, Status::kProved) << text;
    EXPECT_EQ(game.winner(after(position, answer.move.value())), Winner::kSecond) << text;
  }
}

TEST(Boards, SpellsWhatItReads) {
  const auto respelt = [](const char* name, const char* text) {
    Game game(name);
    return game.format(game.parse(text));
  };
  EXPECT_EQ(respelt("cram", ".../... 2X3 2×3 .#"), "2x3 + 2x3 + 2x3 + .#");
  EXPECT_EQ(respelt("chomp", ".../. ..#/###"), ".../.## + 1x2");
  EXPECT_EQ(respelt("node-kayles", "grid:2x3 g6:Bw"), "grid:2x3 + g6:Bw");
}

TEST(Boards, DrawsAndDescribes) {
  Game cram("cram");
  const Position board = cram.parse(".#/.#");
  EXPECT_EQ(cram.draw(board[0].component), "  1 2\n1 . #\n2 . #");
  EXPECT_EQ(cram.describe(board, cram.solve(board).move.value()),
            "cover row 1, column 1 and row 2, column 1");
  Game chomp("chomp");
  const Position bar = chomp.parse("3x3");
  EXPECT_EQ(chomp.describe(bar, chomp.solve(bar).move.value()), "bite at row 2, column 2");
}

TEST(Boards, NamesThePlaceOfAFault) {
  struct Case {
    const char* game;
    const char* text;
    const char* message;
  };
  for (const Case& bad : std::initializer_list<Case>{
           {"cram", "5x", "size '5x'"},
           {"cram", "5", "two sides"},
           {"cram", "3x-4", "negative"},
           {"cram", ".../.o.", "row 2, column 2"},
           {"cram", "../...", "row 2: it has 3 cells"},
           {"cram", "..//..", "row 2: the row is empty"},
           {"chomp", "0x3", "poisoned cell"},
           {"chomp", "#.", "poisoned cell"},
           {"chomp", "../...", "row 2, column 3"},
           {"chomp", ".#.", "row 1, column 3"},
           {"node-kayles", "gird:3x3", "did you mean 'grid'"},
           {"node-kayles", "grid:3", "two sides"},
           {"node-kayles", "cycle:2", "too small"},
           {"node-kayles", "petersen:5,5", "less than the first"},
           {"node-kayles", "g6:", "character 1"},
           {"node-kayles", "g6:B1", "character 2"},
           {"node-kayles", "g6:Bww", "too long"},
           {"node-kayles", "g6:~~~~~~~~", "too short"},
       }) {
    EXPECT_THAT([&] { Game(bad.game).parse(bad.text); }, ThrowsMessage<InputError>(HasSubstr(bad.message)))
        << bad.text;
  }
}

TEST(Boards, ReadsGraphsFromFiles) {
  const std::filesystem::path edges = testing::TempDir() + "node_kayles_edges.txt";
  const std::filesystem::path graph6 = testing::TempDir() + "node_kayles_path.g6";
  std::ofstream(edges) << "a b\r\nb c\r\nc b\r\n";
  std::ofstream(graph6) << ">>graph6<<Bg\r\n";
  Game game("node-kayles");
  const Position path = game.parse("@" + edges.string());
  EXPECT_EQ(game.solve(path).value, Integer(2));
  EXPECT_EQ(game.describe(path, game.solve(path).move.value()), "take vertex b");
  EXPECT_EQ(game.solve(game.parse("@" + graph6.string())).value, Integer(2));
  EXPECT_THROW(Game("node-kayles", {}, {.may_read_files = false}).parse("@" + edges.string()), InputError);
  std::filesystem::remove(edges);
  std::filesystem::remove(graph6);
}

TEST(Boards, GivesNoValuePastTheLimits) {
  Game cram("cram", {}, {.seconds = 0.05});
  EXPECT_THROW(cram.solve(cram.parse("9x9")), LimitError);
  EXPECT_THROW(cram.parse("1e9x1e9"), LimitError);
  EXPECT_THAT([&] { cram.solve(cram.parse("99x100")); },
              ThrowsMessage<LimitError>(HasSubstr("first-player win")));
  EXPECT_EQ(cram.winner(cram.parse("99x100")), Winner::kFirst);
  EXPECT_EQ(cram.solve(cram.parse("100x100")).status, Status::kProved);
  EXPECT_THROW(Game("node-kayles").parse("queens:33"), LimitError);
}

}  // namespace
}  // namespace nimber
