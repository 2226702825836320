/// Clauses as native code: loops over ranges and rows, unrolled where they are short and fixed.
#include <algorithm>

#include "rules/build.hpp"
#include "rules/native/emitter.hpp"
#include "rules/native/native_code.hpp"

namespace nimber::rules {
namespace {

/// Unrolling makes at most this many copies of a body, and none once the function is this long.
constexpr Wide kMostCopies = 64;
constexpr std::size_t kMostUnrolledBytes = std::size_t{1} << 17;
/// The budget is polled between loops, so a longer loop is left to the interpreter.
constexpr std::int64_t kLongestLoop = 1 << 24;
constexpr int kShortestShared = 256;
constexpr const char* kStepsPerPoll = "100000";

/// Appends the integers that `binder` would bind to `item`, left to right. False if it would bind another
/// type, a big integer, or nothing for want of the right shape.
bool append_row(const Binder& binder, const Datum& item, std::vector<std::int64_t>& integers) {
  if (binder.parts.empty()) {
    if (!item.is_integer() || !item.integer().is_small()) return false;
    integers.push_back(item.integer().small());
    return true;
  }
  if (!item.is_list() || item.list().size() != binder.parts.size()) return false;
  for (std::size_t i = 0; i < binder.parts.size(); ++i)
    if (!append_row(binder.parts[i], item.list()[i], integers)) return false;
  return true;
}

void collect_slots(const Binder& binder, std::vector<int>& slots) {
  if (binder.parts.empty()) slots.push_back(binder.slot);
  for (const Binder& part : binder.parts) collect_slots(part, slots);
}

}  // namespace

Emitter::Emitter(Assembly& assembly, Runtime& runtime)
    : out_(assembly),
      runtime_(runtime),
      words_(assembly, false),
      lanes_(assembly, true),
      sequences_(assembly, words_, runtime),
      fuel_(assembly.slot_holding("i64", kStepsPerPoll)) {}

void Emitter::begin_rule(std::span<const Value> arguments) {
  variables_.clear();
  for (const Value& argument : arguments) variables_.emplace(static_cast<int>(variables_.size()), argument);
}

void Emitter::passes(std::span<const Clause> clauses, const Body& body, const Sum* move) {
  const Name done = out_.label();
  const auto outer = std::pair(variables_, taken_apart_);
  for (; !clauses.empty() && clauses.front().form != Clause::Form::kFor; clauses = clauses.subspan(1)) {
    const Clause& clause = clauses.front();
    if (clause.form == Clause::Form::kLet)
      bind(clause.binder, clause.expr);
    else if (!sieved_.contains(&clause))
      out_.jump_unless(condition(clause.expr), done);
  }
  if (clauses.empty())
    body();
  else
    loop(clauses, body, move);
  out_.start(done);
  std::tie(variables_, taken_apart_) = outer;
}

void Emitter::bind(const Binder& binder, const Expr& expr) {
  const bool fixed = expr.op == Op::kConstant && expr.constant.is_list();
  if (binder.parts.empty() || (!fixed && expr.op != Op::kList)) return assign(binder, any_value(expr));
  if ((fixed ? expr.constant.list().size() : expr.operands.size()) != binder.parts.size())
    throw Unsupported();
  for (std::size_t i = 0; i < binder.parts.size(); ++i)
    bind(binder.parts[i], fixed ? constant(expr.constant.list()[i]) : expr.operands[i]);
}

void Emitter::assign(const Binder& binder, const Value& assigned) {
  if (binder.parts.empty()) {
    variables_[binder.slot] = assigned;
    return;
  }
  if (assigned.form.is_integer()) throw Unsupported();
  words_.restricted(assigned.number, {std::ssize(binder.parts), std::ssize(binder.parts)});
  std::vector<int> slots;
  for (const Binder& part : binder.parts) {
    assign(part, sequences_.entry(assigned, words_.constant(std::ssize(slots))));
    slots.push_back(part.slot);
  }
  if (!assigned.form.is_string() && std::ranges::min(slots) >= 0) taken_apart_[slots] = assigned;
}

/// Writes the first of `clauses`, a `for`, around the others.
void Emitter::loop(std::span<const Clause> clauses, const Body& body, const Sum* move) {
  const Clause& clause = clauses.front();
  const Expr& source = clause.expr;
  const Body rest = [&] { passes(clauses.subspan(1), body, move); };
  if (source.op == Op::kRange && clause.binder.parts.empty()) return loop_over_range(clauses, rest, move);
  const bool fixed = source.op == Op::kConstant && source.constant.is_list();
  const auto write_copy = [&](std::size_t i) {
    taken_apart_.clear();
    bind(clause.binder, fixed ? constant(source.constant.list()[i]) : source.operands[i]);
    rest();
  };
  const bool written_out = fixed || source.op == Op::kList;
  if (written_out && unroll(fixed ? source.constant.list().size() : source.operands.size(), write_copy))
    return;
  if (loop_over_rows(clause, rest)) return;
  const auto write_pass = [&](const Value& item) {
    assign(clause.binder, item);
    rest();
  };
  // All of a comprehension is evaluated before the first pass, as its faults must be met.
  if (source.op == Op::kComprehension) return for_each_entry(any_value(source), write_pass);
  for_each_item(source, write_pass);
}

void Emitter::for_each_item(const Expr& source, const ForItem& visit) {
  if (source.op == Op::kComprehension)
    return passes(source.clauses, [&] { visit(value(source.operands[0])); });
  if (source.op == Op::kRange) {
    const Number first = number(source.operands[0]);
    return count_up(first, number(source.operands[1]), 1, [&](const Number& counter) { visit({counter}); });
  }
  if (source.op != Op::kCall || source.builtin != Builtin::kZip)
    return for_each_entry(any_value(source), visit);
  std::vector<Value> columns;
  for (const Expr& operand : source.operands) columns.push_back(value(operand));
  Number size = columns.front().number;
  for (const Value& column : columns) size = words_.minimum(size, column.number);
  count_below(size, [&](const Number& offset) {
    std::vector<Value> row;
    for (const Value& column : columns) row.push_back(sequences_.entry(column, offset));
    visit(sequences_.list_of(row));
  });
}

void Emitter::for_each_entry(const Value& sequence, const ForItem& visit) {
  count_below(sequence.number, [&](const Number& offset) { visit(sequences_.entry(sequence, offset)); });
}

void Emitter::count_below(const Number& size, const std::function<void(const Number&)>& write_pass) {
  count_up(words_.constant(0), words_.binary(Op::kSubtract, size, words_.constant(1)), 1, write_pass);
}

void Emitter::loop_over_range(std::span<const Clause> clauses, const Body& rest, const Sum* move) {
  const Clause& clause = clauses.front();
  const Expr& source = clause.expr;
  Number first = number(source.operands[0]);
  Number last = number(source.operands[1]);
  if (&clause == share_.loop && last.bounds.most - first.bounds.least >= kShortestShared)
    std::tie(first, last) = share_of(first, last);
  const auto write_pass = [&](const Number& counter) {
    variables_[clause.binder.slot] = {counter};
    rest();
  };
  const auto write_copy = [&](std::size_t i) {
    write_pass(words_.constant(static_cast<std::int64_t>(first.bounds.least + i)));
  };
  if (first.bounds.is_exact() && last.bounds.is_exact() &&
      unroll(last.bounds.least - first.bounds.least + 1, write_copy))
    return;
  if (!attempt([&] { sieve(clauses, first, last, rest, move); })) count_up(first, last, 1, write_pass);
}

std::pair<Number, Number> Emitter::share_of(const Number& first, const Number& last) {
  has_shared_ = true;
  const Number one = words_.constant(1);
  const Number span = words_.binary(Op::kAdd, words_.binary(Op::kSubtract, last, first), one);
  const Number length = words_.maximum(span, words_.constant(0));
  const auto after = [&](const Number& parts) {
    const Number scaled = words_.binary(Op::kMultiply, length, parts);
    return words_.binary(Op::kAdd, first, words_.binary(Op::kDivide, scaled, words_.constant(kWholeShare)));
  };
  Number own_first = after(share_.from);
  Number own_last = words_.binary(Op::kSubtract, after(share_.to), one);
  // Neither passes `last`, unless the range is empty.
  own_first.bounds.most = std::max(first.bounds.most, last.bounds.most);
  own_last.bounds.most = std::max(first.bounds.most - 1, last.bounds.most);
  return {own_first, own_last};
}

bool Emitter::unroll(Wide count, const std::function<void(std::size_t)>& write_pass) {
  if (count <= 0) return true;
  if (count > kMostCopies / copies_) return false;
  return attempt([&] {
    copies_ *= count;
    for (std::size_t i = 0; i < count; ++i) {
      if (out_.mark() > kMostUnrolledBytes) throw Unsupported();
      write_pass(i);
    }
    copies_ /= count;
  });
}

/// The counter runs from `first` in steps of `step` for as long as it is at most `last`. A loop
/// is `paid` if it only redoes the steps of the loop around it.
void Emitter::count_up(const Number& first, const Number& last, int step,
                       const std::function<void(const Number&)>& write_pass, bool paid) {
  const Interval allowed{.most = Interval().most - step};
  const Number end = words_.restricted(last, allowed);
  const Name again = out_.label();
  const Name done = out_.label();
  out_.jump_unless(words_.compare(Op::kLessEqual, first, end), done);
  if (!paid) spend(words_.restricted(words_.binary(Op::kSubtract, end, first), {.most = kLongestLoop}).name);
  const Assembly::Slot counter = out_.slot_holding("i64", first.name);
  out_.start(again);
  write_pass({out_.load(counter), {first.bounds.least, std::max(first.bounds.least, end.bounds.most)}});
  const Name next = out_.update(counter, "add nsw", std::to_string(step));
  out_.jump_unless(out_.value("icmp sle i64 {}, {}", next, end.name), done);
  out_.jump(again);
  out_.start(done);
}

void Emitter::spend(const Name& steps) {
  const Name left = out_.update(fuel_, "sub", out_.value("add i64 {}, 1", steps));
  out_.rarely_unless(out_.value("icmp sgt i64 {}, 0", left), [&] {
    out_.store(fuel_, kStepsPerPoll);
    const Name spent =
        out_.value("call i64 {}(ptr {}) cold", address_of(reinterpret_cast<void*>(Runtime::is_spent)),
                   address_of(&runtime_));
    out_.expect(out_.value("icmp eq i64 {}, 0", spent));
  });
}

/// Loops over a constant list, or over one of a constant list of lists, as a stretch of one array of
/// integers. Returns false, having written nothing, for any other source.
bool Emitter::loop_over_rows(const Clause& clause, const Body& rest) {
  const bool picks = clause.expr.op == Op::kIndex;
  const Expr& source = picks ? clause.expr.operands[0] : clause.expr;
  if (source.op != Op::kConstant || !source.constant.is_list()) return false;
  std::vector<std::int64_t> entries;
  std::vector<std::int64_t> starts{0};
  const auto add_row = [&](const Datum& item) { return append_row(clause.binder, item, entries); };
  for (const Datum& list : picks ? std::span(source.constant.list()) : std::span(&source.constant, 1)) {
    if (!list.is_list() || !std::ranges::all_of(list.list(), add_row)) return false;
    starts.push_back(std::ssize(entries));
  }
  if (entries.empty()) return false;
  const auto [least, most] = std::ranges::minmax(entries);
  const Interval bounds{least, most};
  Number first = words_.constant(0);
  Number end = words_.constant(std::ssize(entries));
  if (picks) {
    const Number index = words_.restricted(number(clause.expr.operands[1]), {0, std::ssize(starts) - 2});
    const Name start =
        out_.entry("i64", address_of(runtime_.arrays.emplace_back(std::move(starts)).data()), index.name)
            .address;
    first = {out_.load(out_.entry("i64", start, "0")), {0, end.bounds.most}};
    end = {out_.load(out_.entry("i64", start, "1")), first.bounds};
  }
  std::vector<int> slots;
  collect_slots(clause.binder, slots);
  const Name rows = address_of(runtime_.arrays.emplace_back(std::move(entries)).data());
  count_up(first, words_.binary(Op::kSubtract, end, words_.constant(1)), static_cast<int>(slots.size()),
           [&](const Number& offset) {
             const Name row = out_.entry("i64", rows, offset.name).address;
             for (std::size_t i = 0; i < slots.size(); ++i)
               variables_[slots[i]] = {{out_.load(out_.entry("i64", row, std::to_string(i))), bounds}};
             rest();
           });
  return true;
}

}  // namespace nimber::rules
