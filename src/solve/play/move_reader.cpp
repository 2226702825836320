/// Moves as people type them, held against the rules.
#include <algorithm>
#include <map>

#include "core/format.hpp"
#include "core/text.hpp"
#include "nimber/play.hpp"
#include "solve/planner.hpp"

namespace nimber {
namespace {

/// What a move leaves, without regard to order or to parts that have no move.
std::map<Component, Integer> live_parts(Game& game, const Position& terms) {
  std::map<Component, Integer> copies;
  for (const Term& term : without_finished(game, terms)) copies[term.component] += term.copies;
  return copies;
}

std::string without_spaces(std::string_view text) {
  std::string packed(text);
  std::erase_if(packed, is_space);
  return packed;
}

std::size_t term_named(Game& game, const Position& position, std::optional<std::string_view> name) {
  if (!name && position.size() == 1) return 0;
  if (!name) throw InputError("say which component the move is in, as in `5 -> 2`");
  const Position named = game.parse(*name);
  const auto found =
      named.size() == 1 ? std::ranges::find(position, named[0].component, &Term::component) : position.end();
  if (found != position.end()) return static_cast<std::size_t>(found - position.begin());
  throw InputError(fmt::format("the position has no component {}", quote(trim(*name))));
}

/// Whether the shape alone shows that the move is legal, as it must where a heap has 10^18 moves to try.
bool fits_shape(const shapes::Shape& shape, const Component& from, const Position& to) {
  if (from.kind != 0 || std::holds_alternative<std::monostate>(shape)) return false;
  std::vector<Integer> taken;
  for (const Datum& argument : from.arguments) taken.push_back(argument.integer());
  Integer parts;
  const Component* first_part = nullptr;
  bool parts_differ = false;
  for (const Term& term : to) {
    if (term.component.kind != 0 || !std::ranges::all_of(term.component.arguments, &Datum::is_integer))
      return false;
    for (std::size_t i = 0; i < taken.size(); ++i)
      taken[i] -= term.copies * term.component.arguments[i].integer();
    if (term.copies.is_zero() || (taken.size() == 1 && term.component.arguments[0] == 0)) continue;
    parts += term.copies;
    if (first_part == nullptr) first_part = &term.component;
    parts_differ = parts_differ || term.component != *first_part;
  }
  const Integer& take = taken[0];
  if (const auto* window = std::get_if<shapes::Window>(&shape)) {
    return parts <= 1 && take >= window->least && take <= window->most.value_or(take);
  }
  if (const auto* nim = std::get_if<shapes::NimWithSplit>(&shape)) {
    return take.is_zero() ? parts == nim->parts : take > 0 && parts <= 1;
  }
  if (const auto* code = std::get_if<shapes::TakeAndBreak>(&shape)) {
    const bool is_halved = code->unequal && parts == 2 && !parts_differ;
    return take >= 0 && take < code->digits.size() && parts <= 3 && !is_halved &&
           (code->digits[take.small()] >> parts.small() & 1) != 0;
  }
  const auto* rays = std::get_if<shapes::Rays>(&shape);
  return rays != nullptr && parts == 1 && std::ranges::any_of(rays->steps, [&](const auto& step) {
           const Integer times = (taken[0] + taken[1]) / (Integer(step[0]) + step[1]);
           return times > 0 && taken[0] == times * step[0] && taken[1] == times * step[1];
         });
}

/// The first legal move that passes `test`. Gives up after two seconds.
std::optional<Move> find_move(Game& game, const Position& position, std::size_t index,
                              const MoveVisitor& test) {
  std::optional<Move> found;
  solve::Planner& planner = game.planner();
  const Budget::Slice slice(planner.budget(), 2);
  try {
    planner.ruleset().for_each_move(position[index].component, [&](const Move& move) {
      planner.budget().poll();
      if (const Move numbered{index, move.to, move.wins_at_once}; test(numbered)) found = numbered;
      return !found;
    });
  } catch (const LimitError&) {
    throw InputError(
        "that is not among the first moves of this component, and it has too many to try them all");
  }
  return found;
}

Move read_replacement(Game& game, const Position& position, std::size_t index, std::string_view text) {
  const Component& from = position[index].component;
  const bool wins = lower_case(trim(text)) == "win";
  const Position to = wins || lower_case(trim(text)) == "nothing" ? Position() : game.parse(text);
  if (!wins && fits_shape(game.planner().shape(), from, to)) return {index, to};
  const auto left = live_parts(game, to);
  const auto found = find_move(game, position, index, [&](const Move& move) {
    return move.wins_at_once == wins && live_parts(game, move.to) == left;
  });
  if (found) return *found;
  if (wins) throw InputError(fmt::format("no move in {} wins at once", game.format(from)));
  throw InputError(
      fmt::format("no move turns {} into {}", game.format(from), to.empty() ? "nothing" : game.format(to)));
}

}  // namespace

Move read_move(Game& game, const Position& position, std::string_view text) {
  const Budget::Question question(game.planner().budget());
  if (const auto parts = split_once(text, "->")) {
    const auto name = trim(parts->first).empty() ? std::nullopt : std::optional(parts->first);
    return read_replacement(game, position, term_named(game, position, name), parts->second);
  }
  const std::size_t colon = text.rfind(':');
  const bool is_named = colon != std::string_view::npos;
  const std::size_t index =
      term_named(game, position, is_named ? std::optional(text.substr(0, colon)) : std::nullopt);
  const std::string words = without_spaces(is_named ? text.substr(colon + 1) : text);
  const auto found = find_move(game, position, index, [&](const Move& move) {
    return !words.empty() && without_spaces(game.describe(position, move)) == words;
  });
  if (found) return *found;
  throw InputError(fmt::format("{} has no move {}; write a move as `FROM -> TO`",
                               game.format(position[index].component), quote(words)));
}

}  // namespace nimber
