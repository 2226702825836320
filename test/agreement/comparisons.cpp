#include "agreement/comparisons.hpp"

#include <algorithm>

#include "core/format.hpp"
#include "core/vector_target.hpp"
#include "rules/optimise.hpp"
#include "search/memo/rule_search.hpp"
#include "solve/planner.hpp"

namespace nimber::agreement {
namespace {

constexpr unsigned kManyThreads = 4;

bool has_shape(Game& game) { return !std::holds_alternative<std::monostate>(game.planner().shape()); }

Component far_corner(const std::vector<Range>& box) {
  Component corner;
  for (const Range& range : box) corner.arguments.emplace_back(range.last);
  return corner;
}

/// Now and then a part of the box that does not begin at 0.
std::vector<Range> random_window(std::vector<Range> box, Dice& dice) {
  for (Range& range : box) {
    if (dice.chance(0.2)) range.first = dice.between(0, static_cast<int>(range.last.small()));
  }
  return box;
}

void compare_one_table(Trial& trial, Game& game, const std::vector<Range>& box, Referee& judge) {
  const bool outcomes = trial.specimen.is_loopy || trial.dice.chance(0.25);
  trial.compare_table(game.table({random_window(box, trial.dice), outcomes}), outcomes, judge);
}

template <class Compare>
void on_each_target(const Compare& compare) {
  for (const VectorTarget target : supported_vector_targets()) {
    set_vector_target(target);
    compare();
  }
}

/// A table, and a search down from the largest start. Returns whether either ran native code.
bool compare_rule_search(Trial& trial, search::Native native) {
  Game game = trial.open();
  Budget& budget = game.planner().budget();
  const Budget::Question question(budget);
  const rules::Program program = rules::optimise(*game.planner().ruleset().rules(), budget);
  const std::vector<Component>& starts = trial.specimen.starts;
  search::RuleSearch search(program, starts.back(), budget, native);
  if (!trial.specimen.box.empty() && trial.dice.chance(0.5))
    trial.compare_table(search.table(trial.specimen.box).value(), false, trial.referee());
  for (auto start = starts.rbegin(); start != starts.rend(); ++start) {
    const std::optional<Integer> value = search.value(*start);
    const std::optional<Integer> expected = trial.referee().value({{*start}});
    if (value != expected) {
      throw Disagreement(fmt::format("the search gives {} at {}, not {}", text_of(value), text_of(*start),
                                     text_of(expected)));
    }
  }
  return search.uses_native_code();
}

bool is_searchable(Trial& trial) { return !trial.specimen.is_loopy && !trial.open().rule_text().empty(); }

/// The box doubled until its far corner has thousands of moves, or a search of it would be slow.
std::vector<Range> long_box(Trial& trial, bool has_kernel) {
  std::vector<Range> box = trial.specimen.box;
  const std::size_t most_size = has_kernel ? 20'000 : 1000;
  const std::size_t most_work = has_kernel ? 100'000'000 : 150'000;
  for (std::size_t size = trial.specimen.starts.size(), moves = 0;
       size < most_size && moves < 1500 && size * moves < most_work;) {
    for (Range& range : box) range.last *= 2;
    size <<= box.size();
    moves = 0;
    for (const Move& move : trial.specimen.moves(far_corner(box))) {
      if (std::ranges::any_of(move.to, [](const Term& term) { return term.component.kind != 0; }))
        throw Unfit("a table shows one kind only");
      moves += 1 + move.to.size() / 3;
    }
  }
  return box;
}

/// Each entry that is sampled is the mex of the entries of its options, and play from it is right by them.
void compare_long_table(Trial& trial, const Table& table) {
  constexpr int kSamples = 6;
  MexReferee by_table(trial.specimen.moves, [&](const Component& part) -> Value {
    std::size_t index = 0;
    for (std::size_t axis = 0; axis < table.ranges().size(); ++axis) {
      const Range& range = table.ranges()[axis];
      if (part.kind != 0 || part.arguments[axis] > Datum(range.last)) throw Unfit("a move leaves the table");
      index = index * range.size().small() + part.arguments[axis].integer().small();
    }
    return table[index] ? table[index]->to_uint64() : std::nullopt;
  });
  Position position;
  for (int sample = 0; sample < kSamples; ++sample) {
    const Component point = component_at(table, trial.dice.between(0, static_cast<int>(table.size()) - 1));
    if (by_table.mex(point) != by_table.value({{point}}))
      throw Disagreement("the long table is not the mex of its options at " + text_of(point));
    if (sample < 2) position.push_back({point});
  }
  Game game = trial.open();
  trial.compare_answer(game, position, by_table);
}

void compare_long_tables(Trial& trial) {
  const std::vector<std::uint64_t> plain =
      trial.specimen.long_table ? trial.specimen.long_table() : std::vector<std::uint64_t>();
  Game probe = trial.open();
  const std::vector<Range> box =
      plain.empty() ? long_box(trial, has_shape(probe)) : std::vector(1, Range{0, plain.size() - 1});
  // Far out the rules may fail, which the definition does not see from its samples.
  const Table expected = [&] {
    try {
      return plain.empty() ? probe.table({box}) : Table(box, std::span(plain), nullptr);
    } catch (const InputError& error) {
      throw Unfit(error.what());
    }
  }();
  const auto compare_with = [&](unsigned threads) {
    const Table table = trial.open({.threads = threads}).table({box});
    for (std::size_t index = 0; index < table.size(); ++index) {
      if (table[index] == expected[index]) continue;
      throw Disagreement(fmt::format("with {} threads the long table has {} at {}, not {}", threads,
                                     text_of(table[index]), text_of(component_at(table, index)),
                                     text_of(expected[index])));
    }
    trial.counts["long table entries"] += table.size();
  };
  if (has_shape(probe)) {
    on_each_target([&] {
      compare_with(1);
      compare_with(kManyThreads);
    });
  } else {
    // A search costs far more than a kernel, so it gets one more try, on a target picked afresh.
    set_vector_target(trial.dice.one_of(supported_vector_targets()));
    compare_with(kManyThreads);
  }
  compare_long_table(trial, expected);
}

}  // namespace

bool compare_refusal(Trial& trial) {
  try {
    trial.open().table({trial.specimen.box});
  } catch (const InputError&) {
    return true;
  }
  throw Disagreement("there is a table, although " + trial.refusal);
}

bool compare_tables(Trial& trial) {
  if (trial.specimen.box.empty()) return false;
  Game game = trial.open();
  compare_one_table(trial, game, trial.specimen.box, trial.referee());
  if (!has_shape(game)) return true;
  ++trial.counts["games with a kernel or a theorem for their shape"];
  on_each_target([&] {
    Game fresh = trial.open();
    compare_one_table(trial, fresh, trial.specimen.box, trial.referee());
  });
  return true;
}

bool compare_sums(Trial& trial) {
  Game game = trial.open();
  trial.compare_play(game, {{trial.specimen.starts.back()}}, trial.referee());
  trial.compare_play(game, trial.random_position(), trial.referee());
  return true;
}

bool compare_misere_play(Trial& trial) {
  constexpr int kLastHeap = 11;
  Game game = trial.open({.misere = true});
  WholeReferee judge(trial.specimen.moves, true);
  std::vector<Range> box = trial.specimen.box;
  for (Range& range : box) range.last = std::min(range.last, Integer(kLastHeap) / box.size());
  // The definition goes first, so that a game too large for it costs nothing more.
  const Position position = trial.random_position(
      std::min(1.0, 1.0 * kLastHeap / static_cast<double>(trial.specimen.starts.size())));
  judge.winner(position);
  if (!box.empty()) {
    for (const Component& point : points_of(box)) judge.winner({{point}});
    compare_one_table(trial, game, box, judge);
  }
  trial.compare_play(game, position, judge);
  return true;
}

bool compare_interpreter(Trial& trial) {
  if (!is_searchable(trial)) return false;
  compare_rule_search(trial, search::Native::kNever);
  return true;
}

bool compare_native_code(Trial& trial) {
  return is_searchable(trial) && compare_rule_search(trial, search::Native::kAlways);
}

bool compare_targets_and_threads(Trial& trial) {
  if (!trial.specimen.spell) {
    if (trial.specimen.box.empty() || trial.specimen.is_loopy) return false;
    compare_long_tables(trial);
    return true;
  }
  if (trial.specimen.name.find("graph:") == 0 || !trial.specimen.box.empty()) return false;
  on_each_target([&] {
    for (const unsigned threads : {1U, kManyThreads}) {
      Game game = trial.open({.threads = threads});
      trial.compare_play(game, {{trial.specimen.starts.back()}}, trial.referee());
    }
  });
  return true;
}

}  // namespace nimber::agreement
