/// The memory of one place in native code that makes a list or a string, and the operations that fill it.
///
/// Rules have no recursion, so what a place made is dead by the time it runs again, and nothing is ever
/// freed. Each operation leaves its result at `data`, and returns a natural number.
#pragma once

#include <cstdint>

#include "core/buffer.hpp"
#include "rules/native/flat.hpp"

namespace nimber::rules {

class Workspace {
 public:
  Workspace(FlatPool& pool, Budget& budget) : pool_(pool), budget_(budget) {}

  /// Native code reads these two. The capacity is in bytes.
  std::int64_t* data = nullptr;
  std::int64_t capacity = 0;

  /// Keeps the contents.
  std::int64_t reserve(std::int64_t bytes);
  std::int64_t copy(const void* source, std::int64_t bytes);
  std::int64_t join(const void* left, std::int64_t left_bytes, const void* right, std::int64_t right_bytes);
  std::int64_t repeat(const void* source, std::int64_t bytes, std::int64_t times);
  std::int64_t reverse(const Flat* sequence);
  /// These return the length of their result.
  std::int64_t sort(const Flat* list, std::int64_t unique);
  std::int64_t list_factors(std::int64_t number);
  std::int64_t list_divisors(std::int64_t number);

  /// These need no memory of their own. The order is 0, 1 or 2 for less, equal or greater.
  std::int64_t order(const Flat* left, const Flat* right);
  std::int64_t has_substring(const Flat* text, const Flat* part);
  std::int64_t number_of(const Flat* sequence) { return pool_.number_of(*sequence); }
  std::int64_t hash(const Flat* value);

 private:
  std::int64_t hold(const std::vector<Integer>& numbers);

  FlatPool& pool_;
  Budget& budget_;
  Buffer<std::int64_t> words_;
};

}  // namespace nimber::rules
