#include "agreement/trial.hpp"

#include <algorithm>
#include <fstream>
#include <set>

#include "core/box.hpp"
#include "core/format.hpp"

namespace nimber::agreement {
namespace {

/// Far more than any question here needs. One that runs out is counted as unanswered.
constexpr double kQuestionSeconds = 5;
/// Where play must end, each move is checked by itself, so a few turns are enough.
constexpr int kTurns = 3;

Position played(Position position, const Move& move) {
  if ((--position[move.component].copies).is_zero())
    position.erase(position.begin() + static_cast<std::ptrdiff_t>(move.component));
  position.append_range(move.to);
  return position;
}

/// Ascending, with equal components in one term.
Position gathered(const Position& position) {
  std::map<Component, Integer> copies;
  for (const Term& term : position) copies[term.component] += term.copies;
  Position terms;
  for (const auto& [component, count] : copies) terms.push_back({component, count});
  return terms;
}

bool wins(const Position& position, const Move& move, Referee& judge) {
  return move.wins_at_once || judge.winner(played(position, move)) == Winner::kSecond;
}

std::string move_text(Game& game, const Move& move) {
  return fmt::format("term {} -> {}", move.component, move.wins_at_once ? "win" : game.format(move.to));
}

}  // namespace

Component component_at(const Table& table, std::size_t index) {
  const std::vector<Integer> point = table.point(index);
  return {0, {point.begin(), point.end()}};
}

std::vector<Component> points_of(const std::vector<Range>& box) {
  std::vector<Component> points;
  std::vector<Integer> point = first_point(box);
  do points.push_back({0, {point.begin(), point.end()}});
  while (step_point(point, box));
  return points;
}

std::string text_of(const Component& component) {
  return fmt::format("{}", fmt::join(component.arguments, ","));
}

std::string text_of(const std::optional<Integer>& value) { return value ? value->to_string() : "none"; }

Trial::Trial(Specimen made, const std::string& scratch_file, Dice& random)
    : specimen(std::move(made)), dice(random), name_(specimen.name) {
  if (!specimen.file_text.empty()) {
    std::ofstream(scratch_file) << specimen.file_text;
    name_ += scratch_file;
  }
  try {
    if (specimen.is_mutant) open();
  } catch (const InputError& error) {
    throw Unfit(error.what());
  }
  if (specimen.starts.empty()) specimen.starts = points_of(specimen.box);
  if (specimen.is_loopy) {
    referee_ = std::make_unique<WholeReferee>(specimen.moves, false);
    return;
  }
  auto by_mex = std::make_unique<MexReferee>(specimen.moves);
  try {
    for (const Component& start : specimen.starts) by_mex->value({{start}});
  } catch (const Unplayable& fault) {
    // A `win` move may spare the search a fault that lies beside it.
    if (specimen.may_win_at_once() || specimen.box.empty()) throw;
    refusal = fault.what();
  }
  referee_ = std::move(by_mex);
}

Game Trial::open(Options options) const {
  if (!options.seconds) options.seconds = kQuestionSeconds;
  if (options.threads == 0) options.threads = 1;
  return Game(name_, specimen.parameters, std::move(options));
}

Position Trial::random_position(double share) {
  const int last = static_cast<int>(share * static_cast<double>(specimen.starts.size() - 1));
  Position position(dice.one_of(std::array{1, 1, 2, 2, 3}));
  for (Term& term : position)
    term = {specimen.starts[dice.between(0, last)], dice.chance(0.15) ? dice.between(2, 3) : 1};
  return position;
}

void Trial::compare_table(const Table& table, bool outcomes, Referee& judge) {
  for (std::size_t index = 0; index < table.size(); ++index) {
    const Position alone{{component_at(table, index)}};
    const std::optional<Integer> expected = outcomes ? Integer(static_cast<int>(judge.winner(alone)))
                                                     : std::optional<Integer>(judge.value(alone));
    if (table[index] == expected) continue;
    throw Disagreement(fmt::format("the table of {} has {} at {}, not {}", outcomes ? "outcomes" : "values",
                                   text_of(table[index]), text_of(alone[0].component), text_of(expected)));
  }
  counts["table entries"] += table.size();
}

Position Trial::spelled(Game& game, Position position) const {
  for (Term& term : position) {
    if (specimen.spell) term.component = game.parse(specimen.spell(term.component)).at(0).component;
  }
  return position;
}

/// A kernel may name an empty heap that the rules leave out, or the other way round.
Move Trial::normalised(Move move) const {
  const Component empty = Component::heap(0);
  const auto is_nothing = [&](const Term& term) {
    return term.component == empty && specimen.moves(empty).empty();
  };
  if (!specimen.spell) std::erase_if(move.to, is_nothing);
  move.to = gathered(move.to);
  return move;
}

/// One of the specimen's moves, as nimber would name it.
Move Trial::normalised(Game& game, Move move) const {
  move.to = spelled(game, std::move(move.to));
  return normalised(std::move(move));
}

std::vector<Move> Trial::moves_of(const Position& position) const {
  std::vector<Move> moves;
  for (std::size_t index = 0; index < position.size(); ++index) {
    for (Move& move : specimen.moves(position[index].component))
      moves.emplace_back(std::move(move)).component = index;
  }
  return moves;
}

std::optional<Move> Trial::compare_answer(Game& game, const Position& position, Referee& judge) {
  const Winner winner = judge.winner(position);
  const Position asked = spelled(game, position);
  const auto fail = [&](const std::string& what) { throw Disagreement(game.format(asked) + ": " + what); };
  if (dice.chance(0.3) && game.winner(asked) != winner)
    fail(fmt::format("`winner` is not {}", to_string(winner)));
  const Answer answer = game.solve(asked);
  if (answer.winner != winner)
    fail(fmt::format("the winner is not {} ({})", to_string(winner), answer.reason));
  if (answer.status == Status::kConjectured) fail("the answer is a conjecture");
  if (answer.value && !specimen.is_loopy && answer.value != std::optional<Integer>(judge.value(position)))
    fail(fmt::format("the value is {}, not {}", *answer.value, text_of(judge.value(position))));
  ++counts["positions solved"];

  const std::vector<Move> moves = moves_of(position);
  if (answer.move.has_value() != (winner == Winner::kFirst && !moves.empty()))
    fail("a move is missing or spare");
  if (!answer.move) return std::nullopt;
  const Move named = normalised(*answer.move);
  const auto found = std::ranges::find_if(moves, [&](const Move& move) {
    return move.component == named.component && wins(position, move, judge) &&
           normalised(game, move) == named;
  });
  if (found == moves.end()) fail(move_text(game, *answer.move) + " is not legal, or does not win");
  ++counts["winning moves"];
  return *found;
}

void Trial::compare_move_lists(Game& game, const Position& position, Referee& judge) {
  const bool all_legal = dice.chance(0.1);
  std::set<Move> expected;
  for (const Move& move : moves_of(position)) {
    if (all_legal || wins(position, move, judge)) expected.insert(normalised(game, move));
  }
  const Position asked = spelled(game, position);
  const auto fail = [&](const Move& move, std::string_view what) {
    throw Disagreement(fmt::format("{}: the list of {} moves {} {}", game.format(asked),
                                   all_legal ? "legal" : "winning", what, move_text(game, move)));
  };
  std::set<Move> as_named;
  std::set<Move> missing = expected;
  const MoveVisitor check = [&](const Move& move) {
    if (!as_named.insert(move).second) fail(move, "repeats");
    if (!expected.contains(normalised(move))) fail(move, "wrongly has");
    missing.erase(normalised(move));
    return true;
  };
  all_legal ? game.legal_moves(asked, check) : game.winning_moves(asked, check);
  if (!missing.empty()) fail(*missing.begin(), "lacks");
  counts[all_legal ? "legal moves" : "winning moves"] += as_named.size();
}

/// With cycles a move to a loss is not enough: the winner must never meet a position again.
void Trial::compare_play(Game& game, Position position, Referee& judge) {
  compare_move_lists(game, position, judge);
  std::set<Position> met;
  for (int turn = 0; turn < kTurns || specimen.is_loopy; ++turn) {
    const std::optional<Move> move = compare_answer(game, position, judge);
    if (move && !met.insert(gathered(position)).second)
      throw Disagreement("its winning moves come back to " + game.format(spelled(game, position)));
    if (move ? move->wins_at_once : judge.winner(position) == Winner::kDraw) return;
    if (move) position = played(position, *move);
    const std::vector<Move> replies = moves_of(position);
    if (replies.empty()) return;
    position = played(position, dice.one_of(replies));
  }
}

}  // namespace nimber::agreement
