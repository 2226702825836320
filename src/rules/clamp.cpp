/// Clamping of ranges: each later condition `a*k + rest >= 0` bounds k on one side.
#include <algorithm>
#include <optional>
#include <span>

#include "rules/build.hpp"
#include "rules/optimise.hpp"

namespace nimber::rules {
namespace {

/// More bounds than this on one loop cost more than they save.
constexpr std::size_t kMostBounds = 6;
constexpr int kMostParts = 200;

/// `slope * k + rest`.
struct Line {
  Expr slope;
  Expr rest;
};

bool is_number(const Expr& expr) { return expr.op == Op::kConstant && expr.constant.is_integer(); }

bool is_zero(const Expr& expr) { return is_number(expr) && expr.constant.integer().is_zero(); }

/// `binary` for sums and products, which works out the cases that constants decide.
Expr combined(Op op, Expr left, Expr right) {
  if (is_number(left) && is_number(right)) {
    const Integer& a = left.constant.integer();
    const Integer& b = right.constant.integer();
    return constant(op == Op::kAdd        ? a + b
                    : op == Op::kSubtract ? a - b
                    : op == Op::kMultiply ? a * b
                                          : a / b);
  }
  if (op == Op::kMultiply && (is_zero(left) || is_zero(right))) return constant(0);
  const Datum neutral = op == Op::kAdd || op == Op::kSubtract ? 0 : 1;
  if (is_number(right) && right.constant == neutral) return left;
  if (op == Op::kAdd && is_number(left) && left.constant == neutral) return right;
  return binary(op, std::move(left), std::move(right));
}

/// Whether `expr` picks bits of integers that were bound before the variable `slot`, and so cannot fail.
bool picks_earlier_bits(const Expr& expr, int slot) {
  if (expr.op == Op::kVariable) return expr.slot < slot && expr.type == Type::kInteger;
  const auto picks = [&](const Expr& operand) {
    return is_number(operand) || picks_earlier_bits(operand, slot);
  };
  if (expr.op == Op::kBitAnd) return std::ranges::all_of(expr.operands, picks);
  return expr.op == Op::kShiftRight && picks(expr.operands[0]) && is_number(expr.operands[1]) &&
         expr.operands[1].constant.integer().sign() >= 0;
}

/// `expr` as a line in the variable `slot`, whose slope and rest use only earlier variables and cannot fail.
std::optional<Line> line_in(const Expr& expr, int slot) {
  if (is_number(expr) || (expr.op == Op::kVariable && expr.slot < slot) || picks_earlier_bits(expr, slot))
    return Line{constant(0), expr};
  if (expr.op == Op::kVariable && expr.slot == slot) return Line{constant(1), constant(0)};
  if (expr.op != Op::kAdd && expr.op != Op::kSubtract && expr.op != Op::kMultiply) return std::nullopt;
  std::optional<Line> left = line_in(expr.operands[0], slot);
  std::optional<Line> right = left ? line_in(expr.operands[1], slot) : std::nullopt;
  if (!left || !right) return std::nullopt;
  Expr rest = combined(expr.op, left->rest, right->rest);
  if (expr.op != Op::kMultiply)
    return Line{combined(expr.op, std::move(left->slope), std::move(right->slope)), std::move(rest)};
  if (is_zero(left->slope)) std::swap(left, right);
  // A factor that may be a sequence would repeat it.
  if (!is_zero(right->slope) || (!is_zero(left->slope) && right->rest.type != Type::kInteger))
    return std::nullopt;
  return Line{combined(Op::kMultiply, std::move(left->slope), std::move(right->rest)), std::move(rest)};
}

class Clamper {
 public:
  explicit Clamper(Clause& loop)
      : range_(loop.expr), written_last_(loop.expr.operands[1]), slot_(loop.binder.slot) {}

  /// Uses the fact that a pass is wasted unless `low + gap <= high`.
  void require(const Expr& low, const Expr& high, int gap = 0) {
    const Expr slack = binary(Op::kSubtract, high, low);
    int parts = 0;
    if (bounds_ == kMostBounds || any_part(slack, [&](const Expr&) { return ++parts > kMostParts; })) return;
    std::optional<Line> line = line_in(slack, slot_);
    if (!line || is_zero(line->slope)) return;
    const bool fixed = is_number(line->slope);
    const bool upper = !fixed || line->slope.constant.integer().sign() < 0;
    Expr fall = combined(Op::kSubtract, constant(0), line->slope);
    Expr bound = combined(
        Op::kDivide, combined(Op::kSubtract, std::move(line->rest), constant(gap)),
        fixed ? constant(abs(fall.constant.integer())) : call(Builtin::kMax, operands_of(fall, constant(1))));
    if (!upper) bound = combined(Op::kSubtract, constant(0), std::move(bound));
    if (!fixed) {
      // The range's own end is evaluated again, which is harmless unless it binds variables.
      if (any_part(written_last_, [](const Expr& part) { return !part.clauses.empty(); })) return;
      bound = choose(binary(Op::kGreater, std::move(fall), constant(0)), std::move(bound), written_last_);
    }
    Expr& end = range_.operands[upper ? 1 : 0];
    if (same(end, bound)) return;
    const Place place = end.place;
    end = call(upper ? Builtin::kMin : Builtin::kMax, operands_of(std::move(end), std::move(bound)));
    end.place = place;
    ++bounds_;
  }

  void require(const Clause& later) {
    if (later.form == Clause::Form::kFor && later.expr.op == Op::kRange)
      require(later.expr.operands[0], later.expr.operands[1]);
    if (later.form != Clause::Form::kIf) return;
    for (const Expr* test : conjuncts(later.expr)) {
      const bool less = test->op == Op::kLess || test->op == Op::kLessEqual;
      if (!less && test->op != Op::kGreater && test->op != Op::kGreaterEqual) continue;
      const bool strict = test->op == Op::kLess || test->op == Op::kGreater;
      require(test->operands[less ? 0 : 1], test->operands[less ? 1 : 0], strict ? 1 : 0);
    }
  }

 private:
  Expr& range_;
  Expr written_last_;
  int slot_;
  std::size_t bounds_ = 0;
};

}  // namespace

void clamp_ranges(Rule& rule) {
  for (std::size_t i = 0; i < rule.clauses.size(); ++i) {
    Clause& loop = rule.clauses[i];
    if (loop.form != Clause::Form::kFor || loop.expr.op != Op::kRange) continue;
    Clamper clamper(loop);
    if (is_one_component(rule.sum))
      for (const Expr& argument : rule.sum[0].arguments) clamper.require(constant(0), argument);
    for (const Clause& later : std::span(rule.clauses).subspan(i + 1)) clamper.require(later);
  }
}

}  // namespace nimber::rules
