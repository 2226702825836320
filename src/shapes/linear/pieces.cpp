#include "shapes/linear/pieces.hpp"

#include "rules/build.hpp"
#include "shapes/linear/cases.hpp"
#include "shapes/no_shape.hpp"

namespace nimber::shapes {
namespace {

constexpr std::size_t kMostBranches = std::size_t{1} << 15;
constexpr std::size_t kMostParts = 3;

class PieceMaker {
 public:
  PieceMaker(int longest_unrolled, Budget& budget)
      : splitter_(budget), longest_unrolled_(longest_unrolled), budget_(budget) {}

  std::vector<Piece> pieces_of(const rules::Kind& kind) {
    Region naturals;
    for (std::size_t i = 0; i < kind.arguments.size(); ++i) {
      splitter_.assign(static_cast<int>(i), splitter_.fresh_variable());
      naturals.require(argument_form(i));
    }
    for (const Region& playable : without_stops(kind, naturals)) {
      for (const rules::Rule& rule : kind.rules) follow(rule, 0, playable);
    }
    return std::move(pieces_);
  }

 private:
  std::vector<Region> without_stops(const rules::Kind& kind, const Region& all) {
    std::vector<Region> playable = {all};
    for (const rules::Rule& stop : kind.stops) {
      insist(stop.clauses.size() == 1 && stop.clauses[0].form == rules::Clause::Form::kIf);
      std::vector<Region> rest;
      for (const Region& region : playable) {
        for (Region& part : splitter_.where_is(false, stop.clauses[0].expr, region))
          rest.push_back(std::move(part));
        insist(rest.size() <= kMostCases);
      }
      playable = std::move(rest);
    }
    return playable;
  }

  void count_branch() {
    insist(++branches_ <= kMostBranches);
    budget_.poll();
  }

  /// Makes the pieces of a rule from one of its clauses on.
  void follow(const rules::Rule& rule, std::size_t index, const Region& where) {
    count_branch();
    const std::size_t mark = splitter_.mark();
    if (index == rule.clauses.size()) {
      add_parts(rule, 0, {.where = where, .wins = rule.wins});
    } else {
      branch(rule.clauses[index], where, [&](const Region& part) { follow(rule, index + 1, part); });
    }
    splitter_.rewind(mark);
  }

  using Next = std::function<void(const Region&)>;

  void branch(const rules::Clause& clause, const Region& where, const Next& next) {
    if (clause.form == rules::Clause::Form::kFor) return loop(clause, where, next);
    if (clause.form == rules::Clause::Form::kLet) return bind(clause.binder, clause.expr, where, next);
    for (const Region& part : splitter_.where_is(true, clause.expr, where)) next(part);
  }

  void bind(const rules::Binder& binder, const rules::Expr& expr, const Region& where, const Next& next) {
    if (const std::optional<Datum> value = splitter_.constant(expr)) {
      splitter_.assign(binder, *value);
      return next(where);
    }
    if (!binder.parts.empty()) {
      insist(expr.op == rules::Op::kList && expr.operands.size() == binder.parts.size());
      return bind_each(binder.parts, expr.operands, where, next);
    }
    for (const Case& found : splitter_.cases(expr, where)) {
      splitter_.assign(binder.slot, found.value);
      next(found.where);
    }
  }

  void bind_each(std::span<const rules::Binder> binders, std::span<const rules::Expr> items,
                 const Region& where, const Next& next) {
    if (binders.empty()) return next(where);
    bind(binders[0], items[0], where,
         [&](const Region& part) { bind_each(binders.subspan(1), items.subspan(1), part, next); });
  }

  void loop(const rules::Clause& clause, const Region& where, const Next& next) {
    const std::vector<rules::Expr>& operands = clause.expr.operands;
    if (clause.expr.op == rules::Op::kRange) {
      for (const Case& first : splitter_.cases(operands[0], where)) {
        for (const Case& last : splitter_.cases(operands[1], first.where)) {
          loop_over_range(clause.binder.slot, first.value, last, next);
        }
      }
    } else if (clause.expr.op == rules::Op::kList) {
      for (const rules::Expr& item : operands) bind(clause.binder, item, where, next);
    } else {
      const std::optional<Datum> items = splitter_.constant(clause.expr);
      insist(items && items->is_list());
      for (const Datum& item : items->list()) {
        splitter_.assign(clause.binder, item);
        next(where);
      }
    }
  }

  void loop_over_range(int slot, const Affine& first, const Case& last, const Next& next) {
    if (first.is_constant() && last.value.is_constant() &&
        last.value.constant() - first.constant() < longest_unrolled_) {
      for (Integer value = first.constant(); value <= last.value.constant(); ++value) {
        splitter_.assign(slot, value);
        next(last.where);
      }
      return;
    }
    const Affine value = splitter_.fresh_variable();
    splitter_.assign(slot, value);
    next(last.where.with({value - first, last.value - value}));
  }

  /// Adds the components of a rule's sum, from one summand on.
  void add_parts(const rules::Rule& rule, std::size_t index, Piece piece) {
    if (index == rule.sum.size()) {
      insist(pieces_.size() < kMostCases);
      if (!piece.where.is_empty()) pieces_.push_back(std::move(piece));
      return;
    }
    const rules::Summand& summand = rule.sum[index];
    const std::optional<Datum> copies = summand.copies ? splitter_.constant(*summand.copies) : Datum(1);
    insist(summand.kind == 0 && summand.clauses.empty() && copies && copies->is_integer());
    insist(copies->integer() > 0 && copies->integer() <= kMostParts - piece.parts.size());
    const bool is_alone = rule.sum.size() == 1 && !summand.copies;
    with_arguments(summand, is_alone, {}, piece.where,
                   [&](const std::vector<Affine>& part, const Region& where) {
                     Piece longer = {where, piece.parts};
                     longer.parts.insert(longer.parts.end(), copies->integer().small(), part);
                     add_parts(rule, index + 1, std::move(longer));
                   });
  }

  /// A negative argument takes away a move to one component, and is an error in a sum of several.
  void with_arguments(const rules::Summand& summand, bool is_alone, const std::vector<Affine>& done,
                      const Region& where,
                      const std::function<void(const std::vector<Affine>&, const Region&)>& next) {
    count_branch();
    if (done.size() == summand.arguments.size()) return next(done, where);
    for (const Case& argument : splitter_.cases(summand.arguments[done.size()], where)) {
      insist(is_alone || argument.where.implies(argument.value));
      std::vector<Affine> more = done;
      more.push_back(argument.value);
      with_arguments(summand, is_alone, more, argument.where.with({argument.value}), next);
    }
  }

  CaseSplitter splitter_;
  int longest_unrolled_;
  Budget& budget_;
  std::size_t branches_ = 0;
  std::vector<Piece> pieces_;
};

}  // namespace

std::vector<Piece> linear_pieces(const rules::Kind& kind, int longest_unrolled, Budget& budget) {
  return PieceMaker(longest_unrolled, budget).pieces_of(kind);
}

}  // namespace nimber::shapes
