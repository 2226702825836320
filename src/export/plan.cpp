#include "export/plan.hpp"

#include <algorithm>

#include "core/format.hpp"
#include "nimber/pattern.hpp"
#include "rules/bind.hpp"
#include "rules/build.hpp"
#include "rules/print.hpp"
#include "solve/planner.hpp"

namespace nimber::exporter {
namespace {

namespace judge = solve::judge;

std::vector<const rules::Expr*> questions_of(const judge::Block& format) {
  std::vector<const rules::Expr*> questions;
  judge::for_each_statement(format, [&](const judge::Statement& statement) {
    for (const rules::Expr* expr : judge::expressions_of(statement)) {
      rules::any_part(*expr, [&](const rules::Expr& part) {
        if (part.op == rules::Op::kAsk) questions.push_back(&part);
        return false;
      });
    }
  });
  return questions;
}

bool has_token_arcs(const judge::Contest& contest, std::span<const judge::Statement> block) {
  for (; !block.empty(); block = block.subspan(1)) {
    const auto* loop = std::get_if<judge::Repeat>(&block[0].action);
    if (judge::reads_token_arcs(contest, block) || (loop != nullptr && has_token_arcs(contest, loop->body)))
      return true;
  }
  return false;
}

/// A law that may be written down: a conjecture only under `--guess`.
std::optional<Law> usable_law(Game& game, const judge::Contest& contest, bool outcomes, double seconds) {
  constexpr std::size_t kLongestBesidePeriod = 160;
  Budget& budget = game.planner().budget();
  std::optional<judge::Law> law = judge::find_law(game, contest, outcomes, seconds);
  if (!law) return std::nullopt;
  if (law->period && law->formula && rules::to_text(*law->formula).size() > kLongestBesidePeriod)
    law->formula.reset();
  if (law->status != Status::kConjectured || game.options().guess) return Law{std::move(*law)};
  budget.notice(fmt::format("the {} seem to follow {} ({}); pass --guess to export that conjecture",
                            outcomes ? "losses" : "values",
                            law->formula ? rules::to_text(*law->formula) : "a period", law->reason));
  return std::nullopt;
}

Engine engine_for_values(const judge::Contest& contest, const shapes::Shape& shape) {
  if (has_token_arcs(contest, contest.format)) return Engine::kGraph;
  if (judge::is_subtraction_game(contest.program)) return Engine::kTakes;
  if (contest.program.kinds.size() > 1 || std::holds_alternative<std::monostate>(shape)) return Engine::kMemo;
  if (std::holds_alternative<shapes::PaperCut>(shape)) return Engine::kPaper;
  return contest.program.kinds[0].arguments.size() == 1 ? Engine::kTable : Engine::kGrid;
}

}  // namespace

bool is_listed(const Period& period) {
  constexpr std::size_t kMostBytes = 42'000;
  return !period.values.empty() && fmt::formatted_size("{}", fmt::join(period.values, ",")) <= kMostBytes;
}

bool asks_of_first_kind(const rules::Expr& question) {
  return judge::Question(question.slot) != judge::Question::kValue && question.sum.size() == 1 &&
         question.sum[0].kind == 0 && !question.sum[0].copies;
}

Plan make_plan(Game& game, double search_seconds) {
  std::optional<judge::Contest> contest = judge::make_contest(game);
  if (!contest && game.rule_text().empty())
    throw InputError(
        fmt::format("{} is not written in the rule language, so it has no export; use `judge`", game.name()));
  if (!contest)
    throw InputError("the default format cannot say this game's components; add a `judge` section");
  Plan plan{std::move(*contest)};
  const rules::Program& program = plan.contest.program;
  const std::vector<const rules::Expr*> questions = questions_of(plan.contest.format);
  const auto is_plain = [](const rules::Expr* question) { return asks_of_first_kind(*question); };
  const auto is_lone = [&](const rules::Expr* question) {
    return is_plain(question) && question->sum[0].clauses.empty();
  };
  const shapes::Shape shape =
      rules::unset_parameters(program).empty() ? game.planner().shape() : shapes::Shape();
  const bool subtracts =
      judge::is_subtraction_game(program) || std::holds_alternative<shapes::Window>(shape) ||
      std::holds_alternative<shapes::TakeSet>(shape) || std::holds_alternative<shapes::TakeSequence>(shape);
  plan.tame = program.misere && subtracts && std::ranges::all_of(questions, is_plain);
  const bool has_values = !program.loopy && (!program.misere || plan.tame);
  plan.engine = has_values ? engine_for_values(plan.contest, shape) : Engine::kPositions;
  if (plan.engine == Engine::kGraph) return plan;
  if (plan.engine == Engine::kPaper) {
    Game strips("octal:0.07");
    plan.strips = find_pattern(strips).period;
    return plan;
  }
  plan.values = classical_law(game, program, false);
  if (std::ranges::any_of(questions, is_plain)) plan.outcomes = classical_law(game, program, true);
  if (plan.values || plan.outcomes) return plan;
  // Where only lone components are asked about, a law of outcomes is enough, and often the only one.
  const bool outcomes_first = !plan.tame && std::ranges::all_of(questions, is_lone);
  if (outcomes_first) plan.outcomes = usable_law(game, plan.contest, true, search_seconds);
  if (has_values && !plan.outcomes) plan.values = usable_law(game, plan.contest, false, search_seconds);
  if (!outcomes_first && !plan.tame && !plan.values && std::ranges::any_of(questions, is_plain))
    plan.outcomes = usable_law(game, plan.contest, true, search_seconds);
  return plan;
}

}  // namespace nimber::exporter
