/// What a game is: its components, their spelling and their moves. How to evaluate it is a `Method`.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/budget.hpp"
#include "nimber/types/position.hpp"
#include "nimber/types/table.hpp"

namespace nimber::rules {
struct Program;
}

namespace nimber::solve {

class Method;
class Planner;
class SumMethod;

class Ruleset {
 public:
  virtual ~Ruleset() = default;

  /// Reads one component, without a multiplicity. Throws `InputError`.
  virtual Component parse(std::string_view text) = 0;
  /// The spelling that `parse` reads back.
  virtual std::string format(const Component& component) = 0;
  /// As `text += format(component)`.
  virtual void append(std::string& text, const Component& component) { text += format(component); }
  /// The names of the first kind's arguments: what a table ranges over. Empty where there can be no table.
  virtual std::vector<std::string> argument_names() = 0;
  /// The component at a point of a table, or of a contest input. Throws `InputError` where there is none.
  virtual Component at(std::vector<Datum> arguments) { return {0, std::move(arguments)}; }

  /// Visits every move, with `Move::component` 0, polling the budget. Returns false if the visitor stopped
  /// it. A move may come more than once. The visitor may call back into the ruleset.
  virtual bool for_each_move(const Component& component, const MoveVisitor& visitor) = 0;
  /// A legal move in the game's own words ("k = 3"), found at small cost; empty where there are none to add.
  virtual std::string describe(const Component& /*from*/, const Move& /*move*/) { return ""; }
  /// A picture in lines of text, where the game has a better one than its spelling.
  virtual std::optional<std::string> draw(const Component& /*component*/) { return std::nullopt; }
  /// A sum with the same game tree, in canonical parts, so that a search meets each shape once.
  virtual Position simplify(const Component& component) { return {{component}}; }

  /// Whether the rules themselves say that the last move loses.
  virtual bool is_misere() { return false; }
  /// Whether play may go on for ever.
  virtual bool is_loopy() { return false; }
  /// The rules with their parameters, where the game is written in the rule language.
  virtual const rules::Program* rules() { return nullptr; }

  /// The method that evaluates any component in normal play, given the time. Not asked of a loopy game.
  virtual std::unique_ptr<Method> make_method(Planner& planner) = 0;
  /// The method for whole sums of a loopy game, in normal or misère play as the planner says.
  virtual std::unique_ptr<SumMethod> make_loopy_method(Planner& planner);
};

}  // namespace nimber::solve
