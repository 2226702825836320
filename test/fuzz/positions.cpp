/// Positions and moves of every kind of game, and parameters. The input's first byte chooses the game.
#include <array>

#include "fuzz/target.hpp"
#include "nimber/game.hpp"
#include "nimber/parameter_file.hpp"
#include "nimber/play.hpp"

namespace nimber::fuzz {
namespace {

struct GameSample {
  std::string_view game;
  /// A position, and on a second line a move.
  std::string_view text;
};

constexpr std::array<GameSample, 14> kGameSamples{{
    {"nim", "3 4 + 1000*7 2e3\n4 -> 1"},
    {"wythoff", "3,5 (2, 2) 10**6*1,2"},
    {"silver-dollar", "[2, 5,9] 2*[1]"},
    {"A(s) -> B(len(s), [s]) if s\nB(n, a) -> A(a[0][1:])", "'ab' B(1,['c d']) 2*A(\"x\")"},
    {"tartan:ruler,turnips", "3,4 1,1"},
    {"cram", "2x3 ..#/... 2*1x2"},
    {"chomp", "2x3 .../../."},
    {"node-kayles", "grid:2x3 petersen:5,2 queens:3 path:4 cycle:5"},
    {"node-kayles", "g6:DQc 2*kings:2 knights:3x3"},
    {"graph:", "a 2*'b c' 7"},
    {"hackenbush:", "a"},
    {"staircase:", "a,7=2,'b c'=1"},
    {"", "[k*k for k in 1..9]"},
    {"", "from;to\r\n1;2\r\n\"3\";4 # last\r\n"},
}};

void read_parameter(std::string_view text) {
  write_file(scratch_folder() / "parameter", text);
  is_accepted([&] { parse_datum(text, tight_limits()); });
  read_parameter_file(scratch_folder() / "parameter", tight_limits());
}

/// A name that ends in a colon gets a small tree. Only those games may read files, and no component of theirs
/// names one.
Game sample_game(std::string name) {
  Options options = tight_limits();
  if (name.ends_with(':')) {
    write_file(scratch_folder() / "tree", "a,b c\na,7\n7,it's\n");
    name += scratch_folder() / "tree";
    options.may_read_files = true;
  }
  return Game(name, {}, options);
}

void read_position(std::string_view input) {
  if (input.empty()) return;
  const GameSample& sample = kGameSamples[static_cast<unsigned char>(input[0]) % kGameSamples.size()];
  if (sample.game.empty()) return read_parameter(input.substr(1));
  Game game = sample_game(std::string(sample.game));
  const auto [text, move] = first_line_and_rest(input.substr(1));
  const Position position = game.parse(text);
  const auto reprinted = [&](const std::string& printed) { return game.format(game.parse(printed)); };
  const std::string printed = game.format(position);
  if (printed.size() < 10'000) require_round_trip(printed, reprinted, printed);
  if (!move.empty()) read_move(game, position, move);
}

std::vector<std::string> position_seeds() {
  std::vector<std::string> seeds;
  for (const GameSample& sample : kGameSamples)
    seeds.push_back(static_cast<char>(seeds.size()) + std::string(sample.text));
  return seeds;
}

}  // namespace

Target positions_target() { return {"positions", read_position, position_seeds}; }

}  // namespace nimber::fuzz
