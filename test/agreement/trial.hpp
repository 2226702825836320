/// One game under test: the specimen, its definition, and the comparisons that all others are made of.
#pragma once

#include <map>
#include <memory>

#include "agreement/referee.hpp"
#include "nimber/game.hpp"

namespace nimber::agreement {

struct Disagreement : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// How many things of each name were compared.
using Counts = std::map<std::string, std::uint64_t>;

class Trial {
 public:
  /// Throws `Unfit` where the definition cannot judge the specimen's own table or starts.
  Trial(Specimen made, const std::string& scratch_file, Dice& random);

  /// A game that has computed nothing yet.
  Game open(Options options = {}) const;
  /// The definition in normal play.
  Referee& referee() { return *referee_; }
  /// One to three terms, from the smallest `share` of the starts.
  Position random_position(double share = 1);

  /// A table of values or of outcomes.
  void compare_table(const Table& table, bool outcomes, Referee& judge);
  /// The winner, the value and the move that `solve` gives. Returns that move.
  std::optional<Move> compare_answer(Game& game, const Position& position, Referee& judge);
  /// All that `game` says of a position; then it plays on from there against random replies.
  void compare_play(Game& game, Position position, Referee& judge);

  Specimen specimen;
  Dice& dice;
  Counts counts;
  /// Why the rules must be refused; empty where they need not be.
  std::string refusal;

 private:
  Position spelled(Game& game, Position position) const;
  Move normalised(Move move) const;
  Move normalised(Game& game, Move move) const;
  std::vector<Move> moves_of(const Position& position) const;
  void compare_move_lists(Game& game, const Position& position, Referee& judge);

  std::string name_;
  std::unique_ptr<Referee> referee_;
};

/// The component at an entry of a table.
Component component_at(const Table& table, std::size_t index);
/// Every point of a box, last argument fastest.
std::vector<Component> points_of(const std::vector<Range>& box);
std::string text_of(const Component& component);
std::string text_of(const std::optional<Integer>& value);

}  // namespace nimber::agreement
