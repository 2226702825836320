/// Expressions as native code. What has no instructions of its own goes to the interpreter.
#include <algorithm>

#include "rules/build.hpp"
#include "rules/native/emitter.hpp"
#include "rules/sequence.hpp"

namespace nimber::rules {
namespace {

constexpr std::size_t kMostAlternatives = 16;

/// The entries of a short list that is written out.
std::optional<std::vector<Expr>> entries_of(const Expr& expr) {
  if (expr.op == Op::kList) return expr.operands;
  if (expr.op != Op::kConstant || !expr.constant.is_list() || expr.constant.list().size() > kMostAlternatives)
    return std::nullopt;
  std::vector<Expr> entries;
  for (const Datum& item : expr.constant.list()) entries.push_back(constant(item));
  return entries;
}

bool is_condition(Op op) { return op == Op::kNot || (op >= Op::kEqual && op <= Op::kIn); }

bool lists_characters(const Expr& expr) {
  return expr.op == Op::kConstant && expr.constant.is_list() &&
         std::ranges::all_of(expr.constant.list(),
                             [](const Datum& item) { return item.is_string() && item.string().size() == 1; });
}

/// The likeliest form of what the interpreter will yield.
Form likely_form(const Expr& expr) {
  if (expr.type != Type::kSequence) return {};
  const bool has_rows =
      expr.op == Op::kCall && (expr.builtin == Builtin::kZip || expr.builtin == Builtin::kProduct);
  return {.lists = has_rows ? 2 : 1};
}

}  // namespace

const Number& integer_in(const Value& value) {
  if (!value.form.is_integer()) throw Unsupported();
  return value.number;
}

bool Emitter::attempt(const std::function<void()>& write) {
  const std::size_t mark = out_.mark();
  const auto before = std::tuple(in_lanes_, copies_, sieved_, variables_, taken_apart_);
  try {
    write();
    return true;
  } catch (const Unsupported&) {
    out_.rewind(mark);
    std::tie(in_lanes_, copies_, sieved_, variables_, taken_apart_) = before;
    return false;
  }
}

Value Emitter::any_value(const Expr& expr) {
  if (in_lanes_ || expr.op <= Op::kVariable) return native_value(expr);
  Value result;
  return attempt([&] { result = native_value(expr); }) ? result : interpreted(expr, likely_form(expr));
}

Value Emitter::value(const Expr& expr) {
  return expr.type == Type::kInteger ? any_value(expr) : native_value(expr);
}

Number Emitter::number(const Expr& expr) { return integer_in(any_value(expr)); }

Name Emitter::condition(const Expr& expr) {
  if (in_lanes_) return native_condition(expr);
  Name result;
  return attempt([&] { result = native_condition(expr); })
             ? result
             : words_.is_true(interpreted(expr, {}, true).number);
}

Value Emitter::native_value(const Expr& expr) {
  const std::vector<Expr>& operands = expr.operands;
  if (in_lanes_ && expr.type == Type::kSequence) throw Unsupported();
  if (is_condition(expr.op)) return {math().from_condition(condition(expr))};
  switch (expr.op) {
    case Op::kConstant:
    case Op::kVariable:
      return leaf(expr);
    case Op::kNegate:
    case Op::kInvert:
      return {math().binary(Op::kSubtract, math().constant(expr.op == Op::kNegate ? 0 : -1),
                            number(operands[0]))};
    case Op::kAdd:
    case Op::kMultiply:
      return add_or_multiply(expr);
    case Op::kAnd:
    case Op::kOr: {
      const Value first = value(operands[0]);
      const Name goes_on =
          math().compare(expr.op == Op::kAnd ? Op::kNotEqual : Op::kEqual, first.number, math().constant(0));
      return either(goes_on, [&] { return value(operands[1]); }, [&] { return Value(first); });
    }
    case Op::kChoose:
      return either(
          condition(operands[0]), [&] { return value(operands[1]); }, [&] { return value(operands[2]); });
    case Op::kIndex:
    case Op::kIndexBack:
      return indexed(expr);
    case Op::kSlice:
      return sliced(expr);
    case Op::kRange:
    case Op::kList:
    case Op::kComprehension:
      return list(expr);
    case Op::kCall:
      return builtin(expr);
    default: {
      const Number left = number(operands[0]);
      return {math().binary(expr.op, left, number(operands[1]))};
    }
  }
}

/// Lanes hold integers alone, so every operation on a sequence ends here in `Unsupported`.
Value Emitter::leaf(const Expr& expr) {
  if (expr.op == Op::kVariable) {
    const Value& held = variables_.at(expr.slot);
    return in_lanes_ ? Value{lanes_.adopt(integer_in(held))} : held;
  }
  if (!expr.constant.is_integer()) return sequences_.constant(expr.constant);
  if (!expr.constant.integer().is_small()) throw Unsupported();
  return {math().constant(expr.constant.integer().small())};
}

Value Emitter::add_or_multiply(const Expr& expr) {
  const Value left = value(expr.operands[0]);
  const Value right = value(expr.operands[1]);
  if (left.form.is_integer() && right.form.is_integer())
    return {math().binary(expr.op, left.number, right.number)};
  if (expr.op == Op::kAdd) return sequences_.joined(left, right);
  return left.form.is_integer() ? sequences_.repeated(right, left.number)
                                : sequences_.repeated(left, integer_in(right));
}

/// `index_lists` has made a list of each constant string, which suits the interpreter alone.
Value Emitter::indexed(const Expr& expr) {
  const Expr& source = expr.operands[0];
  const Value sequence =
      lists_characters(source) ? value(constant(string_from(source.constant.list()))) : value(source);
  return sequences_.entry(
      sequence, sequences_.offset_in(sequence, number(expr.operands[1]), expr.op == Op::kIndexBack));
}

Value Emitter::sliced(const Expr& expr) {
  const auto bound = [&](std::size_t index) {
    return is_left_out(expr.operands[index]) ? std::nullopt : std::optional(number(expr.operands[index]));
  };
  const Value sequence = value(expr.operands[0]);
  const std::optional<Number> start = bound(1);
  const std::optional<Number> stop = bound(2);
  const std::optional<Number> step = bound(3);
  if (!step) return sequences_.slice(sequence, start, stop);
  if (!start && !stop && step->bounds.within({-1, -1})) return sequences_.reversed(sequence);
  return interpreted(expr, sequence.form);
}

Value Emitter::list(const Expr& expr) {
  if (expr.op != Op::kList || expr.operands.empty()) {
    Sequences::Builder builder = sequences_.begin_list();
    if (expr.op != Op::kList) for_each_item(expr, [&](const Value& item) { sequences_.push(builder, item); });
    return sequences_.finish(builder);
  }
  std::vector<int> slots;
  for (const Expr& operand : expr.operands) slots.push_back(operand.op == Op::kVariable ? operand.slot : -1);
  if (const auto whole = taken_apart_.find(slots); whole != taken_apart_.end()) return whole->second;
  std::vector<Value> items;
  for (const Expr& operand : expr.operands) items.push_back(value(operand));
  return sequences_.list_of(items);
}

/// Evaluates only the side that `test` picks; lanes, which cannot fail, evaluate both.
Value Emitter::either(const Name& test, const Write& if_true, const Write& if_false) {
  if (in_lanes_) return {lanes_.select(test, if_true().number, if_false().number)};
  const Assembly::Slot result = out_.slot("i64");
  const Assembly::Slot data = out_.slot("ptr");
  const auto write_side = [&](const Write& write) {
    Value side = write();
    out_.store(result, side.number.name);
    if (!side.form.is_integer()) out_.store(data, side.data);
    return side;
  };
  const Name otherwise = out_.label();
  const Name done = out_.label();
  out_.jump_unless(test, otherwise);
  const Value first = write_side(if_true);
  out_.jump(done);
  out_.start(otherwise);
  const Value second = write_side(if_false);
  out_.start(done);
  const Form form = Sequences::common_form(first, second);
  return {{out_.load(result), hull(first.number.bounds, second.number.bounds)},
          form,
          form.is_integer() ? "" : out_.load(data)};
}

Name Emitter::native_condition(const Expr& expr) {
  const std::vector<Expr>& operands = expr.operands;
  if (expr.op == Op::kNot) return math().negation(condition(operands[0]));
  if (expr.op == Op::kEqual) return equality(operands[0], operands[1]);
  if (expr.op == Op::kNotEqual) return math().negation(equality(operands[0], operands[1]));
  if (expr.op == Op::kIn) return membership(operands[0], operands[1]);
  if (expr.op == Op::kAnd || expr.op == Op::kOr) {
    const Name first = condition(operands[0]);
    const auto second = [&] { return Value{math().from_condition(condition(operands[1]))}; };
    const auto decided = [&] { return Value{math().from_condition(first)}; };
    return math().is_true(
        (expr.op == Op::kAnd ? either(first, second, decided) : either(first, decided, second)).number);
  }
  if (!is_condition(expr.op)) return math().is_true(native_value(expr).number);
  const Value left = value(operands[0]);
  return comparison(expr.op, left, value(operands[1]));
}

Name Emitter::comparison(Op op, const Value& left, const Value& right) {
  return left.form.is_integer() ? math().compare(op, left.number, integer_in(right))
                                : sequences_.compare(op, left, right);
}

Name Emitter::equality(const Expr& left, const Expr& right) {
  const auto lefts = entries_of(left);
  const auto rights = entries_of(right);
  if (!lefts || !rights || lefts->empty() || lefts->size() != rights->size()) {
    const Value first = value(left);
    return comparison(Op::kEqual, first, value(right));
  }
  Name equal = equality(lefts->front(), rights->front());
  for (std::size_t i = 1; i < lefts->size(); ++i)
    equal = math().logic("and", equal, equality((*lefts)[i], (*rights)[i]));
  return equal;
}

Name Emitter::membership(const Expr& item, const Expr& among) {
  if (among.op == Op::kRange) {
    const Number sought = integer_in(value(item));
    return math().logic("and", math().compare(Op::kLessEqual, number(among.operands[0]), sought),
                        math().compare(Op::kLessEqual, sought, number(among.operands[1])));
  }
  if (const auto entries = entries_of(among); entries && !entries->empty()) {
    Name found = "zeroinitializer";
    for (const Expr& entry : *entries) found = math().logic("or", found, equality(item, entry));
    return found;
  }
  const Value sought = value(item);
  const Value sequence = value(among);
  if (sequence.form.is_string()) return sequences_.has_substring(sequence, sought);
  const Assembly::Slot found = out_.slot_holding("i1", "true");
  const Name decided = out_.label();
  for_each_entry(sequence, [&](const Value& entry) {
    out_.jump_unless(comparison(Op::kNotEqual, sought, entry), decided);
  });
  out_.store(found, "false");
  out_.start(decided);
  return out_.load(found);
}

std::vector<int> Emitter::slots_used_by(const Expr& expr) const {
  std::vector<int> slots;
  for (const auto& [slot, held] : variables_)
    if (uses_variable(expr, slot)) slots.push_back(slot);
  return slots;
}

Value Emitter::interpreted(const Expr& expr, Form form, bool as_truth) {
  const std::vector<int> slots = slots_used_by(expr);
  std::vector<Value> inputs;
  for (const int slot : slots) inputs.push_back(variables_.at(slot));
  const Callback& callback = runtime_.callbacks.emplace_back(expr, as_truth, slots, runtime_);
  const auto ask = [&] {
    call_member<&Callback::run>(out_, &callback, "ptr " + sequences_.stored(inputs));
    return sequences_.loaded(address_of(&callback.result), form);
  };
  if (inputs.size() != 1 || !inputs[0].form.is_integer() || !form.is_integer()) return ask();
  const Name& input = inputs[0].number.name;
  const Assembly::Slot result = out_.slot("i64");
  const Name unknown = out_.label();
  const Name done = out_.label();
  const Name size = out_.load({address_of(&callback.remembered_size), "i64"});
  out_.expect(out_.value("icmp ult i64 {}, {}", input, size), unknown);
  const Name memory = out_.load({address_of(static_cast<const void*>(&callback.remembered)), "ptr"});
  const Name remembered = out_.load(out_.entry("i64", memory, input));
  out_.expect(out_.value("icmp ne i64 {}, 0", remembered), unknown);
  out_.store(result, out_.value("sub i64 {}, 1", remembered));
  out_.jump(done);
  out_.start(unknown);
  out_.store(result, ask().number.name);
  out_.start(done);
  return {{out_.load(result), {}}};
}

}  // namespace nimber::rules
