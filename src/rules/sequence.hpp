/// Lists and strings as the rule language sees them. A string is a sequence of UTF-8 characters.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "core/budget.hpp"
#include "nimber/types/datum.hpp"
#include "rules/source.hpp"

namespace nimber::rules {

inline constexpr int kMaxListNesting = 64;

/// Throws `LimitError` where `depth` is past kMaxListNesting.
void require_nesting(int depth);

/// Builds every list that a rule makes, so that none outgrows the budget.
class ListBuilder {
 public:
  explicit ListBuilder(Budget& budget, const Integer& expected = 0);

  void push(Datum item) {
    if (!item.is_integer() || !item.integer().is_small() || items_.size() == items_.capacity())
      account_for(item);
    items_.push_back(std::move(item));
  }
  Datum finish() && { return Datum(std::move(items_)); }

 private:
  /// Small integers within the capacity have been accounted for.
  void account_for(const Datum& item);
  void reserve(double count);
  void claim_more(double bytes);

  Budget& budget_;
  Datum::List items_;
  double bytes_ = 0;
  Claim claim_;
};

/// Fails at `place`: `value` is not `wanted`, which is a phrase such as "an integer".
[[noreturn]] void fail_type(const Place& place, const Datum& value, std::string_view wanted);

inline const Integer& as_integer(const Datum& value, const Place& place) {
  if (!value.is_integer()) [[unlikely]]
    fail_type(place, value, "an integer");
  return value.integer();
}

/// A list as it is, and a string as the list of its characters.
Datum as_list(const Datum& value, const Place& place);

bool is_ascii(std::string_view text);
bool is_true(const Datum& value);
std::size_t length_of(const Datum& sequence, const Place& place);
/// Where `index` lies in a sequence of `length` entries. It may be negative only if `from_end`.
std::size_t checked_index(const Integer& index, std::size_t length, bool from_end, const Place& place);
Datum item_at(const Datum& sequence, const Integer& index, bool from_end, const Place& place);
/// Whether `item` is an entry of a list, or a substring of a string.
bool contains(const Datum& sequence, const Datum& item, const Place& place);

struct Slice {
  std::optional<Integer> start;
  std::optional<Integer> stop;
  std::optional<Integer> step;
};
Datum slice_of(const Datum& sequence, const Slice& slice, const Place& place);
/// `text` with `part` in place of the character at `offset`.
Datum with_character(const std::string& text, std::size_t offset, const std::string& part, Budget& budget);
/// The string whose characters are the entries of `characters`, which are strings.
Datum string_from(const Datum::List& characters);

Datum joined(const Datum& left, const Datum& right, const Place& place, Budget& budget);
Datum repeated(const Datum& sequence, const Integer& times, Budget& budget);

}  // namespace nimber::rules
