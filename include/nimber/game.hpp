/// A game, and the questions that every game answers.
///
///     nimber::Game kayles("kayles");
///     const nimber::Answer answer = kayles.solve(kayles.parse("5 7 1e18"));
///
/// A game keeps what it has computed, so later questions are quicker. It serves one thread at a
/// time. Any call may throw `InputError`, `LimitError` or `Interrupted`, and the game stays usable.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "nimber/types/answer.hpp"
#include "nimber/types/errors.hpp"
#include "nimber/types/options.hpp"
#include "nimber/types/position.hpp"
#include "nimber/types/table.hpp"

namespace nimber {

namespace solve {
class Planner;
}

class Game {
 public:
  /// `name` is a game of the catalogue (`nim`, `octal:0.77`), the path of a `.game` file, or rule text.
  explicit Game(std::string_view name, const Parameters& parameters = {}, Options options = {});
  /// What each move from a component leaves.
  using MoveFunction = std::function<std::vector<Position>(const Component&)>;
  /// A game whose moves a function lists. It is searched, and no theorem is applied to it.
  Game(std::vector<std::string> argument_names, MoveFunction moves, Options options = {});
  Game(Game&& other) noexcept;
  Game& operator=(Game&& other) noexcept;
  ~Game();

  /// The same game with other parameters or options, starting afresh.
  Game with(const Parameters& parameters, Options options) const;

  /// The name as given, or "rules" for rule text.
  const std::string& name() const;
  /// The rules in the rule language; empty for a game that it cannot say.
  const std::string& rule_text() const;
  const Parameters& parameters() const;
  const Options& options() const;
  /// The names of the first kind's arguments, which a table ranges over.
  std::vector<std::string> argument_names();
  /// Whether the last move loses, by the options or by the rules.
  bool is_misere();

  /// Reads terms that stand apart by spaces or `+`: `3 4 1000*7`.
  Position parse(std::string_view position);
  /// The component of the first kind with these arguments.
  Component component(std::vector<Datum> arguments);
  std::string format(const Component& component);
  std::string format(const Term& term);
  /// The terms joined by ` + `; empty for the empty position.
  std::string format(const Position& position);
  /// As `text += format(...)`, but quicker.
  void append(std::string& text, const Component& component);
  void append(std::string& text, std::span<const Term> terms);
  /// A picture of a board in lines of text; none for a game without one.
  std::optional<std::string> draw(const Component& component);
  /// A move in the game's own words, such as "k = 3"; may be empty.
  std::string describe(const Position& position, const Move& move);

  /// Who wins, the value, a winning move, and how that is known.
  Answer solve(const Position& position);
  /// Who wins, which may be far cheaper than `solve`.
  Winner winner(const Position& position);
  /// Visits each winning move once, term by term, until the visitor returns false.
  void winning_moves(const Position& position, const MoveVisitor& visitor);
  /// Visits each legal move once, likewise.
  void legal_moves(const Position& position, const MoveVisitor& visitor);

  Table table(const TableRequest& request);
  /// As `summarize(table(request))`, but long runs of split games keep no table.
  Summary summary(const TableRequest& request);

  /// The methods that will be tried, in order, a sentence each.
  std::vector<std::string> explain();

  /// For the library's own use.
  solve::Planner& planner();

 private:
  struct State;
  explicit Game(std::unique_ptr<State> state);

  std::unique_ptr<State> state_;
};

/// Reads a parameter's value: `1e9`, `[1,3,4]` or `'abc'`. A list such as `1..9` or `[k*k for k in 1..9]` is
/// computed, within the limits of `options`.
Datum parse_datum(std::string_view text, const Options& options = {});

}  // namespace nimber
