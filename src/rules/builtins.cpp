#include "rules/builtins.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include "core/format.hpp"
#include "core/hash.hpp"
#include "rules/factoring.hpp"
#include "rules/sequence.hpp"

namespace nimber::rules {
namespace {

using Arguments = std::span<const Datum>;

constexpr std::array<BuiltinInfo, 23> kBuiltins{{
    {Builtin::kMin, "min", 1, kAnyNumber, Type::kSequence, Type::kAny, "min(a, b) or min(list)"},
    {Builtin::kMax, "max", 1, kAnyNumber, Type::kSequence, Type::kAny, "max(a, b) or max(list)"},
    {Builtin::kAbs, "abs", 1, 1, Type::kInteger, Type::kInteger, "abs(n)"},
    {Builtin::kSum, "sum", 1, 1, Type::kSequence, Type::kInteger, "sum(list)"},
    {Builtin::kLen, "len", 1, 1, Type::kSequence, Type::kInteger, "len(list)"},
    {Builtin::kAny, "any", 1, 1, Type::kSequence, Type::kInteger, "any(list)"},
    {Builtin::kAll, "all", 1, 1, Type::kSequence, Type::kInteger, "all(list)"},
    {Builtin::kZip, "zip", 1, kAnyNumber, Type::kSequence, Type::kSequence, "zip(list, list)"},
    {Builtin::kGcd, "gcd", 1, kAnyNumber, Type::kSequence, Type::kInteger, "gcd(a, b) or gcd(list)"},
    {Builtin::kIsqrt, "isqrt", 1, 1, Type::kInteger, Type::kInteger, "isqrt(n)"},
    {Builtin::kBitlen, "bitlen", 1, 1, Type::kInteger, Type::kInteger, "bitlen(n)"},
    {Builtin::kPopcount, "popcount", 1, 1, Type::kInteger, Type::kInteger, "popcount(n)"},
    {Builtin::kIsPrime, "is_prime", 1, 1, Type::kInteger, Type::kInteger, "is_prime(n)"},
    {Builtin::kDivisors, "divisors", 1, 1, Type::kInteger, Type::kSequence, "divisors(n)"},
    {Builtin::kFactors, "factors", 1, 1, Type::kInteger, Type::kSequence, "factors(n)"},
    {Builtin::kSort, "sort", 1, 1, Type::kSequence, Type::kSequence, "sort(list)"},
    {Builtin::kUnique, "unique", 1, 1, Type::kSequence, Type::kSequence, "unique(list)"},
    {Builtin::kPut, "put", 3, 3, Type::kSequence, Type::kSequence, "put(list, index, value)"},
    {Builtin::kProduct, "product", 1, kAnyNumber, Type::kSequence, Type::kSequence, "product(lists)"},
    {Builtin::kNimSum, "nim_sum", 1, 1, Type::kSequence, Type::kInteger, "nim_sum(list)"},
    {Builtin::kFibonacci, "fibonacci", 1, 1, Type::kInteger, Type::kInteger, "fibonacci(n)"},
    {Builtin::kFactorial, "factorial", 1, 1, Type::kInteger, Type::kInteger, "factorial(n)"},
    {Builtin::kHash, "hash", 1, 1, Type::kAny, Type::kInteger, ""},
}};

Datum extreme(const Expr& call, Arguments items) {
  if (items.empty()) fail(call.place, fmt::format("`{}` of an empty list", call.name), "guard it with `if`");
  const Datum* best = items.data();
  for (const Datum& item : items.subspan(1))
    if (const auto order = ordering(item, *best, call.place);
        call.builtin == Builtin::kMin ? order < 0 : order > 0)
      best = &item;
  return *best;
}

Datum zipped(Arguments sequences, const Place& place, Budget& budget) {
  Datum::List lists;
  for (const Datum& sequence : sequences) lists.push_back(as_list(sequence, place));
  ListBuilder rows(budget);
  for (std::size_t i = 0;; ++i) {
    Datum::List row;
    for (const Datum& list : lists) {
      if (i == list.list().size()) return std::move(rows).finish();
      row.push_back(list.list()[i]);
    }
    rows.push(Datum(std::move(row)));
  }
}

/// Every choice of one entry from each sequence, the last changing fastest.
Datum cartesian_product(Arguments sequences, const Place& place, Budget& budget) {
  Datum::List lists;
  Integer count = 1;
  for (const Datum& sequence : sequences) count *= lists.emplace_back(as_list(sequence, place)).list().size();
  ListBuilder rows(budget, count);
  for (std::size_t number = 0; number < count; ++number) {
    Datum::List row(lists.size());
    for (std::size_t i = lists.size(), digits = number; i-- > 0; digits /= lists[i].list().size())
      row[i] = lists[i].list()[digits % lists[i].list().size()];
    rows.push(Datum(std::move(row)));
  }
  return std::move(rows).finish();
}

Datum with_entry(const Expr& call, Arguments arguments, Budget& budget) {
  const Expr& index = call.operands[1];
  const Datum& sequence = arguments[0];
  const std::size_t size = length_of(sequence, call.operands[0].place);
  const std::size_t offset =
      checked_index(as_integer(arguments[1], index.place), size, index.op == Op::kConstant, index.place);
  if (sequence.is_string()) {
    if (!arguments[2].is_string()) fail_type(call.operands[2].place, arguments[2], "a string");
    return with_character(sequence.string(), offset, arguments[2].string(), budget);
  }
  ListBuilder items(budget, size);
  for (std::size_t i = 0; i < size; ++i) items.push(i == offset ? arguments[2] : sequence.list()[i]);
  return std::move(items).finish();
}

Datum sorted(Arguments items, bool unique, Budget& budget) {
  std::vector<const Datum*> order(items.size());
  std::iota(order.begin(), order.end(), items.data());
  std::ranges::sort(order,
                    [&](const Datum* left, const Datum* right) { return budget.tick(), *left < *right; });
  Datum::List list;
  list.reserve(order.size());
  for (const Datum* item : order)
    if (!unique || list.empty() || list.back() != *item) list.push_back(*item);
  return Datum(std::move(list));
}

/// F(0) = 0 and F(1) = 1, by doubling: F(2k) = F(k) (2 F(k+1) - F(k)) and F(2k+1) = F(k)^2 + F(k+1)^2.
Integer fibonacci_number(const Integer& index, Budget& budget) {
  Integer current = 0;
  Integer next = 1;
  for (std::uint64_t bit = index.bit_length(); bit-- > 0; budget.tick(next.bit_length() / 16)) {
    Integer even = current * (2 * next - current);
    Integer odd = current * current + next * next;
    current = index.bit(bit) ? odd : even;
    next = index.bit(bit) ? even + odd : odd;
  }
  return current;
}

Integer factorial_of(const Integer& number, Budget& budget) {
  Integer product = 1;
  for (Integer factor = 2; factor <= number; ++factor, budget.tick(1 + product.bit_length() / 64))
    product *= factor;
  return product;
}

Datum apply_to_integer(const Expr& call, const Integer& number, Budget& budget) {
  if (call.builtin == Builtin::kAbs) return abs(number);
  if (call.builtin == Builtin::kBitlen) return number.bit_length();
  if (call.builtin == Builtin::kPopcount) return number.popcount();
  if (call.builtin == Builtin::kIsPrime) return is_prime_within(number, budget);
  if (number.sign() < 0)
    fail(call.place, fmt::format("`{}` of the negative number {:.40}", call.name, number),
         "guard it with `if`");
  if (call.builtin == Builtin::kIsqrt) return isqrt(number);
  if (call.builtin == Builtin::kFibonacci) return fibonacci_number(number, budget);
  if (call.builtin == Builtin::kFactorial) return factorial_of(number, budget);
  const auto numbers =
      call.builtin == Builtin::kFactors ? prime_factors(number, budget) : divisors_of(number, budget);
  return Datum(Datum::List(numbers.begin(), numbers.end()));
}

Datum apply_to_items(const Expr& call, Arguments items, Budget& budget) {
  budget.tick(items.size());
  Integer total;
  switch (call.builtin) {
    case Builtin::kSum:
      for (const Datum& item : items) total += as_integer(item, call.place);
      return total;
    case Builtin::kNimSum:
      for (const Datum& item : items) total ^= as_integer(item, call.place);
      return total;
    case Builtin::kGcd:
      for (const Datum& item : items) total = gcd_within(total, as_integer(item, call.place), budget);
      return total;
    case Builtin::kAny:
      return std::ranges::any_of(items, is_true);
    case Builtin::kAll:
      return std::ranges::all_of(items, is_true);
    case Builtin::kSort:
    case Builtin::kUnique:
      return sorted(items, call.builtin == Builtin::kUnique, budget);
    case Builtin::kProduct:
      return cartesian_product(items, call.place, budget);
    default:
      return extreme(call, items);
  }
}

}  // namespace

const BuiltinInfo& info_of(Builtin builtin) { return kBuiltins[static_cast<std::size_t>(builtin)]; }

std::span<const BuiltinInfo> named_builtins() { return std::span(kBuiltins).first(kBuiltins.size() - 1); }

const BuiltinInfo* find_builtin(std::string_view name) {
  const auto found = std::ranges::find(named_builtins(), name, &BuiltinInfo::name);
  return found == named_builtins().end() ? nullptr : &*found;
}

Datum apply_builtin(const Expr& call, Arguments arguments, Budget& budget) {
  const Place& first = call.operands[0].place;
  if (info_of(call.builtin).first_argument == Type::kInteger)
    return apply_to_integer(call, as_integer(arguments[0], first), budget);
  if (call.builtin == Builtin::kLen) return length_of(arguments[0], first);
  if (call.builtin == Builtin::kHash) return index_hash(arguments[0]);
  if (call.builtin == Builtin::kZip) return zipped(arguments, call.place, budget);
  if (call.builtin == Builtin::kPut) return with_entry(call, arguments, budget);
  if (arguments.size() > 1) return apply_to_items(call, arguments, budget);
  return apply_to_items(call, as_list(arguments[0], first).list(), budget);
}

std::int64_t index_hash(const Datum& value) {
  return static_cast<std::int64_t>(hash_mix(0, value.hash()) >> 1);
}

std::strong_ordering ordering(const Datum& left, const Datum& right, const Place& place) {
  if (left.is_integer() != right.is_integer() || left.is_list() != right.is_list())
    fail(place, fmt::format("{:.40} and {:.40} cannot be put in order", left, right),
         "compare values of one type");
  return left <=> right;
}

}  // namespace nimber::rules
