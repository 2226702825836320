#include "rules/native/sequences.hpp"

#include <algorithm>
#include <array>
#include <cstddef>

namespace nimber::rules {
namespace {

/// No memory holds a longer sequence.
constexpr Interval kLengths{0, Wide{1} << 48};
constexpr Interval kOneCharacter{1, 1};

void require_form(bool holds) {
  if (!holds) throw Unsupported();
}

bool is_empty_list(const Value& value) { return value.form.lists > 0 && value.number.bounds.most == 0; }

bool is_character(const Value& value) {
  return value.form.is_string() && value.number.bounds.within(kOneCharacter);
}

int tag_number(Flat::Tag tag) { return static_cast<int>(tag); }

}  // namespace

Value Sequences::constant(const Datum& datum) {
  const std::int64_t number = runtime_.pool.number_of(datum);
  const Flat& flat = runtime_.pool[number];
  const std::optional<Form> form = runtime_.pool.form_of(flat);
  if (!form) throw Unsupported();
  Value value{words_.constant(flat.size), *form, address_of(flat.data), std::to_string(number)};
  if (flat.tag == Flat::Tag::kIntegers && flat.size > 0) {
    const auto [least, most] = std::ranges::minmax(flat.words());
    value.entries = {least, most};
  }
  return value;
}

Value Sequences::loaded(const Name& address, Form form) {
  const Name tag = out_.load(out_.field("i8", address, offsetof(Flat, tag)));
  const Name size = out_.load(out_.field("i64", address, offsetof(Flat, size)));
  Name fits = out_.value("icmp eq i8 {}, {}", tag, tag_number(form.tag()));
  if (form.tag() == Flat::Tag::kNested) {
    const Name is_plain = out_.value("icmp eq i8 {}, {}", tag, tag_number(Flat::Tag::kIntegers));
    fits = words_.logic("or", fits, words_.logic("and", is_plain, out_.value("icmp eq i64 {}, 0", size)));
  }
  out_.expect(fits);
  if (form.is_integer()) return {{size, {}}};
  return {{size, kLengths}, form, out_.load(out_.field("ptr", address, offsetof(Flat, data)))};
}

Name Sequences::stored(std::span<const Value> values) {
  Name array =
      out_.slot(fmt::format("[{} x i64]", sizeof(Flat) / sizeof(std::int64_t)), values.size()).address;
  for (std::size_t i = 0; i < values.size(); ++i) {
    const Value& value = values[i];
    const std::size_t offset = i * sizeof(Flat);
    Name tag = std::to_string(tag_number(value.form.tag()));
    if (value.form.tag() == Flat::Tag::kNested)
      tag = out_.value("select i1 {}, i8 {}, i8 {}", words_.is_true(value.number), tag,
                       tag_number(Flat::Tag::kIntegers));
    out_.store(out_.field("i8", array, offset + offsetof(Flat, tag)), tag);
    out_.store(out_.field("i64", array, offset + offsetof(Flat, size)), value.number.name);
    out_.store(out_.field("ptr", array, offset + offsetof(Flat, data)),
               value.form.is_integer() ? "null" : value.data);
  }
  return array;
}

Form Sequences::common_form(const Value& left, const Value& right) {
  if (is_empty_list(left) && right.form.lists > 0) return right.form;
  require_form(left.form == right.form || (is_empty_list(right) && left.form.lists > 0));
  return left.form;
}

Number Sequences::offset_in(const Value& sequence, const Number& index, bool from_end) {
  require_form(!sequence.form.is_integer());
  Number offset = from_end ? words_.binary(Op::kAdd, index, sequence.number) : index;
  if (!offset.bounds.within({0, sequence.number.bounds.least - 1}))
    out_.expect(out_.value("icmp ult i64 {}, {}", offset.name, sequence.number.name));
  return offset;
}

Assembly::Slot Sequences::slot_at(const Value& sequence, const Name& offset) {
  require_form(!sequence.form.is_integer());
  return out_.entry(sequence.form.is_string() ? "i8" : "i64", sequence.data, offset);
}

Value Sequences::entry(const Value& sequence, const Number& offset) {
  const Assembly::Slot slot = slot_at(sequence, offset.name);
  if (sequence.form.is_string()) return {words_.constant(1), sequence.form, slot.address};
  const Name word = out_.load(slot);
  if (sequence.form.entry().is_integer()) return {{word, sequence.entries}};
  const Name first = out_.load({address_of(static_cast<const void*>(runtime_.pool.entries())), "ptr"});
  Value item =
      loaded(out_.entry(fmt::format("[{} x i8]", sizeof(Flat)), first, word).address, sequence.form.entry());
  item.pooled = word;
  return item;
}

Value Sequences::slice(const Value& sequence, const std::optional<Number>& start,
                       const std::optional<Number>& stop) {
  const Number zero = words_.constant(0);
  const Number& size = sequence.number;
  const auto clipped = [&](Number bound) {
    if (bound.bounds.least < 0)
      bound =
          words_.select(words_.compare(Op::kLess, bound, zero), words_.binary(Op::kAdd, bound, size), bound);
    return words_.minimum(words_.maximum(bound, zero), size);
  };
  const Number first = start ? clipped(*start) : zero;
  const Number length =
      words_.maximum(words_.binary(Op::kSubtract, stop ? clipped(*stop) : size, first), zero);
  return {length, sequence.form, slot_at(sequence, first.name).address, {}, sequence.entries};
}

Name Sequences::word_for(const Value& item) {
  if (item.form.is_integer()) return item.number.name;
  if (!item.pooled.empty()) return item.pooled;
  return call_member<&Workspace::number_of>(out_, new_workspace(), "ptr " + stored({&item, 1}));
}

/// A list that is written out lives on the stack, where LLVM may dissolve it.
Value Sequences::list_of(std::span<const Value> items) {
  Value list{words_.constant(std::ssize(items)), {}, out_.slot("i64", items.size()).address};
  const Value* sample = &items.front();
  for (std::size_t i = 0; i < items.size(); ++i) {
    list.form = common_form(*sample, items[i]).listed();
    if (is_empty_list(*sample)) sample = &items[i];
    out_.store(slot_at(list, std::to_string(i)), word_for(items[i]));
  }
  return list;
}

Workspace* Sequences::new_workspace() {
  return &runtime_.workspaces.emplace_back(runtime_.pool, runtime_.budget);
}

Value Sequences::result_in(const Workspace* workspace, Form form, const Number& size) {
  return {{size.name, size.bounds.cut_to(kLengths)},
          form,
          out_.load({address_of(static_cast<const void*>(&workspace->data)), "ptr"})};
}

Name Sequences::array_of(const Value& sequence) {
  require_form(!sequence.form.is_integer());
  const Number width = words_.constant(sequence.form.is_string() ? 1 : sizeof(std::int64_t));
  return fmt::format("ptr {}, i64 {}", sequence.data,
                     words_.binary(Op::kMultiply, sequence.number, width).name);
}

Value Sequences::joined(const Value& left, const Value& right) {
  const Form form = common_form(left, right);
  const Workspace* workspace = new_workspace();
  call_member<&Workspace::join>(out_, workspace, fmt::format("{}, {}", array_of(left), array_of(right)));
  return result_in(workspace, form, words_.binary(Op::kAdd, left.number, right.number));
}

Value Sequences::repeated(const Value& sequence, const Number& times) {
  const Number count = words_.maximum(times, words_.constant(0));
  const Number size = words_.restricted(words_.binary(Op::kMultiply, sequence.number, count), kLengths);
  const Workspace* workspace = new_workspace();
  call_member<&Workspace::repeat>(out_, workspace, fmt::format("{}, i64 {}", array_of(sequence), count.name));
  return result_in(workspace, sequence.form, size);
}

Value Sequences::reversed(const Value& sequence) {
  require_form(!sequence.form.is_integer());
  const Workspace* workspace = new_workspace();
  call_member<&Workspace::reverse>(out_, workspace, "ptr " + stored({&sequence, 1}));
  return result_in(workspace, sequence.form, sequence.number);
}

Value Sequences::copied(const Value& sequence) {
  const Workspace* workspace = new_workspace();
  call_member<&Workspace::copy>(out_, workspace, array_of(sequence));
  return result_in(workspace, sequence.form, sequence.number);
}

Value Sequences::with_entry(Value sequence, const Number& offset, const Value& item) {
  common_form({{"", kLengths}, sequence.form.entry()}, item);
  const bool in_string = sequence.form.is_string();
  if (in_string) words_.restricted(item.number, kOneCharacter);
  out_.store(slot_at(sequence, offset.name), in_string ? out_.load(slot_at(item, "0")) : word_for(item));
  return sequence;
}

Value Sequences::sorted(const Value& list, bool unique) {
  require_form(list.form.lists > 0);
  const Workspace* workspace = new_workspace();
  const Name size = call_member<&Workspace::sort>(
      out_, workspace, fmt::format("ptr {}, i64 {:d}", stored({&list, 1}), unique));
  return result_in(workspace, list.form, {size, {0, list.number.bounds.most}});
}

Value Sequences::factored(Builtin builtin, const Number& number) {
  const Number natural = words_.restricted(number, {.least = 0});
  const Workspace* workspace = new_workspace();
  const Name size = builtin == Builtin::kFactors
                        ? call_member<&Workspace::list_factors>(out_, workspace, "i64 " + natural.name)
                        : call_member<&Workspace::list_divisors>(out_, workspace, "i64 " + natural.name);
  Value list = result_in(workspace, {.lists = 1}, {size, kLengths});
  list.entries = {1, std::max<Wide>(natural.bounds.most, 1)};
  return list;
}

Sequences::Builder Sequences::begin_list() { return {new_workspace(), out_.slot_holding("i64", "0"), {}}; }

void Sequences::push(Builder& list, const Value& item) {
  if (list.sample) common_form(*list.sample, item);
  if (!list.sample || is_empty_list(*list.sample)) list.sample = item;
  const Name word = word_for(item);
  const Name size = out_.load(list.size);
  const Name bytes = out_.value("mul i64 {}, {}", size, sizeof(std::int64_t));
  const Name capacity = out_.load({address_of(&list.workspace->capacity), "i64"});
  out_.rarely_unless(out_.value("icmp slt i64 {}, {}", bytes, capacity),
                     [&] { call_member<&Workspace::reserve>(out_, list.workspace, "i64 " + bytes); });
  out_.store(slot_at(result_in(list.workspace, {.lists = 1}, {}), size), word);
  out_.update(list.size, "add", "1");
}

Value Sequences::finish(const Builder& list) {
  if (!list.sample) return constant(Datum(Datum::List()));
  return result_in(list.workspace, list.sample->form.listed(), {out_.load(list.size), kLengths});
}

Name Sequences::flat_pair(const Value& left, const Value& right) {
  const Name pair = stored(std::array{left, right});
  return fmt::format("ptr {}, ptr {}", pair, out_.field("i8", pair, sizeof(Flat)).address);
}

Name Sequences::compare(Op op, const Value& left, const Value& right) {
  common_form(left, right);
  const bool equality = op == Op::kEqual || op == Op::kNotEqual;
  if (equality && !left.pooled.empty() && !right.pooled.empty())
    return words_.compare(op, {left.pooled, {}}, {right.pooled, {}});
  if (is_character(left) && is_character(right)) {
    const auto code = [&](const Value& text) {
      return Number{out_.value("zext i8 {} to i64", out_.load(slot_at(text, "0"))), {}};
    };
    return words_.compare(op, code(left), code(right));
  }
  const Name order = call_member<&Workspace::order>(out_, new_workspace(), flat_pair(left, right));
  return words_.compare(op, {order, {}}, words_.constant(1));
}

Name Sequences::has_substring(const Value& text, const Value& part) {
  require_form(part.form.is_string());
  return words_.is_true(
      {call_member<&Workspace::has_substring>(out_, new_workspace(), flat_pair(text, part)), {}});
}

Number Sequences::hash(const Value& value) {
  return {call_member<&Workspace::hash>(out_, new_workspace(), "ptr " + stored({&value, 1})), {.least = 0}};
}

}  // namespace nimber::rules
