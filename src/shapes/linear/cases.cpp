#include "shapes/linear/cases.hpp"

#include <iterator>

#include "nimber/types/errors.hpp"
#include "rules/build.hpp"
#include "shapes/no_shape.hpp"

namespace nimber::shapes {
namespace {

using rules::Builtin;
using rules::Expr;
using rules::Op;

constexpr std::size_t kMostLinearVariables = 32;
constexpr int kLongestLinearShift = 64;

template <class Item>
void append_cases(std::vector<Item>& items, std::vector<Item> more) {
  insist(items.size() + more.size() <= kMostCases);
  std::ranges::move(more, std::back_inserter(items));
}

/// The integers outside ascending intervals that do not touch.
std::vector<Interval> complement(const std::vector<Interval>& runs) {
  std::vector<Interval> gaps;
  std::optional<Integer> start;
  for (const Interval& run : runs) {
    if (run.least) gaps.push_back({start, *run.least - 1});
    if (!run.most) return gaps;
    start = *run.most + 1;
  }
  gaps.push_back({start, std::nullopt});
  return gaps;
}

/// The regions in which the value is in `runs`, or, without `truth`, is not.
std::vector<Region> where_in(bool truth, const std::vector<Interval>& runs, const std::vector<Case>& cases) {
  std::vector<Region> parts;
  for (const Interval& run : truth ? runs : complement(runs)) {
    for (const auto& [where, value] : cases) {
      Region part = where;
      if (run.least) part.require(value - *run.least);
      if (run.most) part.require(*run.most - value);
      if (!part.is_empty()) append_cases(parts, {std::move(part)});
    }
  }
  return parts;
}

/// The values of `left - right` for which a comparison holds.
std::vector<Interval> differences_where(Op op) {
  switch (op) {
    case Op::kEqual:
      return {Interval::point(0)};
    case Op::kNotEqual:
      return complement({Interval::point(0)});
    case Op::kLess:
      return {{.most = -1}};
    case Op::kLessEqual:
      return {{.most = 0}};
    case Op::kGreater:
      return {{.least = 1}};
    case Op::kGreaterEqual:
      return {{.least = 0}};
    default:
      return {};
  }
}

}  // namespace

CaseSplitter::CaseSplitter(Budget& budget) : interpreter_(budget), forms_(rules::kMaxVariables) {}

void CaseSplitter::assign(int slot, const Affine& form) {
  insist(slot >= 0 && form.width() <= kMostLinearVariables);
  interpreter_.variables[slot] = form.constant();
  forms_[slot] = form.is_constant() ? std::nullopt : std::optional(form);
}

void CaseSplitter::assign(const rules::Binder& binder, const Datum& value) {
  if (binder.parts.empty()) {
    interpreter_.variables[binder.slot] = value;
    forms_[binder.slot].reset();
    return;
  }
  insist(value.is_list() && value.list().size() == binder.parts.size());
  for (std::size_t i = 0; i < binder.parts.size(); ++i) assign(binder.parts[i], value.list()[i]);
}

bool CaseSplitter::is_constant(const Expr& expr) const {
  return !rules::any_part(expr, [this](const Expr& part) {
    return part.op == Op::kParameter || (part.op == Op::kVariable && forms_[part.slot]);
  });
}

std::optional<Datum> CaseSplitter::constant(const Expr& expr) {
  if (!is_constant(expr)) return std::nullopt;
  try {
    return interpreter_.value(expr);
  } catch (const InputError&) {
    throw NoShape();
  }
}

std::vector<Case> CaseSplitter::cases(const Expr& expr, const Region& where) {
  insist(expr.type != rules::Type::kSequence);
  if (const std::optional<Datum> value = constant(expr)) {
    insist(value->is_integer());
    return {{where, value->integer()}};
  }
  if (expr.op == Op::kVariable) return {{where, *forms_[expr.slot]}};
  if (expr.op == Op::kCall) return extreme(expr, where);
  if (expr.op == Op::kNegate) return difference(rules::constant(0), expr.operands[0], where);
  const bool is_choice = expr.op == Op::kChoose;
  if (!is_choice && expr.op != Op::kNot && differences_where(expr.op).empty()) return arithmetic(expr, where);
  std::vector<Case> found;
  for (const bool truth : {true, false}) {
    for (const Region& part : where_is(truth, is_choice ? expr.operands[0] : expr, where)) {
      if (is_choice) {
        append_cases(found, cases(expr.operands[truth ? 1 : 2], part));
      } else {
        append_cases(found, {{part, static_cast<int>(truth)}});
      }
    }
  }
  return found;
}

std::vector<Case> CaseSplitter::arithmetic(const Expr& expr, const Region& where) {
  insist(expr.operands.size() == 2);
  std::vector<Case> found;
  for (const Case& left : cases(expr.operands[0], where)) {
    for (Case& right : cases(expr.operands[1], left.where)) {
      append_cases(found, {combine(expr.op, left.value, std::move(right))});
    }
  }
  return found;
}

Case CaseSplitter::combine(Op op, const Affine& left, Case right) {
  Region& where = right.where;
  if (op == Op::kAdd) return {std::move(where), left + right.value};
  if (op == Op::kSubtract) return {std::move(where), left - right.value};
  if (op == Op::kMultiply && left.is_constant()) return {std::move(where), left.constant() * right.value};
  insist(right.value.is_constant());
  Integer operand = right.value.constant();
  if (op == Op::kShiftLeft || op == Op::kShiftRight) {
    insist(operand >= 0 && operand <= kLongestLinearShift);
    operand = power(2, operand);
  }
  if (op == Op::kMultiply || op == Op::kShiftLeft) return {std::move(where), operand * left};
  insist((op == Op::kDivide || op == Op::kShiftRight || op == Op::kModulo) && operand > 0);
  const Affine quotient = fresh_variable();
  insist(quotient.width() <= kMostLinearVariables);
  const Affine remainder = left - operand * quotient;
  return {where.with({remainder, Affine(operand - 1) - remainder}), op == Op::kModulo ? remainder : quotient};
}

std::vector<Case> CaseSplitter::extreme(const Expr& expr, const Region& where) {
  const bool is_abs = expr.builtin == Builtin::kAbs;
  insist(is_abs ||
         ((expr.builtin == Builtin::kMin || expr.builtin == Builtin::kMax) && expr.operands.size() > 1));
  const int sign = expr.builtin == Builtin::kMin ? -1 : 1;
  std::vector<Case> best = cases(expr.operands[0], where);
  for (std::size_t i = is_abs ? 0 : 1; i < expr.operands.size(); ++i) {
    std::vector<Case> better;
    for (const auto& [part, held] : best) {
      const std::vector<Case> rivals =
          is_abs ? std::vector(1, Case{part, -held}) : cases(expr.operands[i], part);
      for (const Case& rival : rivals) {
        // A tie goes to the first in `min` and to the last in `max`, so that the two together sort a pair.
        const Affine lead = sign * (held - rival.value) - (expr.builtin == Builtin::kMax ? 1 : 0);
        for (Case winner :
             {Case{rival.where.with({lead}), held}, Case{rival.where.with({-lead - 1}), rival.value}}) {
          if (!winner.where.is_empty()) append_cases(better, {std::move(winner)});
        }
      }
    }
    best = std::move(better);
  }
  return best;
}

std::vector<Case> CaseSplitter::difference(const Expr& left, const Expr& right, const Region& where) {
  return arithmetic(rules::binary(Op::kSubtract, left, right), where);
}

std::vector<Region> CaseSplitter::where_is(bool truth, const Expr& expr, const Region& where) {
  const std::vector<Expr>& operands = expr.operands;
  if (is_constant(expr)) {
    const bool is_false = *constant(rules::unary(Op::kNot, expr)) == Datum(1);
    return is_false == truth ? std::vector<Region>() : std::vector<Region>{where};
  }
  if (expr.op == Op::kNot) return where_is(!truth, operands[0], where);
  if (expr.op == Op::kIn) return membership(truth, expr, where);
  if (expr.op == Op::kAnd || expr.op == Op::kOr) {
    const bool decisive = expr.op == Op::kOr;
    std::vector<Region> parts;
    if (truth == decisive) parts = where_is(decisive, operands[0], where);
    for (const Region& part : where_is(!decisive, operands[0], where)) {
      append_cases(parts, where_is(truth, operands[1], part));
    }
    return parts;
  }
  if (const std::vector<Interval> runs = differences_where(expr.op); !runs.empty()) {
    return where_in(truth, runs, difference(operands[0], operands[1], where));
  }
  return where_in(!truth, {Interval::point(0)}, cases(expr, where));
}

std::vector<Region> CaseSplitter::membership(bool truth, const Expr& expr, const Region& where) {
  const Expr& item = expr.operands[0];
  const Expr& items = expr.operands[1];
  if (items.op == Op::kRange) {
    // The upper end is evaluated even where the lower end decides.
    cases(items.operands[1], where);
    return where_is(truth,
                    rules::binary(Op::kAnd, rules::binary(Op::kLessEqual, items.operands[0], item),
                                  rules::binary(Op::kLessEqual, item, items.operands[1])),
                    where);
  }
  const std::optional<Datum> list = constant(items);
  insist(list && list->is_list());
  std::vector<Interval> points;
  for (const Datum& entry : list->list()) {
    insist(entry.is_integer());
    points.push_back(Interval::point(entry.integer()));
  }
  return where_in(truth, merged(points), cases(item, where));
}

}  // namespace nimber::shapes
