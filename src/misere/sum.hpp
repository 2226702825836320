/// A position of misère play: a multiset of game trees.
#pragma once

#include <compare>
#include <cstdint>
#include <string>

// g++ wrongly sees a read past the end where a small vector is moved.
#pragma GCC diagnostic push
#ifndef __clang__
#pragma GCC diagnostic ignored "-Wstringop-overread"
#endif
#include <boost/container/small_vector.hpp>
#pragma GCC diagnostic pop

#include "nimber/types/errors.hpp"

namespace nimber::misere {

/// The number of a game tree in its `Forms`. Every form has a move.
using Form = std::uint32_t;

/// The Nim heap *1. Two of them cancel, even in misère play.
inline constexpr Form kStar = 0;

struct Part {
  Form form = kStar;
  std::uint32_t copies = 1;

  auto operator<=>(const Part&) const = default;
};

/// Its parts ascend by form, so that equal sums are spelled alike.
class Sum {
 public:
  Sum() = default;
  explicit Sum(Form form) : parts_{Part{form, 1}} {}

  /// Requires that `other` is another object. Throws `too_many_copies()` past 2^32 copies of one form.
  void add(const Sum& other, std::uint64_t copies = 1);

  /// The sum after a move from one copy of its `index`-th part to `option`.
  Sum after_move(std::size_t index, const Sum& option) const;

  /// A short string that differs between different sums.
  std::string key() const;

  /// The memory that it takes.
  std::size_t bytes() const { return sizeof(Sum) + (size() > kInPlace ? (size() + 4) * sizeof(Part) : 0); }

  bool empty() const { return parts_.empty(); }
  std::size_t size() const { return parts_.size(); }
  const Part& operator[](std::size_t index) const { return parts_[index]; }
  auto begin() const { return parts_.begin(); }
  auto end() const { return parts_.end(); }

  bool operator==(const Sum& other) const { return parts_ == other.parts_; }
  bool operator<(const Sum& other) const { return parts_ < other.parts_; }

 private:
  static constexpr std::size_t kInPlace = 3;

  boost::container::small_vector<Part, kInPlace> parts_;
};

LimitError too_many_copies();

}  // namespace nimber::misere
