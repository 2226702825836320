#include "rules/sequence.hpp"

#include <algorithm>

#include "core/format.hpp"
#include "nimber/types/errors.hpp"

namespace nimber::rules {
namespace {

constexpr std::size_t kSharedBlockBytes = 80;
constexpr std::size_t kUnclaimedBytes = std::size_t{1} << 20;

/// The bytes that `value` would hold if it shared nothing. It lies inside `depth` lists.
std::size_t footprint_below(const Datum& value, int depth) {
  if (value.is_integer())
    return sizeof(Datum) +
           (value.integer().is_small() ? 0 : kSharedBlockBytes + value.integer().bit_length() / 8);
  if (value.is_string()) return sizeof(Datum) + kSharedBlockBytes + value.string().size();
  require_nesting(depth + 1);
  std::size_t bytes = sizeof(Datum) + kSharedBlockBytes;
  for (const Datum& item : value.list()) bytes += footprint_below(item, depth + 1);
  return bytes;
}

/// Where the character after the one at the byte `begin` starts.
std::size_t end_of_character(const std::string& text, std::size_t begin) {
  std::size_t end = begin + 1;
  while (end < text.size() && continues_character(text[end])) ++end;
  return end;
}

std::size_t start_of_character(const std::string& text, std::size_t offset) {
  if (is_ascii(std::string_view(text).substr(0, offset + 1))) return offset;
  std::size_t begin = 0;
  for (; offset > 0; --offset) begin = end_of_character(text, begin);
  return begin;
}

/// The character at the byte `begin`. Those of ASCII are made once.
Datum character_at(const std::string& text, std::size_t begin) {
  static const Datum::List kAscii = [] {
    Datum::List characters;
    for (int code = 0; code < 0x80; ++code) characters.emplace_back(std::string(1, static_cast<char>(code)));
    return characters;
  }();
  const std::size_t bytes = end_of_character(text, begin) - begin;
  const auto code = static_cast<unsigned char>(text[begin]);
  return bytes == 1 && code < kAscii.size() ? kAscii[code] : Datum(text.substr(begin, bytes));
}

/// Python's rule for one bound of a slice.
std::int64_t slice_bound(const std::optional<Integer>& bound, std::int64_t length, bool backward,
                         bool is_start) {
  const std::int64_t least = backward ? -1 : 0;
  const std::int64_t most = least + length;
  if (!bound) return is_start == backward ? most : least;
  return std::clamp<Integer>(bound->sign() < 0 ? *bound + length : *bound, least, most).small();
}

template <class Items>
Items sliced(const Items& items, const Slice& slice) {
  const auto length = static_cast<std::int64_t>(items.size());
  const std::int64_t step = std::clamp<Integer>(slice.step.value_or(1), -length - 1, length + 1).small();
  const std::int64_t start = slice_bound(slice.start, length, step < 0, true);
  const std::int64_t stop = slice_bound(slice.stop, length, step < 0, false);
  if (step == 1) return Items(items.begin() + start, items.begin() + std::max(start, stop));
  Items result;
  for (std::int64_t i = start; step > 0 ? i < stop : i > stop; i += step)
    result.push_back(items[static_cast<std::size_t>(i)]);
  return result;
}

Claim claim_string(double bytes, Budget& budget) {
  budget.tick(static_cast<std::uint64_t>(std::min(bytes, 1e9)) / 64);
  return bytes < kUnclaimedBytes ? Claim() : budget.claim(2 * bytes, "a string");
}

}  // namespace

void require_nesting(int depth) {
  if (depth > kMaxListNesting) throw LimitError(fmt::format("lists nest more than {} deep", kMaxListNesting));
}

ListBuilder::ListBuilder(Budget& budget, const Integer& expected) : budget_(budget) {
  if (expected.sign() <= 0) return;
  reserve(expected.to_double());
}

void ListBuilder::reserve(double count) {
  claim_more((count - static_cast<double>(items_.capacity())) * sizeof(Datum));
  items_.reserve(static_cast<std::size_t>(count));
}

void ListBuilder::account_for(const Datum& item) {
  if (items_.size() == items_.capacity()) reserve(2 * static_cast<double>(items_.size()) + 4);
  claim_more(static_cast<double>(footprint_below(item, 1) - sizeof(Datum)));
}

/// Claims half as much again, which is the old block while a vector doubles.
void ListBuilder::claim_more(double bytes) {
  const double total = bytes_ + bytes;
  if (total > kUnclaimedBytes && total > static_cast<double>(claim_.bytes()))
    budget_.resize(claim_, 1.5 * total, "a list");
  bytes_ = total;
  budget_.tick(static_cast<std::uint64_t>(bytes) / sizeof(Datum));
}

void fail_type(const Place& place, const Datum& value, std::string_view wanted) {
  const char* found = value.is_integer() ? "integer" : value.is_list() ? "list" : "string";
  fail(place, fmt::format("{} is needed here, not the {} {:.60}", wanted, found, value));
}

Datum as_list(const Datum& value, const Place& place) {
  if (value.is_list()) return value;
  if (value.is_integer()) fail_type(place, value, "a list or a string");
  const std::string& text = value.string();
  Datum::List characters;
  characters.reserve(text.size());
  for (std::size_t begin = 0; begin < text.size(); begin = end_of_character(text, begin))
    characters.push_back(character_at(text, begin));
  return Datum(std::move(characters));
}

bool is_ascii(std::string_view text) {
  unsigned char bits = 0;
  for (const char byte : text) bits |= static_cast<unsigned char>(byte);
  return bits < 0x80;
}

bool is_true(const Datum& value) {
  if (value.is_integer()) return !value.integer().is_zero();
  return value.is_list() ? !value.list().empty() : !value.string().empty();
}

std::size_t length_of(const Datum& sequence, const Place& place) {
  if (sequence.is_integer()) fail_type(place, sequence, "a list or a string");
  return sequence.is_list() ? sequence.list().size() : count_characters(sequence.string());
}

std::size_t checked_index(const Integer& index, std::size_t length, bool from_end, const Place& place) {
  if (index.sign() < 0 && !from_end)
    fail(place, fmt::format("the index {:.40} is negative", index),
         "guard it with `if`; to count from the end, write a[-1] or a[len(a)-i]");
  const Integer offset = index.sign() < 0 ? index + length : index;
  if (offset.sign() < 0 || offset >= length)
    fail(place, fmt::format("the index {:.40} is out of range for a length of {}", index, length),
         "indices start at 0; guard it with `if`");
  return static_cast<std::size_t>(offset.small());
}

Datum item_at(const Datum& sequence, const Integer& index, bool from_end, const Place& place) {
  const std::size_t length = length_of(sequence, place);
  const std::size_t offset = checked_index(index, length, from_end, place);
  if (sequence.is_list()) return sequence.list()[offset];
  return character_at(sequence.string(), start_of_character(sequence.string(), offset));
}

bool contains(const Datum& sequence, const Datum& item, const Place& place) {
  if (sequence.is_integer()) fail_type(place, sequence, "a list or a string");
  if (sequence.is_list()) return std::ranges::contains(sequence.list(), item);
  if (!item.is_string()) fail_type(place, item, "a string to look for");
  return sequence.string().contains(item.string());
}

Datum slice_of(const Datum& sequence, const Slice& slice, const Place& place) {
  if (slice.step == 0) fail(place, "the step of a slice cannot be 0");
  if (sequence.is_string() && is_ascii(sequence.string())) return Datum(sliced(sequence.string(), slice));
  Datum::List items = sliced(as_list(sequence, place).list(), slice);
  return sequence.is_list() ? Datum(std::move(items)) : string_from(items);
}

Datum with_character(const std::string& text, std::size_t offset, const std::string& part, Budget& budget) {
  const Claim claim = claim_string(static_cast<double>(text.size() + part.size()), budget);
  const std::size_t begin = start_of_character(text, offset);
  return Datum(std::move(std::string(text).replace(begin, end_of_character(text, begin) - begin, part)));
}

Datum string_from(const Datum::List& characters) {
  std::string text;
  for (const Datum& character : characters) text += character.string();
  return Datum(std::move(text));
}

Datum joined(const Datum& left, const Datum& right, const Place& place, Budget& budget) {
  if (left.is_string() && right.is_string()) {
    const Claim claim =
        claim_string(static_cast<double>(left.string().size() + right.string().size()), budget);
    return Datum(left.string() + right.string());
  }
  if (!left.is_list() || !right.is_list())
    fail(place, fmt::format("`+` cannot join {:.40} and {:.40}", left, right),
         "it takes two integers, two lists or two strings");
  ListBuilder result(budget, left.list().size() + right.list().size());
  for (const Datum* part : {&left, &right})
    for (const Datum& item : part->list()) result.push(item);
  return std::move(result).finish();
}

Datum repeated(const Datum& sequence, const Integer& times, Budget& budget) {
  const Integer count = is_true(sequence) ? times : 0;
  if (sequence.is_string()) {
    const Claim claim = claim_string(std::max(0.0, (count * sequence.string().size()).to_double()), budget);
    std::string text;
    for (Integer i = 0; i < count; ++i, budget.tick()) text += sequence.string();
    return Datum(std::move(text));
  }
  ListBuilder result(budget, count * sequence.list().size());
  for (Integer i = 0; i < count; ++i)
    for (const Datum& item : sequence.list()) result.push(item);
  return std::move(result).finish();
}

}  // namespace nimber::rules
