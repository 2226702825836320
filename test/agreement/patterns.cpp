/// Holds a proved pattern to the definition: by recursion nearby, and far out by the mex rule alone.
#include <algorithm>

#include "agreement/comparisons.hpp"
#include "agreement/literal/expression.hpp"
#include "agreement/literal/operations.hpp"
#include "core/format.hpp"
#include "nimber/pattern.hpp"

namespace nimber::agreement {
namespace {

/// The most positions that a pattern is found from, and the time that this may take.
constexpr std::uint64_t kSampleLimit = 256;
constexpr double kSearchSeconds = 1;
constexpr std::size_t kMostFarMoves = 3000;

/// What a pattern says of the first kind, read by the literal reader.
class PatternClaim {
 public:
  PatternClaim(const Pattern& pattern, Parameters parameters)
      : pattern_(pattern),
        parameters_(std::move(parameters)),
        reader_(fmt::format("{}, {};", pattern.domain.value_or("1"), pattern.formula.value_or("0"))),
        domain_and_formula_(reader_.arguments(";")) {}

  bool covers(const Component& part) const { return part.kind == 0 && is_true(evaluate(0, part)); }

  /// For a pattern of outcomes, 0 or 1. Requires `covers(part)`.
  Value at(const Component& part) const {
    Value by_formula;
    if (pattern_.formula) {
      const Datum result = evaluate(1, part);
      by_formula = pattern_.outcomes ? Value(is_true(result) ? 0 : 1) : number_of(result).to_uint64();
    }
    if (!pattern_.period || pattern_.period->values.empty()) return by_formula;
    const Value by_period = pattern_.period->at(part.arguments[0].integer()).to_uint64();
    if (pattern_.formula && by_formula != by_period)
      throw Disagreement("the formula and the period differ at " + text_of(part));
    return by_period;
  }

 private:
  Datum evaluate(std::size_t which, const Component& part) const {
    Parameters names = parameters_;
    for (std::size_t i = 0; i < part.arguments.size(); ++i)
      names[pattern_.variables.at(i)] = part.arguments[i];
    Variables variables = reader_.variables(names);
    return domain_and_formula_[which](variables);
  }

  const Pattern& pattern_;
  Parameters parameters_;
  ExpressionReader reader_;
  std::vector<Expression> domain_and_formula_;
};

class PatternCheck {
 public:
  PatternCheck(Trial& trial, const Pattern& pattern)
      : trial_(trial), pattern_(pattern), claim_(pattern, trial.specimen.parameters) {}

  /// Goes on past the sample for as long as the definition can.
  void compare_nearby() {
    std::vector<Range> box = trial_.specimen.box;
    for (Range& range : box) range.last = box.size() == 1 ? 3 * kSampleLimit / 2 : 24;
    MexReferee judge(trial_.specimen.moves);
    try {
      for (const Component& point : box.empty() ? trial_.specimen.starts : points_of(box))
        compare(point, judge.value({{point}}));
    } catch (const Unfit&) {
      ++trial_.counts["patterns that the definition could not follow to the end"];
    }
  }

  /// In a sum, outcomes do not tell the mex.
  void compare_far_out() {
    if (trial_.specimen.box.empty() || (trial_.specimen.may_win_at_once() && is_silent_on_wins())) return;
    MexReferee by_claim(trial_.specimen.moves, [&](const Component& part) {
      if (!claim_.covers(part)) throw Unfit("a move leaves the pattern's domain");
      return claim_.at(part);
    });
    const auto is_sum = [](const Move& move) { return move.to.size() > 1; };
    Position last;
    try {
      for (int reach = 30; reach < 40'000; reach *= 2) {
        Component point;
        for (std::size_t axis = 0; axis < trial_.specimen.box.size(); ++axis)
          point.arguments.emplace_back(trial_.dice.between(reach / 2, reach));
        const std::vector<Move> moves = trial_.specimen.moves(point);
        if (moves.size() > kMostFarMoves || (pattern_.outcomes && std::ranges::any_of(moves, is_sum))) break;
        compare(point, by_claim.mex(point));
        last = {{point}};
      }
      if (last.empty() || pattern_.outcomes || last[0].component.arguments.size() > 1) return;
      Game game = trial_.open();
      trial_.compare_answer(game, last, by_claim);
    } catch (const Unfit&) {
      ++trial_.counts["patterns that the definition could not follow to the end"];
    }
  }

 private:
  /// A formula of values holds where there is a value, and does not tell where that is.
  bool is_silent_on_wins() const { return pattern_.formula && !pattern_.outcomes; }

  void compare(const Component& point, Value expected) {
    if (!claim_.covers(point) || (!expected && is_silent_on_wins())) return;
    if (pattern_.outcomes) expected = expected == 0U ? 0 : 1;
    if (claim_.at(point) != expected) {
      throw Disagreement(fmt::format("the proved pattern of {} {} ({}) gives {} at {}, not {}",
                                     pattern_.outcomes ? "outcomes" : "values",
                                     pattern_.formula.value_or("with a period"), pattern_.reason,
                                     text_of(claim_.at(point)), text_of(point), text_of(expected)));
    }
    ++trial_.counts["positions held to a proved pattern"];
  }

  Trial& trial_;
  const Pattern& pattern_;
  PatternClaim claim_;
};

}  // namespace

bool compare_pattern(Trial& trial) {
  if (trial.specimen.spell || trial.specimen.is_loopy) return false;
  Game game = trial.open({.seconds = kSearchSeconds});
  const bool stays_symbolic = trial.specimen.parameters.contains("L") && trial.dice.chance(0.5);
  if (stays_symbolic) game = game.with({}, game.options());
  ++trial.counts["patterns sought"];
  Pattern pattern;
  try {
    pattern = find_pattern(game, {.outcomes = trial.dice.chance(0.3), .limit = kSampleLimit});
  } catch (const LimitError&) {
    return false;
  } catch (const InputError& error) {
    throw Unfit(error.what());
  }
  const bool has_period = pattern.period && !pattern.period->values.empty();
  if (pattern.status != Status::kProved || !(pattern.formula || has_period)) return false;
  PatternCheck check(trial, pattern);
  check.compare_nearby();
  check.compare_far_out();
  return true;
}

}  // namespace nimber::agreement
