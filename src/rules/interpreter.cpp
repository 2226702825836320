#include "rules/interpreter.hpp"

#include <array>
#include <limits>

#include "core/format.hpp"
#include "rules/build.hpp"
#include "rules/builtins.hpp"
#include "rules/sequence.hpp"

namespace nimber::rules {
namespace {

std::uint64_t shift_count(const Expr& expr, const Integer& count) {
  if (count.sign() < 0)
    fail(expr.place, fmt::format("a shift by the negative count {:.40}", count), "guard it with `if`");
  return count.to_uint64().value_or(std::numeric_limits<std::uint64_t>::max());
}

bool is_arithmetic(Op op) { return op >= Op::kAdd && op <= Op::kBitXor; }

}  // namespace

Datum Interpreter::value(const Expr& expr) {
  Datum spare;
  switch (expr.op) {
    case Op::kConstant:
    case Op::kParameter:
    case Op::kVariable:
      return held(expr, spare);
    case Op::kAdd:
    case Op::kMultiply:
      return expr.type == Type::kInteger ? integer(expr) : add_or_multiply(expr);
    case Op::kAnd:
    case Op::kOr:
      spare = value(expr.operands[0]);
      return is_true(spare) == (expr.op == Op::kOr) ? spare : value(expr.operands[1]);
    case Op::kChoose:
      return value(expr.operands[truth(expr.operands[0]) ? 1 : 2]);
    case Op::kIndex:
    case Op::kIndexBack: {
      const Datum& sequence = held(expr.operands[0], spare);
      return item_at(sequence, operand(expr.operands[1]), expr.op == Op::kIndexBack, expr.place);
    }
    case Op::kSlice:
      return slice(expr);
    case Op::kRange:
    case Op::kList:
    case Op::kComprehension:
      return list(expr);
    case Op::kCall:
      return call_builtin(expr);
    case Op::kAsk: {
      std::vector<Term> terms;
      append_terms(expr.sum, terms);
      return answer(expr.slot, terms);
    }
    default:
      return integer(expr);
  }
}

Integer Interpreter::integer(const Expr& expr) {
  if (is_arithmetic(expr.op) &&
      (expr.type == Type::kInteger || (expr.op != Op::kAdd && expr.op != Op::kMultiply))) {
    const Integer left = operand(expr.operands[0]);
    return arithmetic(expr, left, operand(expr.operands[1]));
  }
  if (expr.op == Op::kNegate) return -operand(expr.operands[0]);
  if (expr.op == Op::kInvert) return ~operand(expr.operands[0]);
  if (expr.op >= Op::kNot && expr.op <= Op::kIn && !is_arithmetic(expr.op)) return truth(expr) ? 1 : 0;
  Datum spare;
  return as_integer(held(expr, spare), expr.place);
}

bool Interpreter::truth(const Expr& expr) {
  switch (expr.op) {
    case Op::kNot:
      return !truth(expr.operands[0]);
    case Op::kAnd:
      return truth(expr.operands[0]) && truth(expr.operands[1]);
    case Op::kOr:
      return truth(expr.operands[0]) || truth(expr.operands[1]);
    case Op::kEqual:
      return compare(expr) == 0;
    case Op::kNotEqual:
      return compare(expr) != 0;
    case Op::kLess:
      return compare(expr) < 0;
    case Op::kLessEqual:
      return compare(expr) <= 0;
    case Op::kGreater:
      return compare(expr) > 0;
    case Op::kGreaterEqual:
      return compare(expr) >= 0;
    case Op::kIn:
      return is_member(expr);
    default:
      return expr.type == Type::kInteger ? !operand(expr).is_zero() : is_true(value(expr));
  }
}

/// The value of `expr` without a copy where it is stored somewhere, and otherwise in `spare`.
const Datum& Interpreter::held(const Expr& expr, Datum& spare) {
  if (expr.op == Op::kVariable) return variables[static_cast<std::size_t>(expr.slot)];
  if (expr.op == Op::kConstant) return expr.constant;
  if (expr.op != Op::kParameter) return spare = value(expr);
  if (std::cmp_greater_equal(expr.slot, parameters.size()))
    fail(expr.place, fmt::format("the parameter `{}` has no value", expr.name),
         fmt::format("add -p {}=VALUE", expr.name));
  return parameters[static_cast<std::size_t>(expr.slot)];
}

/// `integer`, with the leaves of the tree done in place.
inline Integer Interpreter::operand(const Expr& expr) {
  if (expr.op > Op::kVariable || expr.op == Op::kParameter) return integer(expr);
  return as_integer(expr.op == Op::kConstant ? expr.constant : variables[static_cast<std::size_t>(expr.slot)],
                    expr.place);
}

inline Integer Interpreter::arithmetic(const Expr& expr, const Integer& left, const Integer& right) {
  if (!left.is_small() || !right.is_small()) [[unlikely]]
    budget_.tick((left.bit_length() + right.bit_length()) / 16);
  switch (expr.op) {
    case Op::kAdd:
      return left + right;
    case Op::kSubtract:
      return left - right;
    case Op::kMultiply:
      return left * right;
    case Op::kDivide:
    case Op::kModulo:
      if (right.is_zero()) fail(expr.place, "division by zero", "guard it with `if`");
      return expr.op == Op::kDivide ? left / right : left % right;
    case Op::kPower:
      if (right.sign() < 0)
        fail(expr.place, fmt::format("a power with the negative exponent {:.40}", right),
             "guard it with `if`");
      return power(left, right);
    case Op::kShiftLeft:
      return left << shift_count(expr, right);
    case Op::kShiftRight:
      return left >> shift_count(expr, right);
    case Op::kBitAnd:
      return left & right;
    case Op::kBitOr:
      return left | right;
    default:
      return left ^ right;
  }
}

Datum Interpreter::add_or_multiply(const Expr& expr) {
  Datum left_spare;
  Datum right_spare;
  const Datum& left = held(expr.operands[0], left_spare);
  const Datum& right = held(expr.operands[1], right_spare);
  if (left.is_integer() && right.is_integer()) return arithmetic(expr, left.integer(), right.integer());
  if (expr.op == Op::kAdd) return joined(left, right, expr.place, budget_);
  if (left.is_integer()) return repeated(right, left.integer(), budget_);
  return repeated(left, as_integer(right, expr.operands[1].place), budget_);
}

std::strong_ordering Interpreter::compare(const Expr& expr) {
  const bool equality = expr.op == Op::kEqual || expr.op == Op::kNotEqual;
  const bool left_known = expr.operands[0].type == Type::kInteger;
  const bool right_known = expr.operands[1].type == Type::kInteger;
  if (equality ? left_known && right_known : left_known || right_known) {
    const Integer left = operand(expr.operands[0]);
    return left <=> operand(expr.operands[1]);
  }
  Datum left_spare;
  Datum right_spare;
  const Datum& left = held(expr.operands[0], left_spare);
  const Datum& right = held(expr.operands[1], right_spare);
  return equality ? left <=> right : ordering(left, right, expr.place);
}

bool Interpreter::is_member(const Expr& expr) {
  const Datum item = value(expr.operands[0]);
  const Expr& among = expr.operands[1];
  if (among.op == Op::kRange) {
    const Integer first = operand(among.operands[0]);
    const Integer last = operand(among.operands[1]);
    return item.is_integer() && first <= item.integer() && item.integer() <= last;
  }
  Datum spare;
  const Datum& sequence = held(among, spare);
  if (sequence.is_list()) budget_.tick(sequence.list().size());
  return contains(sequence, item, expr.place);
}

Datum Interpreter::slice(const Expr& expr) {
  const auto bound = [&](const Expr& part) {
    return is_left_out(part) ? std::nullopt : std::optional(integer(part));
  };
  const Datum sequence = value(expr.operands[0]);
  budget_.tick(length_of(sequence, expr.place));
  return slice_of(sequence, {bound(expr.operands[1]), bound(expr.operands[2]), bound(expr.operands[3])},
                  expr.place);
}

Datum Interpreter::list(const Expr& expr) {
  if (expr.op == Op::kRange) {
    Integer next = integer(expr.operands[0]);
    const Integer last = integer(expr.operands[1]);
    ListBuilder items(budget_, last - next + 1);
    for (; next <= last; ++next) items.push(next);
    return std::move(items).finish();
  }
  ListBuilder items(budget_, expr.op == Op::kList ? expr.operands.size() : 4);
  for_each_pass(expr.clauses, [&] {
    for (const Expr& item : expr.operands) items.push(value(item));
    return true;
  });
  return std::move(items).finish();
}

Datum Interpreter::call_builtin(const Expr& expr) {
  const std::size_t count = expr.operands.size();
  const bool folds =
      expr.builtin == Builtin::kSum || expr.builtin == Builtin::kAny || expr.builtin == Builtin::kAll;
  if (folds && expr.operands[0].op == Op::kComprehension) return fold_comprehension(expr);
  std::array<Datum, 3> few;
  Datum::List many(count > few.size() ? count : 0);
  const std::span<Datum> arguments = count > few.size() ? std::span(many) : std::span(few).first(count);
  for (std::size_t i = 0; i < count; ++i) arguments[i] = value(expr.operands[i]);
  return apply_builtin(expr, arguments, budget_);
}

/// `sum`, `any` and `all` build no list, and the last two stop at the entry that decides them.
Datum Interpreter::fold_comprehension(const Expr& expr) {
  const std::vector<Clause>& clauses = expr.operands[0].clauses;
  const Expr& element = expr.operands[0].operands[0];
  if (expr.builtin == Builtin::kAll) return for_each_pass(clauses, [&] { return truth(element); });
  if (expr.builtin == Builtin::kAny) return !for_each_pass(clauses, [&] { return !truth(element); });
  std::pair<const Expr&, Integer> sum{element, 0};
  for_each_pass(clauses, [this, &sum] {
    sum.second += operand(sum.first);
    return true;
  });
  return sum.second;
}

void Interpreter::assign(const Binder& binder, const Datum& assigned) {
  if (binder.parts.empty()) {
    variables[static_cast<std::size_t>(binder.slot)] = assigned;
    return;
  }
  if (assigned.is_string()) return assign(binder, as_list(assigned, binder.place));
  if (!assigned.is_list() || assigned.list().size() != binder.parts.size())
    fail_type(binder.place, assigned, fmt::format("a list of {} entries", binder.parts.size()));
  for (std::size_t i = 0; i < binder.parts.size(); ++i) assign(binder.parts[i], assigned.list()[i]);
}

bool Interpreter::for_each_pass(std::span<const Clause> clauses, const std::function<bool()>& body) {
  for (; !clauses.empty(); clauses = clauses.subspan(1)) {
    const Clause& clause = clauses.front();
    if (clause.form == Clause::Form::kFor) return loop(clauses, body);
    if (clause.form == Clause::Form::kLet)
      assign(clause.binder, value(clause.expr));
    else if (!truth(clause.expr))
      return true;
  }
  return body();
}

/// Runs the first of `clauses`, a `for`. A range is never made into a list.
bool Interpreter::loop(std::span<const Clause> clauses, const std::function<bool()>& body) {
  const Clause& clause = clauses.front();
  if (clause.expr.op == Op::kRange && clause.binder.parts.empty()) {
    Integer next = integer(clause.expr.operands[0]);
    const Integer last = integer(clause.expr.operands[1]);
    for (Datum& counter = variables[static_cast<std::size_t>(clause.binder.slot)]; next <= last; ++next) {
      budget_.tick();
      counter = next;
      if (!for_each_pass(clauses.subspan(1), body)) return false;
    }
    return true;
  }
  const Datum items = as_list(value(clause.expr), clause.expr.place);
  for (const Datum& item : items.list()) {
    budget_.tick();
    assign(clause.binder, item);
    if (!for_each_pass(clauses.subspan(1), body)) return false;
  }
  return true;
}

void Interpreter::append_terms(const Sum& sum, std::vector<Term>& terms) {
  write_terms(sum, terms, terms.size());
}

/// Overwrites `terms` from the index `count` on.
void Interpreter::write_terms(const Sum& sum, std::vector<Term>& terms, std::size_t count) {
  constexpr std::size_t kTermsPerClaim = 1 << 14;
  for (const Summand& summand : sum) {
    if (summand.clauses.empty()) {
      write_term(summand, terms, count);
      continue;
    }
    Claim claim;
    for_each_pass(summand.clauses, [&] {
      write_term(summand, terms, count);
      if (count % kTermsPerClaim == kTermsPerClaim - 1)
        budget_.resize(claim, 4.0 * sizeof(Term) * static_cast<double>(count), "the terms of a sum");
      return true;
    });
  }
  terms.resize(count);
}

void Interpreter::write_term(const Summand& summand, std::vector<Term>& terms, std::size_t& count) {
  Integer copies = summand.copies ? integer(*summand.copies) : 1;
  if (copies.is_zero()) return;
  if (copies.sign() < 0)
    fail(summand.place, fmt::format("a negative number of copies, {:.40}", copies),
         "guard the move with `if`");
  if (count == terms.size()) terms.emplace_back();
  Term& term = terms[count++];
  term.copies = std::move(copies);
  term.component.kind = static_cast<std::uint32_t>(summand.kind);
  term.component.arguments.resize(summand.arguments.size());
  for (std::size_t i = 0; i < summand.arguments.size(); ++i)
    term.component.arguments[i] = value(summand.arguments[i]);
}

}  // namespace nimber::rules
