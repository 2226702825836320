/// Writes operations on lists and strings, each of which native code holds as an address and a length.
///
/// A slice or a character points into its sequence. Whatever else makes a sequence has a `Workspace`.
/// Operands of the wrong forms are `Unsupported`.
#pragma once

#include <optional>
#include <span>

#include "rules/native/arithmetic.hpp"
#include "rules/native/runtime.hpp"

namespace nimber::rules {

/// An integer, a string or a list.
struct Value {
  Number number;  ///< The integer, or the length.
  Form form;
  Name data;
  Name pooled;       ///< Its number in the pool, where that is at hand.
  Interval entries;  ///< Bounds on the integers that it holds.
};

class Sequences {
 public:
  Sequences(Assembly& assembly, Arithmetic& words, Runtime& runtime)
      : out_(assembly), words_(words), runtime_(runtime) {}

  Value constant(const Datum& datum);
  /// The `Flat` at `address`, having handed over unless it has the form.
  Value loaded(const Name& address, Form form);
  /// The address of an array of `Flat`s that hold `values`.
  Name stored(std::span<const Value> values);
  /// The form that both have; an empty list has that of any list.
  static Form common_form(const Value& left, const Value& right);

  /// `index`, having handed over unless it lies within the sequence. Under `from_end` it is negative.
  Number offset_in(const Value& sequence, const Number& index, bool from_end);
  Value entry(const Value& sequence, const Number& offset);
  Value slice(const Value& sequence, const std::optional<Number>& start, const std::optional<Number>& stop);

  Value list_of(std::span<const Value> items);
  Value joined(const Value& left, const Value& right);
  Value repeated(const Value& sequence, const Number& times);
  Value reversed(const Value& sequence);
  Value copied(const Value& sequence);
  /// Changes the sequence in place.
  Value with_entry(Value sequence, const Number& offset, const Value& item);
  Value sorted(const Value& list, bool unique);
  /// `builtin` is kFactors or kDivisors.
  Value factored(Builtin builtin, const Number& number);

  /// A list that grows by one entry at a time.
  struct Builder {
    Workspace* workspace;
    Assembly::Slot size;
    std::optional<Value> sample;  ///< Of its entries.
  };
  Builder begin_list();
  void push(Builder& list, const Value& item);
  Value finish(const Builder& list);

  /// `op` is from Op::kEqual to Op::kGreaterEqual. Either both are sequences or neither is.
  Name compare(Op op, const Value& left, const Value& right);
  Name has_substring(const Value& text, const Value& part);
  Number hash(const Value& value);

 private:
  Workspace* new_workspace();
  /// What an operation has left in its workspace.
  Value result_in(const Workspace* workspace, Form form, const Number& size);
  /// The address and size of its array, as arguments.
  Name array_of(const Value& sequence);
  Name flat_pair(const Value& left, const Value& right);
  Assembly::Slot slot_at(const Value& sequence, const Name& offset);
  /// What stands for `item` in a list.
  Name word_for(const Value& item);

  Assembly& out_;
  Arithmetic& words_;
  Runtime& runtime_;
};

}  // namespace nimber::rules
