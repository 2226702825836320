/// Values as plain arrays, which native code reads and a memo hashes without following a pointer.
///
/// A list inside a list is stored once in a pool, and stands as its number there. So each value has
/// exactly one flat form, and two values are equal if their arrays are.
#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "nimber/types/datum.hpp"
#include "rules/native/record_set.hpp"

namespace nimber::rules {

struct Flat {
  enum class Tag : std::uint8_t {
    kInteger,   ///< `size` is the integer, and there is no array.
    kIntegers,  ///< A list of 64-bit integers, or the empty list.
    kNested,    ///< A list of strings and lists, as their numbers.
    kMixed,     ///< Any other list, as the numbers of its entries. Native code leaves it alone.
    kAscii,     ///< A string, in bytes.
    kUnicode,   ///< Any other string, in bytes. Native code leaves it alone.
    kDigits,    ///< A big integer, as its sign and digits. Native code leaves it alone.
  };

  Tag tag = Tag::kInteger;
  std::int64_t size = 0;
  const void* data = nullptr;

  bool holds_bytes() const { return tag >= Tag::kAscii; }
  std::span<const std::int64_t> words() const {
    return {static_cast<const std::int64_t*>(data), static_cast<std::size_t>(size)};
  }
  std::string_view text() const { return {static_cast<const char*>(data), static_cast<std::size_t>(size)}; }
  /// The size of the array.
  std::size_t bytes() const {
    return tag == Tag::kInteger ? 0 : static_cast<std::size_t>(size) * (holds_bytes() ? 1 : sizeof(size));
  }
};

/// What native code takes a value to be: an integer or an ASCII string, inside so many lists. It is a guess
/// from a sample, which the code tests at each value that it loads.
struct Form {
  int lists = 0;
  bool of_text = false;

  bool is_integer() const { return lists == 0 && !of_text; }
  bool is_string() const { return lists == 0 && of_text; }
  /// A character is a string itself.
  Form entry() const { return {lists == 0 ? 0 : lists - 1, of_text}; }
  Form listed() const { return {lists + 1, of_text}; }
  /// Of a value that is not the empty list.
  Flat::Tag tag() const {
    if (lists == 0) return of_text ? Flat::Tag::kAscii : Flat::Tag::kInteger;
    return entry().is_integer() ? Flat::Tag::kIntegers : Flat::Tag::kNested;
  }
  friend bool operator==(const Form&, const Form&) = default;
};

class FlatPool {
 public:
  explicit FlatPool(Budget& budget);

  /// The result points into `datum` or `space`.
  Flat flat_of(const Datum& datum, std::vector<std::int64_t>& space);
  Datum datum_of(const Flat& flat);
  /// Adds the value if it is new. Throws `LimitError` where no list may hold it, since it nests too deep.
  std::int64_t number_of(const Flat& flat);
  std::int64_t number_of(const Datum& datum);
  /// Its array never moves.
  const Flat& operator[](std::int64_t number) const { return entries_[static_cast<std::size_t>(number)]; }
  /// Where native code finds the address of the entry 0.
  const Flat* const* entries() const { return &first_entry_; }

  /// None where native code cannot read the value.
  std::optional<Form> form_of(const Flat& flat) const;
  /// As the data themselves compare.
  std::strong_ordering compare(const Flat& left, const Flat& right);

 private:
  Flat flat_of_list(const Datum::List& items, std::vector<std::int64_t>& space);
  void add(Flat flat);

  Budget& budget_;
  RecordSet records_;  // Each note is a number plus 1.
  std::vector<std::uint64_t> record_;
  std::vector<Flat> entries_;
  const Flat* first_entry_ = nullptr;
  std::vector<std::uint8_t> depths_;
  std::vector<std::vector<std::int64_t>> arrays_;  // Many to a block, and no block outgrows its capacity.
  Claim entries_claim_;
  Claim arrays_claim_;
};

}  // namespace nimber::rules
