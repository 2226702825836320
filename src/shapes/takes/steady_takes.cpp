#include "shapes/takes/steady_takes.hpp"

#include <algorithm>

#include "rules/build.hpp"
#include "rules/moves.hpp"
#include "shapes/no_shape.hpp"
#include "shapes/take_shapes.hpp"
#include "shapes/takes/algebra.hpp"

namespace nimber::shapes {
namespace {

/// The operands of a call of `builtin`, such as the bounds in `min(a, b)`; else the expression itself.
std::span<const rules::Expr> bounds_in(const rules::Expr& expr, rules::Builtin builtin) {
  const bool is_call = expr.op == rules::Op::kCall && expr.builtin == builtin && expr.operands.size() > 1;
  return is_call ? std::span(expr.operands) : std::span(&expr, 1);
}

/// Shows that one rule's takes are positive, and the same for every heap in which they fit.
class SteadyRule {
 public:
  SteadyRule(const rules::Rule& rule, Budget& budget) : algebra_(budget) {
    insist(rule.sum.size() == 1 && rule.sum[0].kind == 0 && !rule.sum[0].copies &&
           rule.sum[0].clauses.empty());
    const rules::Expr& target = rule.sum[0].arguments[0];
    for (const rules::Clause& clause : rule.clauses) add(clause, target);
    take_ = heap_ - algebra_.number(target);
    insist(!take_.uses(Algebra::kHeap) && algebra_.is_natural(take_ - 1) && passes_ <= kMostListedTakes);
    for (const Polynomial& guard : guards_) insist(holds_where_take_fits(guard));
    for (const auto& [bound, factor] : within_bit_length_)
      insist(algebra_.is_within_bit_length(bound, factor, take_));
  }

  /// A bound on the takes, if the moves of a heap of that size are quick to list.
  std::optional<Integer> largest_take() const {
    const Interval takes = algebra_.range(take_);
    const bool is_quick = !loops_to_heap_ || (takes.most && *takes.most * passes_ <= kMostListedTakes);
    return is_quick ? takes.most : std::nullopt;
  }

 private:
  void add(const rules::Clause& clause, const rules::Expr& target) {
    const rules::Expr& expr = clause.expr;
    if (clause.form == rules::Clause::Form::kLet) {
      algebra_.assign(clause.binder, algebra_.number(expr));
    } else if (clause.form == rules::Clause::Form::kIf) {
      for (const rules::Expr* condition : rules::conjuncts(expr)) add_filter(*condition);
    } else if (expr.op != rules::Op::kRange) {
      insist(expr.op == rules::Op::kConstant);
      algebra_.assign(clause.binder, algebra_.new_atom(algebra_.entries(expr)));
      passes_ *= expr.constant.list().size();
    } else if (target.op == rules::Op::kVariable && target.slot == clause.binder.slot) {
      algebra_.assign(clause.binder, loop_over_targets(expr));
    } else {
      algebra_.assign(clause.binder, loop_upwards(expr));
    }
  }

  void add_filter(const rules::Expr& condition) {
    using enum rules::Op;
    const rules::Op op = condition.op;
    if (op != kLess && op != kLessEqual && op != kGreater && op != kGreaterEqual)
      return algebra_.check_steady(condition);
    const Polynomial lead = algebra_.number(condition.operands[0]) - algebra_.number(condition.operands[1]);
    const Polynomial guard =
        lead * (op == kLess || op == kLessEqual ? -1 : 1) - (op == kLess || op == kGreater ? 1 : 0);
    if (guard.uses(Algebra::kHeap)) {
      guards_.push_back(guard);
    } else {
      algebra_.assume(guard);
    }
  }

  /// `first..last`, where `last` may grow with the heap.
  Polynomial loop_upwards(const rules::Expr& range) {
    Interval values = {.least = algebra_.steady_range(range.operands[0]).least};
    std::vector<const rules::Expr*> growing;
    for (const rules::Expr& bound : bounds_in(range.operands[1], rules::Builtin::kMin)) {
      if (rules::uses_variable(bound, 0)) {
        growing.push_back(&bound);
      } else {
        values = intersection(values, {.most = algebra_.steady_range(bound).most});
      }
    }
    Polynomial value = loop_variable(values);
    for (const rules::Expr* bound : growing) add_upper_bound(value, *bound);
    return value;
  }

  /// `first..last` over the heaps left, where `last` keeps its distance from the heap.
  Polynomial loop_over_targets(const rules::Expr& range) {
    const Polynomial least_take = heap_ - algebra_.number(range.operands[1]);
    insist(!least_take.uses(Algebra::kHeap));
    Interval takes = {.least = algebra_.range(least_take).least};
    for (const rules::Expr& bound : bounds_in(range.operands[0], rules::Builtin::kMax)) {
      const Polynomial first = algebra_.number(bound);
      if (const std::optional<Integer> floor = first.constant()) {
        insist(*floor <= 0);
      } else {
        insist(!(heap_ - first).uses(Algebra::kHeap));
        takes = intersection(takes, {.most = algebra_.range(heap_ - first).most});
      }
    }
    return heap_ - loop_variable(takes);
  }

  Polynomial loop_variable(const Interval& values) {
    insist(values.least.has_value());
    if (values.most) passes_ *= std::max<Integer>(*values.most - *values.least + 1, 1);
    loops_to_heap_ = loops_to_heap_ || !values.most;
    return algebra_.new_atom(values);
  }

  /// Whether `guard` is at least 0 at every heap that the take fits in.
  bool holds_where_take_fits(const Polynomial& guard) const {
    const Integer slope = guard.slope(Algebra::kHeap);
    const Polynomial at_take = guard + (take_ - heap_) * slope;
    return slope >= 0 && !at_take.uses(Algebra::kHeap) && algebra_.is_natural(at_take);
  }

  /// Restates `value <= bound` as a guard, by undoing the operations of `bound`.
  void add_upper_bound(const Polynomial& value, const rules::Expr& bound) {
    const std::vector<rules::Expr>& operands = bound.operands;
    if (operands.size() == 2 && operands[1].op == rules::Op::kConstant && operands[1].constant.is_integer()) {
      const Integer& number = operands[1].constant.integer();
      if (bound.op == rules::Op::kAdd) return add_upper_bound(value - number, operands[0]);
      if (bound.op == rules::Op::kSubtract) return add_upper_bound(value + number, operands[0]);
      if (bound.op == rules::Op::kDivide && number > 0) return add_upper_bound(value * number, operands[0]);
    }
    if (const std::optional<Integer> factor = factor_of_bit_length(bound)) {
      within_bit_length_.emplace_back(value, *factor);
    } else if (bound.op == rules::Op::kCall) {
      const Polynomial inner = algebra_.number(operands[0]);
      insist(bound.builtin == rules::Builtin::kIsqrt && algebra_.is_natural(inner));
      guards_.push_back(inner - value * value);
    } else {
      guards_.push_back(algebra_.number(bound) - value);
    }
  }

  /// The positive c of `c * bitlen(heap)`, however that product is written.
  std::optional<Integer> factor_of_bit_length(const rules::Expr& expr) {
    if (expr.op == rules::Op::kCall && expr.builtin == rules::Builtin::kBitlen)
      return algebra_.number(expr.operands[0]) == heap_ ? std::optional<Integer>(1) : std::nullopt;
    for (std::size_t side = 0; side < 2 && expr.op == rules::Op::kMultiply; ++side) {
      const rules::Expr& number = expr.operands[side];
      if (number.op != rules::Op::kConstant || !number.constant.is_integer() ||
          number.constant.integer() <= 0)
        continue;
      if (const auto rest = factor_of_bit_length(expr.operands[1 - side]))
        return number.constant.integer() * *rest;
    }
    return std::nullopt;
  }

  Algebra algebra_;
  Polynomial heap_ = Polynomial::variable(Algebra::kHeap);
  Polynomial take_;
  std::vector<Polynomial> guards_;  // Each must be at least 0, and holds the heap.
  // Each form must be at most its factor times bitlen(heap).
  std::vector<std::pair<Polynomial, Integer>> within_bit_length_;
  Integer passes_ = 1;  // Of the loops that have a fixed bound.
  bool loops_to_heap_ = false;
};

/// The amounts that may be taken from `heap`, each as `convert` gives it.
template <class Convert>
auto takes_from(const Integer& heap, const rules::Program& program, Budget& budget, const Convert& convert) {
  std::vector<decltype(convert(heap))> takes;
  Claim claim;
  rules::MoveLister(program, budget).for_each_move(Component::heap(heap), [&](const std::vector<Term>& to) {
    if (takes.size() == takes.capacity()) {
      budget.resize(claim, 3.0 * static_cast<double>(takes.size() * sizeof(takes[0])), "the list of takes");
    }
    takes.push_back(convert(heap - to[0].component.arguments[0].integer()));
    return true;
  });
  return takes;
}

}  // namespace

bool loops_over_lists(const rules::Kind& kind) {
  const auto is_range_loop = [](const rules::Clause& clause) { return clause.expr.op == rules::Op::kRange; };
  return std::ranges::all_of(kind.rules, [&](const rules::Rule& rule) {
    return rule.sum.size() == 1 && std::ranges::none_of(rule.clauses, is_range_loop);
  });
}

Shape match_steady_takes(const rules::Program& program, Budget& budget) {
  const rules::Kind& kind = program.kinds[0];
  insist(kind.stops.empty());
  Interval all = Interval::point(0);
  for (const rules::Rule& rule : kind.rules) {
    budget.poll();
    all = hull(all, {0, SteadyRule(rule, budget).largest_take()});
  }
  if (all.most) return shape_of_takes(merged(takes_from(*all.most, program, budget, Interval::point)));
  return TakeSequence{[&program, &budget](std::uint64_t limit) {
    auto takes = takes_from(limit, program, budget, [](const Integer& take) { return *take.to_uint64(); });
    std::ranges::sort(takes);
    takes.erase(std::unique(takes.begin(), takes.end()), takes.end());
    return takes;
  }};
}

}  // namespace nimber::shapes
