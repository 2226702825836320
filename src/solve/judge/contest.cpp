#include "solve/judge/contest.hpp"

#include <algorithm>

#include "core/format.hpp"
#include "rules/bind.hpp"
#include "rules/build.hpp"
#include "rules/parse.hpp"

namespace nimber::solve::judge {
namespace {

using rules::Clause;
using rules::Op;

bool is_slot(const rules::Expr& expr, int slot) { return expr.op == Op::kVariable && expr.slot == slot; }

/// How often the statements mention or set a variable.
std::size_t count_uses(std::span<const Statement> statements, int slot) {
  std::size_t uses = 0;
  for (const Statement& statement : statements) {
    const Target* target = target_of(statement);
    uses += static_cast<std::size_t>(target != nullptr && target->slot == slot);
    for (const rules::Expr* expr : expressions_of(statement))
      rules::any_part(*expr,
                      [&](const rules::Expr& part) { return uses += is_slot(part, slot) ? 1 : 0, false; });
    if (const auto* loop = std::get_if<Repeat>(&statement.action)) uses += count_uses(loop->body, slot);
  }
  return uses;
}

/// The first question that evaluating `expr` is certain to ask.
const rules::Expr* certain_question(const rules::Expr& expr) {
  if (expr.op == Op::kAsk) return &expr;
  if (expr.op == Op::kComprehension) return nullptr;
  for (const rules::Expr& operand : expr.operands) {
    if (const rules::Expr* question = certain_question(operand)) return question;
    if (expr.op == Op::kChoose || expr.op == Op::kAnd || expr.op == Op::kOr) break;
  }
  return nullptr;
}

/// Whether `expr` is one end of the arc that `binder` binds: 0 for its start.
bool is_arc_end(const rules::Expr& expr, const rules::Binder& binder, int end) {
  if (binder.parts.size() == 2) return is_slot(expr, binder.parts[end].slot);
  return expr.op == Op::kIndex && is_slot(expr.operands[0], binder.slot) &&
         expr.operands[1].op == Op::kConstant && expr.operands[1].constant == Datum(end);
}

bool slides_along_arcs(const rules::Rule& rule, int parameter) {
  if (rule.clauses.size() != 2 || rule.sum.size() != 1) return false;
  const Clause& loop = rule.clauses[0];
  const Clause& filter = rule.clauses[1];
  const rules::Summand& token = rule.sum[0];
  if (loop.form != Clause::Form::kFor || loop.expr.op != Op::kParameter || loop.expr.slot != parameter)
    return false;
  if (filter.form != Clause::Form::kIf || filter.expr.op != Op::kEqual) return false;
  const std::vector<rules::Expr>& sides = filter.expr.operands;
  const bool leaves_token = (is_slot(sides[0], 0) && is_arc_end(sides[1], loop.binder, 0)) ||
                            (is_slot(sides[1], 0) && is_arc_end(sides[0], loop.binder, 0));
  return leaves_token && token.clauses.empty() && !token.copies &&
         is_arc_end(token.arguments[0], loop.binder, 1);
}

/// A parameter that the format has set is one of its variables, so any that is left has no value there.
void refuse_unset_parameters(const Block& format) {
  const auto refuse_unset = [](const rules::Expr& part) {
    if (part.op != Op::kParameter) return false;
    fail(part.place, fmt::format("the parameter `{}` has no value here", part.name),
         "set it above this line, in this block or an outer one, with `read` or `let`");
  };
  for_each_statement(format, [&](const Statement& statement) {
    for (const rules::Expr* expr : expressions_of(statement)) rules::any_part(*expr, refuse_unset);
  });
}

}  // namespace

std::optional<Contest> make_contest(Game& game) {
  if (game.rule_text().empty()) return std::nullopt;
  rules::Program program = rules::parse_program(game.rule_text(), game.name());
  const std::optional<Block> draft = parse_format(program);
  if (!draft) return std::nullopt;
  std::vector<bool> is_read(program.parameters.size());
  for_each_statement(*draft, [&](const Statement& statement) {
    const Target* target = target_of(statement);
    if (target == nullptr || !target->parameter) return;
    if (game.parameters().contains(target->name))
      fail(statement.place, fmt::format("`{}` comes from the input", target->name),
           fmt::format("leave out -p {}", target->name));
    is_read[*target->parameter] = true;
    program.parameters[*target->parameter].default_value.reset();
  });
  program = rules::bind(std::move(program), game.parameters());
  for (const int unset : rules::unset_parameters(program)) {
    const rules::Parameter& parameter = program.parameters[unset];
    if (is_read[unset] || parameter.default_value) continue;
    fail(parameter.place, fmt::format("the parameter `{}` has no value", parameter.name),
         fmt::format("add -p {0}=VALUE, or `read {0}` in a `judge` section", parameter.name));
  }
  program.misere = game.is_misere();
  Block format = *parse_format(program);
  refuse_unset_parameters(format);
  return Contest{std::move(program), std::move(format)};
}

const rules::Expr* question_over_list(std::span<const Statement> statements) {
  const auto* read = std::get_if<Read>(&statements[0].action);
  if (read == nullptr || read->lengths.empty() || read->target.parameter || !read->target.is_new)
    return nullptr;
  if (statements.size() < 2 || count_uses(statements.subspan(1), read->target.slot) != 1) return nullptr;
  for (const rules::Expr* expr : expressions_of(statements[1])) {
    const rules::Expr* question = certain_question(*expr);
    if (question == nullptr || question->sum.size() != 1 || question->sum[0].clauses.empty()) continue;
    const Clause& first = question->sum[0].clauses[0];
    if (first.form == Clause::Form::kFor && is_slot(first.expr, read->target.slot)) return question;
  }
  return nullptr;
}

bool reads_token_arcs(const Contest& contest, std::span<const Statement> statements) {
  const auto* read = std::get_if<Read>(&statements[0].action);
  if (read == nullptr || !read->target.parameter || read->words || read->lengths.size() != 2) return false;
  const std::optional<rules::Expr>& width = read->lengths[1];
  if (!width || width->op != Op::kConstant || width->constant != Datum(2)) return false;
  if (read->least->op != Op::kConstant || read->least->constant < Datum(0)) return false;
  std::size_t setters = 0;
  for_each_statement(contest.format, [&](const Statement& statement) {
    const Target* target = target_of(statement);
    setters += static_cast<std::size_t>(target != nullptr && target->parameter);
  });
  const rules::Program& program = contest.program;
  const rules::Kind& kind = program.kinds[0];
  return setters == 1 && count_uses(statements.subspan(1), read->target.slot) == 0 && !program.misere &&
         !program.loopy && program.requirements.empty() && program.kinds.size() == 1 &&
         kind.arguments.size() == 1 && kind.stops.empty() && kind.rules.size() == 1 &&
         slides_along_arcs(kind.rules[0], *read->target.parameter);
}

}  // namespace nimber::solve::judge
