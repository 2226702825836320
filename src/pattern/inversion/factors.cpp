#include "pattern/inversion/factors.hpp"

#include <algorithm>

#include "rules/build.hpp"
#include "rules/sequence.hpp"

namespace nimber::pattern {

using rules::Op;

bool is_product_loop(const rules::Clause& clause) {
  return clause.form == rules::Clause::Form::kFor && clause.expr.op == Op::kCall &&
         clause.expr.builtin == rules::Builtin::kProduct;
}

Factors::Factors(const rules::Clause& loop, rules::Interpreter& interpreter)
    : interpreter_(interpreter), assignment_{rules::Clause::Form::kLet, loop.binder, {}} {
  const rules::Expr& lists = loop.expr.operands[0];
  if (lists.op == Op::kComprehension) {
    interpreter.for_each_pass(lists.clauses, [&] {
      add(lists.operands[0]);
      return true;
    });
  } else if (lists.op == Op::kList) {
    for (const rules::Expr& factor : lists.operands) add(factor);
  } else {
    const Datum all = rules::as_list(interpreter.value(lists), lists.place);
    for (const Datum& items : all.list()) add_list(rules::as_list(items, lists.place));
  }
}

double Factors::count() const {
  double count = 1;
  for (const Integer& size : sizes_) count = std::min(count * size.to_double(), 1e100);
  return count;
}

std::optional<std::vector<Integer>> Factors::indices_of(const std::vector<Integer>& tuple) const {
  if (tuple.size() != factors_.size()) return std::nullopt;
  std::vector<Integer> indices;
  for (std::size_t index = 0; index < tuple.size(); ++index) {
    const Datum& factor = factors_[index];
    indices.push_back(factor.is_list()
                          ? std::ranges::find(factor.list(), Datum(tuple[index])) - factor.list().begin()
                          : tuple[index] - factor.integer());
    if (indices.back() < 0 || indices.back() >= sizes_[index]) return std::nullopt;
  }
  return indices;
}

void Factors::bind(const std::vector<Integer>& indices) {
  Datum::List tuple;
  for (std::size_t index = 0; index < factors_.size(); ++index) {
    const Datum& factor = factors_[index];
    tuple.push_back(factor.is_list() ? factor.list()[indices[index].small()]
                                     : factor.integer() + indices[index]);
  }
  assignment_.expr = rules::constant(Datum(std::move(tuple)));
  interpreter_.for_each_pass({&assignment_, 1}, [] { return true; });
}

void Factors::add(const rules::Expr& factor) {
  if (factor.op != Op::kRange) return add_list(rules::as_list(interpreter_.value(factor), factor.place));
  const Integer first = interpreter_.integer(factor.operands[0]);
  factors_.emplace_back(first);
  sizes_.push_back(std::max(interpreter_.integer(factor.operands[1]) - first + 1, Integer(0)));
}

void Factors::add_list(const Datum& items) {
  factors_.push_back(items);
  sizes_.emplace_back(items.list().size());
}

}  // namespace nimber::pattern
