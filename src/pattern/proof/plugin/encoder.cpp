#include "pattern/proof/plugin/encoder.hpp"

#include "rules/print.hpp"

namespace nimber::pattern {
namespace {

using rules::Op;

constexpr std::size_t kLongestEncodedList = 20'000;

Symbolic either(const Smt& condition, const Symbolic& if_true, const Symbolic& if_false) {
  if (if_true.number && if_false.number) return {z3::ite(condition, *if_true.number, *if_false.number)};
  if (if_true.number || if_false.number || if_true.items.size() != if_false.items.size()) {
    throw OutOfReach("a list whose length varies");
  }
  Symbolic list;
  for (std::size_t i = 0; i < if_true.items.size(); ++i) {
    list.items.push_back(either(condition, if_true.items[i], if_false.items[i]));
  }
  return list;
}

/// The item at `index`, by bisection. The items start at the index `first`.
Symbolic item_at(std::span<const Symbolic> items, const Smt& index, int first) {
  if (items.size() == 1) return items[0];
  const std::size_t half = items.size() / 2;
  const int middle = first + static_cast<int>(half);
  return either(index < middle, item_at(items.first(half), index, first),
                item_at(items.subspan(half), index, middle));
}

}  // namespace

void Encoder::enter(const std::vector<Smt>& arguments) {
  for (std::size_t i = 0; i < arguments.size(); ++i) variables_[static_cast<int>(i)] = {arguments[i]};
}

Symbolic Encoder::constant(const Datum& datum) const {
  if (datum.is_integer()) return {ledger_.number(datum.integer())};
  if (datum.is_string()) throw OutOfReach("a string");
  if (datum.list().size() > kLongestEncodedList) throw OutOfReach("so long a list");
  Symbolic list;
  for (const Datum& item : datum.list()) list.items.push_back(constant(item));
  budget_.poll();
  return list;
}

Symbolic Encoder::value(const rules::Expr& expr) {
  budget_.poll();
  switch (expr.op) {
    case Op::kConstant:
      return constant(expr.constant);
    case Op::kParameter:
      return {parameters.at(expr.slot)};
    case Op::kVariable:
      return variables_.at(expr.slot);
    case Op::kAnd:
    case Op::kOr:
    case Op::kChoose:
      return choice(expr);
    case Op::kIndex:
    case Op::kIndexBack:
      return entry(expr);
    case Op::kList: {
      Symbolic list;
      for (const rules::Expr& item : expr.operands) list.items.push_back(value(item));
      return list;
    }
    case Op::kCall:
      return {call(expr)};
    default:
      break;
  }
  if (expr.op == Op::kNot || (expr.op >= Op::kEqual && expr.op <= Op::kIn)) {
    return {z3::ite(truth(expr), ledger_.number(1), ledger_.number(0))};
  }
  if (expr.op > Op::kBitXor) throw OutOfReach("`" + rules::to_text(expr) + "`");
  return {arithmetic(expr)};
}

Smt Encoder::number(const rules::Expr& expr) {
  const Symbolic found = value(expr);
  if (!found.number) throw OutOfReach("arithmetic on lists");
  return *found.number;
}

Smt Encoder::natural(const rules::Expr& expr) {
  const Smt found = number(expr);
  fail_if(found < 0);
  return found;
}

Smt Encoder::truth(const rules::Expr& expr) {
  const std::vector<rules::Expr>& operands = expr.operands;
  switch (expr.op) {
    case Op::kNot:
      return !truth(operands[0]);
    case Op::kAnd:
    case Op::kOr: {
      const Smt first = truth(operands[0]);
      const Branch undecided(ledger_, expr.op == Op::kAnd ? first : !first);
      return expr.op == Op::kAnd ? first && truth(operands[1]) : first || truth(operands[1]);
    }
    case Op::kEqual:
      return equality(value(operands[0]), value(operands[1]));
    case Op::kNotEqual:
      return !equality(value(operands[0]), value(operands[1]));
    case Op::kLess:
      return number(operands[0]) < number(operands[1]);
    case Op::kLessEqual:
      return number(operands[0]) <= number(operands[1]);
    case Op::kGreater:
      return number(operands[0]) > number(operands[1]);
    case Op::kGreaterEqual:
      return number(operands[0]) >= number(operands[1]);
    case Op::kIn:
      return membership(operands[0], operands[1]);
    default:
      return number(expr) != 0;
  }
}

/// `a if c else b`, `a and b` or `a or b`.
Symbolic Encoder::choice(const rules::Expr& expr) {
  const auto value_where = [&](const Smt& condition, const rules::Expr& operand) {
    const Branch branch(ledger_, condition);
    return value(operand);
  };
  if (expr.op == Op::kChoose) {
    const Smt condition = truth(expr.operands[0]);
    const Symbolic if_true = value_where(condition, expr.operands[1]);
    return either(condition, if_true, value_where(!condition, expr.operands[2]));
  }
  const Smt first = number(expr.operands[0]);
  const Smt decides = expr.op == Op::kAnd ? first == 0 : first != 0;
  return either(decides, {first}, value_where(!decides, expr.operands[1]));
}

Symbolic Encoder::entry(const rules::Expr& expr) {
  const Symbolic list = value(expr.operands[0]);
  if (list.items.empty()) throw OutOfReach("a list that is not given");
  const int size = static_cast<int>(list.items.size());
  const Smt index = number(expr.operands[1]) + (expr.op == Op::kIndexBack ? size : 0);
  fail_if(index < 0 || index >= size);
  const std::optional<Integer> known = Ledger::value_of(index.simplify());
  return known >= 0 && known < size ? list.items[known->small()] : item_at(list.items, index, 0);
}

Smt Encoder::membership(const rules::Expr& item, const rules::Expr& among) {
  if (among.op == Op::kRange) {
    const Smt member = number(item);
    return number(among.operands[0]) <= member && member <= number(among.operands[1]);
  }
  const Symbolic member = value(item);
  const Symbolic list = value(among);
  if (list.number) throw OutOfReach("a list that is not given");
  z3::expr_vector matches(ledger_.path.ctx());
  for (const Symbolic& entry : list.items) matches.push_back(equality(member, entry));
  return z3::mk_or(matches);
}

Smt Encoder::equality(const Symbolic& left, const Symbolic& right) const {
  if (left.number && right.number) return *left.number == *right.number;
  if (left.number || right.number) throw OutOfReach("a list that is not given");
  Smt all = ledger_.truth(left.items.size() == right.items.size());
  for (std::size_t i = 0; i < std::min(left.items.size(), right.items.size()); ++i) {
    all = all && equality(left.items[i], right.items[i]);
  }
  return all;
}

}  // namespace nimber::pattern
