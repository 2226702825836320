#include "agreement/literal/operations.hpp"

#include <algorithm>
#include <map>

#include "agreement/specimen.hpp"

namespace nimber::agreement {
namespace {

using List = Datum::List;
constexpr std::int64_t kLongestList = 100'000;
/// A mutant may double its list at each move, and each move holds a copy.
constexpr std::size_t kLongestJoin = 100;
constexpr std::int64_t kLargestExponent = 10'000;

std::int64_t natural(const Datum& datum, std::int64_t most) {
  if (number_of(datum) < 0 || number_of(datum) > most) throw Unfit("a number is out of range");
  return datum.integer().small();
}

const Integer& divisor(const Datum& datum) {
  if (number_of(datum).is_zero()) throw Unfit("division by zero");
  return datum.integer();
}

/// A string where `model` is one, and else a list.
Datum sequence_like(const Datum& model, List items) {
  if (!model.is_string()) return Datum(std::move(items));
  std::string text;
  for (const Datum& letter : items) text += letter.string();
  return Datum(text);
}

Datum added(const Datum& a, const Datum& b) {
  if (a.is_integer()) return a.integer() + number_of(b);
  if (a.is_string() != b.is_string()) throw Unfit("a string is joined to a list");
  List items = items_of(a);
  for (const Datum& item : items_of(b)) items.push_back(item);
  if (items.size() > kLongestJoin) throw Unfit("a sequence grows too long");
  return sequence_like(a, items);
}

Datum multiplied(const Datum& a, const Datum& b) {
  if (a.is_integer()) return b.is_integer() ? a.integer() * b.integer() : multiplied(b, a);
  Datum repeated = sequence_like(a, {});
  for (std::int64_t left = natural(std::max(b, Datum(0)), kLargestExponent); left > 0; --left)
    repeated = added(repeated, a);
  return repeated;
}

Datum range_between(const Datum& first, const Datum& last) {
  if (number_of(last) - number_of(first) > kLongestList) throw Unfit("a range is too long");
  List items;
  for (Integer item = first.integer(); item <= last.integer(); ++item) items.emplace_back(item);
  return Datum(std::move(items));
}

std::strong_ordering order_of(const Datum& a, const Datum& b) {
  if (a.is_integer() != b.is_integer() || a.is_list() != b.is_list()) throw Unfit("two types are compared");
  return a <=> b;
}

bool has_item(const Datum& sequence, const Datum& item) {
  if (sequence.is_string() && item.is_string()) return sequence.string().contains(item.string());
  return std::ranges::contains(items_of(sequence), item);
}

/// Several arguments, or the items of one.
List spread(const List& arguments) { return arguments.size() == 1 ? items_of(arguments[0]) : arguments; }

List sorted(List items) {
  std::ranges::sort(items);
  return items;
}

template <class Combine>
Datum folded(const List& arguments, const Combine& combine) {
  Integer total;
  for (const Datum& item : spread(arguments)) total = combine(total, number_of(item));
  return total;
}

Datum divisors(const List& arguments) {
  const std::int64_t number = natural(arguments[0], kLongestList);
  List found;
  for (std::int64_t trial = 1; trial <= number; ++trial) {
    if (number % trial == 0) found.emplace_back(trial);
  }
  return Datum(found);
}

Datum factors(const List& arguments) {
  List found;
  for (std::int64_t rest = natural(arguments[0], kLongestList), trial = 2; trial <= rest; ++trial) {
    for (; rest % trial == 0; rest /= trial) found.emplace_back(trial);
  }
  return Datum(found);
}

Datum factorial(const List& arguments) {
  Integer product = 1;
  for (std::int64_t factor = natural(arguments[0], kLargestExponent); factor > 1; --factor) product *= factor;
  return product;
}

Datum fibonacci(const List& arguments) {
  Integer number = 0;
  Integer next = 1;
  for (std::int64_t left = natural(arguments[0], kLargestExponent); left > 0; --left)
    number = std::exchange(next, next + number);
  return number;
}

Datum square_root(const List& arguments) {
  if (number_of(arguments[0]) < 0) throw Unfit("the root of a negative number");
  return isqrt(arguments[0].integer());
}

Datum distinct(const List& arguments) {
  List items = sorted(items_of(arguments[0]));
  items.erase(std::unique(items.begin(), items.end()), items.end());
  return Datum(items);
}

Datum replaced(const List& arguments) {
  List items = items_of(arguments[0]);
  items[natural(arguments[1], std::ssize(items) - 1)] = arguments[2];
  return sequence_like(arguments[0], items);
}

Datum zipped(const List& arguments) {
  const List left = items_of(arguments[0]);
  const List right = items_of(arguments[1]);
  List pairs;
  for (std::size_t i = 0; i < std::min(left.size(), right.size()); ++i)
    pairs.emplace_back(List{left[i], right[i]});
  return Datum(pairs);
}

Datum every_choice(const List& arguments) {
  List choices{Datum(List())};
  for (const Datum& sequence : spread(arguments)) {
    List longer;
    for (const Datum& choice : choices) {
      for (const Datum& item : items_of(sequence)) longer.push_back(added(choice, Datum(List{item})));
    }
    if (std::ssize(longer) > kLongestList) throw Unfit("a product is too long");
    choices = longer;
  }
  return Datum(choices);
}

template <class Meaning>
Meaning look_up(const std::map<std::string_view, Meaning>& meanings, std::string_view name) {
  if (!meanings.contains(name)) throw Unfit("the literal reader does not know " + std::string(name));
  return meanings.at(name);
}

}  // namespace

Operator operator_named(std::string_view name) {
  using In = const Datum&;
  static const std::map<std::string_view, Operator> kOperators{
      {"+", added},
      {"-", [](In a, In b) -> Datum { return number_of(a) - number_of(b); }},
      {"*", multiplied},
      {"/", [](In a, In b) -> Datum { return number_of(a) / divisor(b); }},
      {"//", [](In a, In b) -> Datum { return number_of(a) / divisor(b); }},
      {"%", [](In a, In b) -> Datum { return number_of(a) % divisor(b); }},
      {"**", [](In a, In b) -> Datum { return power(number_of(a), natural(b, kLargestExponent)); }},
      {"<<", [](In a, In b) -> Datum { return number_of(a) << natural(b, kLargestExponent); }},
      {">>", [](In a, In b) -> Datum { return number_of(a) >> natural(b, kLongestList); }},
      {"&", [](In a, In b) -> Datum { return number_of(a) & number_of(b); }},
      {"|", [](In a, In b) -> Datum { return number_of(a) | number_of(b); }},
      {"xor", [](In a, In b) -> Datum { return number_of(a) ^ number_of(b); }},
      {"..", range_between},
      {"==", [](In a, In b) -> Datum { return a == b; }},
      {"!=", [](In a, In b) -> Datum { return a != b; }},
      {"<", [](In a, In b) -> Datum { return order_of(a, b) < 0; }},
      {"<=", [](In a, In b) -> Datum { return order_of(a, b) <= 0; }},
      {">", [](In a, In b) -> Datum { return order_of(a, b) > 0; }},
      {">=", [](In a, In b) -> Datum { return order_of(a, b) >= 0; }},
      {"in", [](In a, In b) -> Datum { return has_item(b, a); }},
      {"not in", [](In a, In b) -> Datum { return !has_item(b, a); }},
  };
  return look_up(kOperators, name);
}

Function function_named(std::string_view name) {
  using In = const List&;
  static const std::map<std::string_view, Function> kFunctions{
      {"min", [](In a) { return item_at(Datum(sorted(spread(a))), 0); }},
      {"max", [](In a) { return item_at(Datum(sorted(spread(a))), -1); }},
      {"sum", [](In a) { return folded(a, std::plus()); }},
      {"nim_sum", [](In a) { return folded(a, std::bit_xor()); }},
      {"gcd", [](In a) { return folded(a, [](const Integer& x, const Integer& y) { return gcd(x, y); }); }},
      {"len", [](In a) -> Datum { return items_of(a[0]).size(); }},
      {"any", [](In a) -> Datum { return std::ranges::any_of(items_of(a[0]), is_true); }},
      {"all", [](In a) -> Datum { return std::ranges::all_of(items_of(a[0]), is_true); }},
      {"abs", [](In a) -> Datum { return abs(number_of(a[0])); }},
      {"bitlen", [](In a) -> Datum { return number_of(a[0]).bit_length(); }},
      {"popcount", [](In a) -> Datum { return number_of(a[0]).popcount(); }},
      {"is_prime", [](In a) -> Datum { return number_of(a[0]).is_prime(); }},
      {"sort", [](In a) { return Datum(sorted(items_of(a[0]))); }},
      {"isqrt", square_root},
      {"divisors", divisors},
      {"factors", factors},
      {"factorial", factorial},
      {"fibonacci", fibonacci},
      {"unique", distinct},
      {"put", replaced},
      {"zip", zipped},
      {"product", every_choice},
  };
  return look_up(kFunctions, name);
}

bool is_true(const Datum& datum) {
  return datum.is_integer() ? !datum.integer().is_zero() : !items_of(datum).empty();
}

const Integer& number_of(const Datum& datum) {
  if (!datum.is_integer()) throw Unfit("a sequence stands for a number");
  return datum.integer();
}

List items_of(const Datum& sequence) {
  if (sequence.is_integer()) throw Unfit("a number stands for a sequence");
  if (sequence.is_list()) return sequence.list();
  List letters;
  for (const char letter : sequence.string()) letters.emplace_back(std::string(1, letter));
  return letters;
}

Datum item_at(const Datum& sequence, const Integer& index) {
  const List items = items_of(sequence);
  return items[natural(index < 0 ? index + items.size() : index, std::ssize(items) - 1)];
}

Datum slice_of(const Datum& sequence, const Integer& first, const Integer& end, const Integer& step) {
  const List items = items_of(sequence);
  List kept;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (first <= i && end > i && ((i - first) % step).is_zero()) kept.push_back(items[i]);
  }
  return sequence_like(sequence, kept);
}

Datum reversed(const Datum& sequence) {
  const List items = items_of(sequence);
  return sequence_like(sequence, {items.rbegin(), items.rend()});
}

}  // namespace nimber::agreement
