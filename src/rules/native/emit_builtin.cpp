/// Calls of built-ins as native code.
#include <algorithm>
#include <utility>

#include "rules/build.hpp"
#include "rules/builtins.hpp"
#include "rules/native/emitter.hpp"

namespace nimber::rules {
namespace {

bool is_call_of(const Expr& expr, Builtin builtin) { return expr.op == Op::kCall && expr.builtin == builtin; }

bool calls_for_factors(const Expr& expr) {
  return is_call_of(expr, Builtin::kFactors) || is_call_of(expr, Builtin::kDivisors);
}

}  // namespace

Value Emitter::builtin(const Expr& call) {
  const Expr& first = call.operands[0];
  if (in_lanes_ && call.builtin != Builtin::kAbs && call.builtin != Builtin::kBitlen &&
      call.builtin != Builtin::kPopcount && call.operands.size() == 1)
    throw Unsupported();
  if (calls_for_factors(call)) return sequences_.factored(call.builtin, number(first));
  if (info_of(call.builtin).first_argument == Type::kInteger) return {of_one_integer(call)};
  // Factoring is slow, and a callback remembers what it found for each integer.
  if (call.type == Type::kInteger && any_part(call, calls_for_factors) && slots_used_by(call).size() == 1)
    throw Unsupported();
  switch (call.builtin) {
    case Builtin::kHash:
      return {sequences_.hash(value(first))};
    case Builtin::kPut:
      return put(call);
    case Builtin::kSort:
    case Builtin::kUnique:
      return sorted(call);
    case Builtin::kZip:
      return list(call);
    case Builtin::kProduct:
      throw Unsupported();
    default:
      return {call.operands.size() > 1 ? of_several_integers(call) : folded(call)};
  }
}

/// A rarer built-in goes to a callback of the operand's value, by which that remembers it.
Number Emitter::of_one_integer(const Expr& call) {
  const Number operand = number(call.operands[0]);
  if (call.builtin == Builtin::kAbs) return math().magnitude(operand);
  if (call.builtin == Builtin::kBitlen) return math().bit_length(operand);
  if (call.builtin == Builtin::kPopcount) return math().popcount(operand);
  if (call.builtin == Builtin::kIsqrt) return words_.square_root(operand);
  const auto outer = std::exchange(variables_, {{0, Value{operand}}});
  Number result = interpreted(rules::call(call.builtin, operands_of(variable(0, "operand"))), {}).number;
  variables_ = outer;
  return result;
}

Number Emitter::of_several_integers(const Expr& call) {
  Number result = integer_in(value(call.operands[0]));
  for (const Expr& operand : std::span(call.operands).subspan(1))
    result = combined(call.builtin, result, integer_in(value(operand)));
  return result;
}

/// One step of `min`, `max`, `gcd`, `nim_sum` or `sum`.
Number Emitter::combined(Builtin builtin, const Number& left, const Number& right) {
  if (builtin == Builtin::kMin) return math().minimum(left, right);
  if (builtin == Builtin::kMax) return math().maximum(left, right);
  if (builtin != Builtin::kGcd)
    return math().binary(builtin == Builtin::kNimSum ? Op::kBitXor : Op::kAdd, left, right);
  if (in_lanes_) throw Unsupported();
  const Number first = words_.magnitude(left);
  const Number second = words_.magnitude(right);
  return {out_.value("call i64 {}(i64 {}, i64 {})", address_of(reinterpret_cast<void*>(Runtime::gcd_of)),
                     first.name, second.name),
          {0, std::max(first.bounds.most, second.bounds.most)}};
}

/// A built-in that makes one integer of a sequence.
Number Emitter::folded(const Expr& call) {
  const Builtin fold = call.builtin;
  const Expr& source = call.operands[0];
  if (fold == Builtin::kLen && source.op != Op::kComprehension) {
    const Value sequence = value(source);
    if (sequence.form.is_integer()) throw Unsupported();
    return sequence.number;
  }
  const bool decides = fold == Builtin::kAny || fold == Builtin::kAll;
  const bool extreme = fold == Builtin::kMin || fold == Builtin::kMax;
  const Wide start = !extreme                ? Wide{fold == Builtin::kAny}
                     : fold == Builtin::kMin ? Interval().most
                                             : Interval().least;
  const Name initial = std::to_string(static_cast<std::int64_t>(start));
  const Assembly::Slot total = out_.slot_holding("i64", initial);
  const Name decided = out_.label();
  const auto decide_by = [&](const Name& truth) {
    out_.jump_unless(fold == Builtin::kAll ? truth : words_.negation(truth), decided);
  };
  if (decides && source.op == Op::kComprehension) {
    passes(source.clauses, [&] { decide_by(condition(source.operands[0])); });
  } else {
    for_each_item(source, [&](const Value& item) {
      if (decides) return decide_by(words_.is_true(item.number));
      const Number entry = fold == Builtin::kLen ? words_.constant(1) : integer_in(item);
      out_.store(total, combined(fold, {out_.load(total), {}}, entry).name);
    });
  }
  if (decides) out_.update(total, "xor", "1");
  out_.start(decided);
  Number result{out_.load(total), decides ? Interval{0, 1} : Interval{}};
  // The list may have been empty, which is a fault.
  if (extreme) out_.expect(out_.value("icmp ne i64 {}, {}", result.name, initial));
  return result;
}

/// The result of an inner `put` is seen by no one else, and so needs no copy.
Value Emitter::put(const Expr& call) {
  const Expr& index = call.operands[1];
  const Value sequence = value(call.operands[0]);
  const Number place = number(index);
  const Number offset =
      sequences_.offset_in(sequence, place, index.op == Op::kConstant && place.bounds.most < 0);
  const Value item = value(call.operands[2]);
  return sequences_.with_entry(
      is_call_of(call.operands[0], Builtin::kPut) ? sequence : sequences_.copied(sequence), offset, item);
}

Value Emitter::sorted(const Expr& call) {
  Value sequence = value(call.operands[0]);
  if (sequence.form.is_string()) {
    Sequences::Builder characters = sequences_.begin_list();
    for_each_entry(sequence, [&](const Value& item) { sequences_.push(characters, item); });
    sequence = sequences_.finish(characters);
  }
  return sequences_.sorted(sequence, call.builtin == Builtin::kUnique);
}

}  // namespace nimber::rules
