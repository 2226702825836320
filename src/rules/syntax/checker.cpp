#include "rules/syntax/checker.hpp"

#include <algorithm>
#include <iterator>
#include <ranges>
#include <utility>

#include "core/format.hpp"
#include "rules/build.hpp"
#include "rules/builtins.hpp"
#include "rules/syntax/literals.hpp"
#include "rules/syntax/operators.hpp"

namespace nimber::rules {
namespace {

constexpr std::size_t kMaxSummands = 256;
constexpr std::string_view kSumMend = "a move leads to `0`, `win` or a sum such as `H(a) + 2 * H(b)`";

/// Refuses operands whose type is certain to be wrong.
void check_operand_types(const Expr& expr) {
  const Operator* spelled = operator_of(expr.op);
  const bool subscript = expr.op == Op::kIndex || expr.op == Op::kIndexBack || expr.op == Op::kSlice;
  if (subscript || expr.op == Op::kIn) {
    const Expr& sequence = expr.operands[subscript ? 0 : 1];
    if (sequence.type == Type::kInteger) fail(sequence.place, "this is an integer, not a list or a string");
    const auto range = std::ranges::find(sequence.operands, Op::kRange, &Expr::op);
    if (!subscript && sequence.op == Op::kList && range != sequence.operands.end() &&
        expr.operands[0].type != Type::kSequence)
      fail(range->place, "in brackets a range is one entry, which no number equals",
           "write `k in 1..3`, or `k in (1..3) + [7]`");
  } else if (spelled != nullptr && spelled->level >= Level::kRange && expr.op != Op::kAdd &&
             expr.op != Op::kMultiply) {
    for (const Expr& operand : expr.operands)
      if (operand.type == Type::kSequence)
        fail(operand.place,
             fmt::format("`{}` needs integers, and this is a list or a string", spelled->text));
  }
}

void append_summands(Sum& sum, Sum more, const Place& place) {
  std::ranges::move(more, std::back_inserter(sum));
  if (sum.size() > kMaxSummands)
    fail(place, fmt::format("a sum is limited to {} written terms", kMaxSummands),
         "use `sum(H(x) for x in list)`");
}

}  // namespace

void Checker::begin_statement() {
  in_sight_.clear();
  next_slot_ = 0;
  for (const std::string& name : scope_.variables) {
    Binder binder;
    binder.name = name;
    declare(binder, Type::kAny);
  }
}

void Checker::declare(Binder& binder, Type type) {
  if (!binder.parts.empty()) {
    if (type == Type::kInteger) fail(binder.place, "an integer cannot be taken apart", "use a single name");
    for (Binder& part : binder.parts) declare(part, Type::kAny);
    return;
  }
  if (next_slot_ == kMaxVariables)
    fail(binder.place, fmt::format("a rule is limited to {} variables", kMaxVariables));
  binder.slot = next_slot_++;
  in_sight_.push_back({binder.name, binder.slot, type});
}

void Checker::check(std::vector<Clause>& clauses) {
  for (Clause& clause : clauses) {
    check(clause.expr);
    if (clause.form == Clause::Form::kLet) declare(clause.binder, clause.expr.type);
    if (clause.form != Clause::Form::kFor) continue;
    if (clause.expr.type == Type::kInteger)
      fail(clause.expr.place, "a loop cannot run over an integer", "write a range such as 1..n, or a list");
    declare(clause.binder, clause.expr.op == Op::kRange ? Type::kInteger : Type::kAny);
  }
}

void Checker::check(Expr& expr) {
  if (expr.op == Op::kVariable) return resolve_name(expr);
  if (expr.op == Op::kCall) resolve_call(expr);
  const std::size_t outer = in_sight_.size();
  check(expr.clauses);
  for (Expr& operand : expr.operands) check(operand);
  in_sight_.resize(outer);
  check_operand_types(expr);
  expr.type = infer_type(expr);
}

void Checker::resolve_name(Expr& expr) const {
  std::vector<std::string> known;
  for (const Variable& candidate : std::views::reverse(in_sight_)) {
    if (candidate.name != expr.name) continue;
    expr.slot = candidate.slot;
    expr.type = candidate.type;
    return;
  }
  const std::vector<Parameter> none;
  const std::vector<Parameter>& parameters = scope_.program != nullptr ? scope_.program->parameters : none;
  if (const auto found = std::ranges::find(parameters, expr.name, &Parameter::name);
      found != parameters.end()) {
    Place place = std::move(expr.place);
    expr = found->value ? constant(*found->value)
                        : parameter(static_cast<int>(found - parameters.begin()), expr.name);
    expr.place = std::move(place);
    return;
  }
  if (find_kind(expr.name) >= 0 || find_builtin(expr.name) != nullptr)
    fail(expr.place, fmt::format("`{}` needs its arguments", expr.name),
         fmt::format("write `{}(...)`", expr.name));
  for (const Variable& candidate : in_sight_) known.push_back(candidate.name);
  for (const Parameter& candidate : parameters) known.push_back(candidate.name);
  fail(expr.place, fmt::format("unknown name `{}`", expr.name),
       mend_for_name(
           expr.name, known,
           fmt::format("bind it with `for {0} in ...` before its use, or declare `param {0}`", expr.name)));
}

void Checker::resolve_call(Expr& expr) {
  const std::size_t count = expr.operands.size();
  if (const auto asked = std::ranges::find(scope_.questions, expr.name); asked != scope_.questions.end()) {
    if (count != 1)
      fail(expr.place, fmt::format("`{}` takes one sum", expr.name), "join its components with `+`");
    expr.op = Op::kAsk;
    expr.slot = static_cast<int>(asked - scope_.questions.begin());
    expr.sum = to_sum(std::move(expr.operands[0]));
    expr.operands.clear();
    return;
  }
  if (find_kind(expr.name) >= 0)
    fail(expr.place, fmt::format("`{}(...)` is a component, and a value is needed here", expr.name),
         kSumMend);
  const BuiltinInfo* info = find_builtin(expr.name);
  if (info == nullptr) {
    std::vector<std::string> known;
    for (const BuiltinInfo& candidate : named_builtins()) known.emplace_back(candidate.name);
    fail(expr.place.part(0, expr.name.size()), fmt::format("unknown function `{}`", expr.name),
         expr.name == "range"
             ? "write an inclusive range as first..last"
             : mend_for_name(expr.name, known, fmt::format("there are {}", fmt::join(known, " "))));
  }
  if (count < info->least_arguments || count > info->most_arguments)
    fail(expr.place, fmt::format("`{}` cannot take {}", expr.name, counted(count, "argument")),
         fmt::format("write {}", info->usage));
  expr.builtin = info->builtin;
}

int Checker::find_kind(const std::string& name) const {
  if (scope_.program == nullptr) return -1;
  const std::vector<Kind>& kinds = scope_.program->kinds;
  const auto found = std::ranges::find(kinds, name, &Kind::name);
  return found == kinds.end() ? -1 : static_cast<int>(found - kinds.begin());
}

bool Checker::holds_component(const Expr& expr) const {
  return any_part(expr, [&](const Expr& part) { return part.op == Op::kCall && find_kind(part.name) >= 0; });
}

Sum Checker::to_sum(Expr expr) {
  if (expr.op == Op::kConstant && expr.constant == Datum(0)) return {};
  if (expr.op == Op::kMultiply) return repeated_sum(std::move(expr));
  Sum sum;
  if (expr.op == Op::kAdd) {
    for (Expr& operand : expr.operands) append_summands(sum, to_sum(std::move(operand)), expr.place);
  } else if (expr.op == Op::kChoose) {
    for (const bool holds : {true, false}) {
      std::vector<Clause> filter(1);
      filter[0].expr = holds ? expr.operands[0] : unary(Op::kNot, expr.operands[0]);
      append_summands(sum, sum_under(std::move(filter), std::move(expr.operands[holds ? 1 : 2])), expr.place);
    }
  } else if (expr.name == "sum" && expr.operands.size() == 1 && expr.operands[0].op == Op::kComprehension) {
    sum = sum_under(std::move(expr.operands[0].clauses), std::move(expr.operands[0].operands[0]));
  } else {
    sum.push_back(to_summand(std::move(expr)));
  }
  return sum;
}

Sum Checker::repeated_sum(Expr expr) {
  const bool copies_last = holds_component(expr.operands[0]);
  Expr& copies = expr.operands[copies_last ? 1 : 0];
  Sum sum = to_sum(std::move(expr.operands[copies_last ? 0 : 1]));
  check(copies);
  count_copies(copies, sum.size());
  for (Summand& summand : sum) {
    summand.copies = summand.copies ? binary(Op::kMultiply, copies, std::move(*summand.copies)) : copies;
    summand.copies->place = copies.place;
  }
  return sum;
}

Sum Checker::sum_under(std::vector<Clause> clauses, Expr expr) {
  const std::size_t outer = in_sight_.size();
  check(clauses);
  Sum sum = to_sum(std::move(expr));
  in_sight_.resize(outer);
  for (const Clause& clause : clauses) count_copies(clause.expr, sum.size());
  for (Summand& summand : sum)
    summand.clauses.insert(summand.clauses.begin(), clauses.begin(), clauses.end());
  return sum;
}

/// A flat sum repeats its counts and clauses in each term, so a short text could make a vast tree.
void Checker::count_copies(const Expr& expr, std::size_t copies) {
  if (copies < 2) return;
  any_part(expr, [&](const Expr&) { return copied_parts_ += copies - 1, false; });
  if (copied_parts_ > kMaxParts)
    fail(expr.place,
         fmt::format("repeated for each term of its sum, this takes the rules past {} names and operators",
                     kMaxParts),
         "name it with `let`");
}

Summand Checker::to_summand(Expr expr) {
  if (expr.op != Op::kCall || find_builtin(expr.name) != nullptr || scope_.program == nullptr)
    fail(expr.place, "this is not a component", kSumMend);
  const std::vector<Kind>& kinds = scope_.program->kinds;
  const int kind = find_kind(expr.name);
  if (kind < 0) {
    std::vector<std::string> known;
    for (const Kind& candidate : kinds) known.push_back(candidate.name);
    fail(expr.place.part(0, expr.name.size()), fmt::format("no rule gives the moves of `{}`", expr.name),
         mend_for_name(expr.name, known,
                       fmt::format("add a rule, or `stop {}(...)` if it has none", expr.name)));
  }
  const std::size_t arity = kinds[static_cast<std::size_t>(kind)].arguments.size();
  if (expr.operands.size() != arity)
    fail(expr.place,
         fmt::format("`{}` takes {}, not {}", expr.name, counted(arity, "argument"), expr.operands.size()));
  for (Expr& argument : expr.operands) check(argument);
  return {
      .clauses = {}, .copies = {}, .kind = kind, .arguments = std::move(expr.operands), .place = expr.place};
}

}  // namespace nimber::rules
