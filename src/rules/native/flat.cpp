#include "rules/native/flat.hpp"

#include <algorithm>
#include <cstring>
#include <string>

#include "rules/sequence.hpp"

namespace nimber::rules {
namespace {

using Tag = Flat::Tag;

constexpr std::string_view kPoolName = "the lists inside lists";
constexpr int kDigitBase = 16;
constexpr std::size_t kWordsPerBlock = 1 << 12;

std::size_t words_for(std::size_t bytes) { return (bytes + sizeof(std::int64_t) - 1) / sizeof(std::int64_t); }

bool is_word(const Datum& datum) { return datum.is_integer() && datum.integer().is_small(); }

bool holds_numbers(const Flat& flat) { return flat.tag == Tag::kNested || flat.tag == Tag::kMixed; }

}  // namespace

FlatPool::FlatPool(Budget& budget) : budget_(budget), records_(budget, kPoolName) {}

Flat FlatPool::flat_of(const Datum& datum, std::vector<std::int64_t>& space) {
  if (is_word(datum)) return {Tag::kInteger, datum.integer().small()};
  if (datum.is_list()) return flat_of_list(datum.list(), space);
  if (datum.is_string()) {
    const std::string& text = datum.string();
    return {is_ascii(text) ? Tag::kAscii : Tag::kUnicode, std::ssize(text), text.data()};
  }
  const std::string digits = datum.integer().to_string(kDigitBase);
  space.resize(words_for(digits.size()));
  return {Tag::kDigits, std::ssize(digits), std::memcpy(space.data(), digits.data(), digits.size())};
}

Flat FlatPool::flat_of_list(const Datum::List& items, std::vector<std::int64_t>& space) {
  const Tag tag = std::ranges::all_of(items, is_word)               ? Tag::kIntegers
                  : std::ranges::none_of(items, &Datum::is_integer) ? Tag::kNested
                                                                    : Tag::kMixed;
  space.resize(items.size());
  for (std::size_t i = 0; i < items.size(); ++i)
    space[i] = tag == Tag::kIntegers ? items[i].integer().small() : number_of(items[i]);
  return {tag, std::ssize(space), space.data()};
}

Datum FlatPool::datum_of(const Flat& flat) {
  if (flat.tag == Tag::kInteger) return flat.size;
  if (flat.tag == Tag::kDigits) {
    const bool negative = flat.text().starts_with('-');
    const Integer magnitude = Integer::from_digits(flat.text().substr(negative ? 1 : 0), kDigitBase);
    return negative ? -magnitude : magnitude;
  }
  if (flat.holds_bytes()) return Datum(std::string(flat.text()));
  ListBuilder items(budget_, flat.size);
  for (const std::int64_t word : flat.words())
    items.push(holds_numbers(flat) ? datum_of((*this)[word]) : word);
  return std::move(items).finish();
}

std::int64_t FlatPool::number_of(const Datum& datum) {
  std::vector<std::int64_t> space;
  return number_of(flat_of(datum, space));
}

std::int64_t FlatPool::number_of(const Flat& flat) {
  record_.resize(2 + words_for(flat.bytes()));
  budget_.tick(record_.size());
  record_.back() = 0;
  record_[0] = static_cast<std::uint64_t>(flat.tag);
  record_[1] = static_cast<std::uint64_t>(flat.size);
  if (flat.bytes() > 0) std::memcpy(&record_[2], flat.data, flat.bytes());
  const std::uint32_t place = records_.place_of(record_);
  if (records_.note(place) == 0) {
    add(flat);
    records_.set_note(place, static_cast<std::uint32_t>(entries_.size()));
  }
  return records_.note(place) - 1;
}

/// `record_` holds the value.
void FlatPool::add(Flat flat) {
  int depth = flat.tag == Tag::kInteger || flat.holds_bytes() ? 0 : 1;
  if (holds_numbers(flat))
    for (const std::int64_t number : flat.words())
      depth = std::max(depth, 1 + depths_[static_cast<std::size_t>(number)]);
  require_nesting(depth + 1);
  if (entries_.size() == entries_.capacity()) {
    const std::size_t capacity = 2 * entries_.size() + 1;
    budget_.resize(entries_claim_, static_cast<double>(capacity * (sizeof(Flat) + 2)), kPoolName);
    entries_.reserve(capacity);
    first_entry_ = entries_.data();
  }
  const std::span<const std::uint64_t> array = std::span(record_).subspan(2);
  if (arrays_.empty() || arrays_.back().size() + array.size() > arrays_.back().capacity()) {
    const std::size_t capacity = std::max(array.size(), kWordsPerBlock);
    budget_.resize(arrays_claim_,
                   static_cast<double>(arrays_claim_.bytes() + capacity * sizeof(std::int64_t)), kPoolName);
    arrays_.emplace_back().reserve(capacity);
  }
  flat.data = arrays_.back().data() + arrays_.back().size();
  arrays_.back().insert(arrays_.back().end(), array.begin(), array.end());
  entries_.push_back(flat);
  depths_.push_back(static_cast<std::uint8_t>(depth));
}

std::optional<Form> FlatPool::form_of(const Flat& flat) const {
  if (flat.tag == Tag::kInteger) return Form{};
  if (flat.tag == Tag::kIntegers) return Form{.lists = 1};
  if (flat.tag == Tag::kAscii) return Form{.of_text = true};
  if (flat.tag != Tag::kNested) return std::nullopt;
  // An empty list says least about its neighbours.
  const std::span<const std::int64_t> numbers = flat.words();
  const auto telling =
      std::ranges::find_if(numbers, [&](std::int64_t number) { return (*this)[number].size > 0; });
  const std::optional<Form> entry = form_of((*this)[telling == numbers.end() ? numbers.front() : *telling]);
  return entry ? std::optional(entry->listed()) : std::nullopt;
}

std::strong_ordering FlatPool::compare(const Flat& left, const Flat& right) {
  if (left.tag == Tag::kAscii && right.tag == Tag::kAscii) return left.text() <=> right.text();
  if (left.tag != right.tag || (left.tag != Tag::kIntegers && left.tag != Tag::kNested))
    return datum_of(left) <=> datum_of(right);
  const std::span<const std::int64_t> lefts = left.words();
  const std::span<const std::int64_t> rights = right.words();
  const auto [first, second] = std::ranges::mismatch(lefts, rights);
  if (first == lefts.end() || second == rights.end()) return left.size <=> right.size;
  return left.tag == Tag::kIntegers ? *first <=> *second : compare((*this)[*first], (*this)[*second]);
}

}  // namespace nimber::rules
