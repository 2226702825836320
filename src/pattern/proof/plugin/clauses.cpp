/// The encoder's `for`, `let` and `if`. Short loops are unrolled, since that needs no quantifier.
#include "pattern/proof/plugin/encoder.hpp"

namespace nimber::pattern {
namespace {

constexpr int kLongestPreferredUnrolling = 8;
constexpr std::size_t kMostUnrolledPasses = 4096;

std::vector<Smt> likely_items(const Smt& first, const Smt& last, const std::vector<Smt>& landmarks) {
  std::vector<Smt> items = {first, (first + 1).simplify()};
  for (const Smt& landmark : landmarks) {
    for (const int offset : {-1, 0, 1})
      items.insert(items.end(), {landmark + offset, last - landmark + offset});
  }
  return items;
}

std::vector<Smt> items_at_roots(const Smt& first, const Smt& last, const std::vector<Smt>& roots) {
  constexpr int kReach = 2;
  std::vector<Smt> items;
  for (int step = 0; step <= kReach; ++step) {
    items.insert(items.end(), {(first + step).simplify(), last - step});
    for (const Smt& root : roots) {
      items.push_back(root + step);
      if (step > 0) items.push_back(root - step);
    }
  }
  return items;
}

}  // namespace

void Encoder::assign(const rules::Binder& binder, const Symbolic& assigned) {
  if (binder.parts.empty()) {
    variables_[binder.slot] = assigned;
    return;
  }
  if (assigned.items.size() != binder.parts.size()) throw OutOfReach("a list that is not given");
  for (std::size_t i = 0; i < binder.parts.size(); ++i) assign(binder.parts[i], assigned.items[i]);
}

void Encoder::for_each_pass(std::span<const rules::Clause> clauses, Loops loops,
                            const std::function<void()>& body) {
  if (clauses.empty()) return body();
  const rules::Clause& clause = clauses.front();
  const auto rest = [&] { for_each_pass(clauses.subspan(1), loops, body); };
  if (clause.form == rules::Clause::Form::kFor) return loop(clause, loops, rest);
  if (clause.form == rules::Clause::Form::kLet) {
    assign(clause.binder, value(clause.expr));
    return rest();
  }
  const Branch passing(ledger_, truth(clause.expr));
  rest();
}

void Encoder::loop(const rules::Clause& clause, Loops loops, const std::function<void()>& body) {
  const auto pass_with = [&](const Symbolic& item) {
    if (++unrolled_passes_ > kMostUnrolledPasses) throw OutOfReach("so long a loop");
    assign(clause.binder, item);
    body();
  };
  const auto pass_where = [&](const std::function<Smt(const Smt&)>& is_member) {
    if (loops == Loops::kUnrolled) throw OutOfReach("a loop outside a move");
    const Smt item = ledger_.variable();
    const Branch inside(ledger_, is_member(item));
    pass_with({item});
  };
  const rules::Expr& items = clause.expr;
  if (items.op == rules::Op::kCall && items.builtin == rules::Builtin::kDivisors) {
    const Smt whole = natural(items.operands[0]);
    return pass_where([&](const Smt& item) {
      const Smt is_in_range = 1 <= item && item <= whole;
      const Branch inside(ledger_, is_in_range);
      return is_in_range && theory_.remainder(whole, item) == 0;
    });
  }
  if (items.op != rules::Op::kRange) {
    const Symbolic list = value(items);
    if (list.number) throw OutOfReach("a list that is not given");
    for (const Symbolic& item : list.items) pass_with(item);
    return;
  }
  const Smt first = number(items.operands[0]);
  const Smt last = number(items.operands[1]);
  const std::optional<Integer> from = Ledger::value_of(first);
  const std::optional<Integer> to = Ledger::value_of(last);
  if (from && to && (loops == Loops::kUnrolled || *to - *from < kLongestPreferredUnrolling)) {
    for (Integer item = *from; item <= *to; ++item) pass_with({ledger_.number(item)});
  } else if (loops != Loops::kAny && loops != Loops::kUnrolled) {
    ledger_.note_omission();
    const std::vector<Smt> landmarks = loops == Loops::kGuessed ? theory_.landmarks() : std::vector<Smt>();
    for (const Smt& item : loops == Loops::kAtRoots ? items_at_roots(first, last, roots)
                                                    : likely_items(first, last, landmarks)) {
      const Branch inside(ledger_, first <= item && item <= last);
      pass_with({item});
    }
  } else {
    pass_where([&](const Smt& item) { return first <= item && item <= last; });
  }
}

}  // namespace nimber::pattern
