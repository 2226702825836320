/// Writes native code for expressions and clauses.
///
/// Expressions are in emit_expression.cpp, calls of built-ins in emit_builtin.cpp, clauses in
/// emit_clauses.cpp, and vector code in emit_sieve.cpp.
#pragma once

#include <functional>
#include <map>
#include <set>
#include <span>
#include <utility>
#include <vector>

#include "rules/native/sequences.hpp"

namespace nimber::rules {

class Emitter {
 public:
  /// Writes the code of one pass. It may be called several times, for copies of an unrolled loop.
  using Body = std::function<void()>;

  Emitter(Assembly& assembly, Runtime& runtime);

  Arithmetic& words() { return words_; }
  Sequences& sequences() { return sequences_; }
  /// Forgets every variable but these, which take the first slots.
  void begin_rule(std::span<const Value> arguments);

  /// These three ask the interpreter for what has no instructions of its own.
  Number number(const Expr& expr);
  Name condition(const Expr& expr);
  Value any_value(const Expr& expr);

  /// Writes `body` under `clauses`. If `move` is given, a pass may be left out where it would give the same
  /// options as an earlier one.
  void passes(std::span<const Clause> clauses, const Body& body, const Sum* move = nullptr);
  /// If `loop` is over a range that may be long, it will run only from `from` to `to` parts of kWholeShare.
  void share(const Clause& loop, const Number& from, const Number& to) { share_ = {&loop, from, to}; }
  bool has_shared_a_loop() const { return has_shared_; }

 private:
  using ForItem = std::function<void(const Value&)>;
  using Write = std::function<Value()>;

  Arithmetic& math() { return in_lanes_ ? lanes_ : words_; }
  /// Runs `write`, and returns false, having unwritten it, if it throws `Unsupported`.
  bool attempt(const std::function<void()>& write);

  /// Asks the interpreter only for what is known to be an integer.
  Value value(const Expr& expr);
  Value native_value(const Expr& expr);
  Value leaf(const Expr& expr);
  Value add_or_multiply(const Expr& expr);
  Value indexed(const Expr& expr);
  Value sliced(const Expr& expr);
  Value list(const Expr& expr);
  Value either(const Name& test, const Write& if_true, const Write& if_false);
  Name native_condition(const Expr& expr);
  Name comparison(Op op, const Value& left, const Value& right);
  Name equality(const Expr& left, const Expr& right);
  Name membership(const Expr& item, const Expr& among);
  Value interpreted(const Expr& expr, Form form, bool as_truth = false);
  std::vector<int> slots_used_by(const Expr& expr) const;

  Value builtin(const Expr& call);
  Number of_one_integer(const Expr& call);
  Number of_several_integers(const Expr& call);
  Number combined(Builtin builtin, const Number& left, const Number& right);
  Number folded(const Expr& call);
  Value put(const Expr& call);
  Value sorted(const Expr& call);

  void bind(const Binder& binder, const Expr& expr);
  void assign(const Binder& binder, const Value& assigned);
  void loop(std::span<const Clause> clauses, const Body& body, const Sum* move);
  void loop_over_range(std::span<const Clause> clauses, const Body& rest, const Sum* move);
  std::pair<Number, Number> share_of(const Number& first, const Number& last);
  bool loop_over_rows(const Clause& clause, const Body& rest);
  /// The entries of a comprehension, a range or a `zip` are never stored.
  void for_each_item(const Expr& source, const ForItem& visit);
  void for_each_entry(const Value& sequence, const ForItem& visit);
  void count_below(const Number& size, const std::function<void(const Number&)>& write_pass);
  bool unroll(Wide count, const std::function<void(std::size_t)>& write_pass);
  void count_up(const Number& first, const Number& last, int step,
                const std::function<void(const Number&)>& write_pass, bool paid = false);
  void spend(const Name& steps);

  void sieve(std::span<const Clause> clauses, const Number& first, const Number& last, const Body& rest,
             const Sum* move);
  Name lanes_that_matter(std::span<const Clause> clauses, const Number& start, const Number& last,
                         const Sum* move);
  Name repeats_earlier_move(const Sum& move);
  void append_lanes(const Name& kept, const Number& start, const Assembly::Slot& counters,
                    const Assembly::Slot& count);

  Assembly& out_;
  Runtime& runtime_;
  Arithmetic words_;
  Arithmetic lanes_;
  Sequences sequences_;
  bool in_lanes_ = false;
  std::map<int, Value> variables_;  // By slot.
  /// The lists that `(u,v)` has taken apart, by the slots of its names, so that `(u,v)` makes no new one.
  std::map<std::vector<int>, Value> taken_apart_;
  std::set<const Clause*> sieved_;  // Filters that vector code has applied already.
  Wide copies_ = 1;                 // Of the code being written, made by unrolling.
  Assembly::Slot fuel_;             // Steps until the budget is next polled.
  struct {
    const Clause* loop = nullptr;
    Number from;
    Number to;
  } share_;
  bool has_shared_ = false;
};

/// Throws `Unsupported` for a sequence.
const Number& integer_in(const Value& value);

}  // namespace nimber::rules
