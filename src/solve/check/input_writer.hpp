/// Walks a contest format, writing an input where `judge` would read one.
///
/// Each test is drawn again until it is valid and has the verdict that a coin asks for. Random sums are
/// nearly all wins, so a loss is made by playing a winning move in the numbers that were drawn.
#pragma once

#include <map>

#include "solve/check/choices.hpp"
#include "solve/judge/games.hpp"

namespace nimber::solve::check {

struct InputStyle {
  Integer largest;
  Integer longest;
  /// The entries of each innermost list ascend, which makes a list of arcs acyclic.
  bool ascends = false;
  /// Whether the first test is to be a loss.
  bool starts_with_loss = false;
};

class InputWriter {
 public:
  InputWriter(const judge::Contest& contest, judge::Games& games, Choices& choices, InputStyle style);

  /// Throws `InputError` where the choices give no valid input.
  std::string write();

 private:
  /// Each returns false at a `break`.
  bool write_test(const judge::Block& block);
  bool write(const judge::Block& block);
  bool write(const judge::Read& read);
  bool write(const judge::Let& let) { return set(let.target, interpreter_.value(let.value)); }
  bool write(const judge::Require& require);
  bool write(const judge::Print& print);
  bool write(const judge::Break& exit) { return !interpreter_.truth(exit.condition); }
  bool write(const judge::Repeat& loop);

  void find_counts();
  bool set(const judge::Target& target, Datum value);
  ChoiceRange range_of(const judge::Read& read);
  ChoiceRange count_range(bool is_long) const;
  Datum write_entries(const judge::Read& read, std::size_t level, const ChoiceRange& range);
  Integer write_number(const ChoiceRange& range);
  std::string write_word();
  void end_line();
  Datum answer(judge::Question question, const Position& sum);
  bool play_winning_move(std::size_t first_choice);

  const judge::Contest& contest_;
  judge::Games& games_;
  Choices& choices_;
  InputStyle style_;
  rules::Interpreter interpreter_;
  std::map<int, bool> count_is_long_;  // By slot, for the variables that count things.
  std::string text_;
  Claim claim_;
  bool writes_sentinel_ = false;
  bool wants_loss_;
  /// The last sum asked about in the current test.
  std::optional<Position> asked_;
  bool is_loss_ = false;
};

}  // namespace nimber::solve::check
