#include "rules/native/workspace.hpp"

#include <algorithm>
#include <cstring>

#include "rules/builtins.hpp"
#include "rules/factoring.hpp"

namespace nimber::rules {
namespace {

constexpr std::int64_t kBytesPerStep = 32;
constexpr std::int64_t kWordBytes = sizeof(std::int64_t);
/// A longer sort polls the budget as it goes.
constexpr std::size_t kLongestUnpolledSort = 1 << 16;

}  // namespace

std::int64_t Workspace::reserve(std::int64_t bytes) {
  budget_.tick(static_cast<std::uint64_t>(bytes / kBytesPerStep));
  if (bytes < capacity) return 0;
  const auto needed = static_cast<std::size_t>(bytes / kWordBytes);
  words_.grow(budget_, needed + needed / 2 + 64, "a list");
  data = words_.data();
  capacity = static_cast<std::int64_t>(words_.span().size_bytes());
  return 0;
}

std::int64_t Workspace::copy(const void* source, std::int64_t bytes) {
  reserve(bytes);
  std::copy_n(static_cast<const char*>(source), bytes, reinterpret_cast<char*>(data));
  return 0;
}

std::int64_t Workspace::join(const void* left, std::int64_t left_bytes, const void* right,
                             std::int64_t right_bytes) {
  reserve(left_bytes + right_bytes);
  std::copy_n(static_cast<const char*>(right), right_bytes,
              std::copy_n(static_cast<const char*>(left), left_bytes, reinterpret_cast<char*>(data)));
  return 0;
}

std::int64_t Workspace::repeat(const void* source, std::int64_t bytes, std::int64_t times) {
  reserve(bytes * times);
  for (std::int64_t done = 0; done < bytes * times; done += bytes, budget_.tick())
    std::copy_n(static_cast<const char*>(source), bytes, reinterpret_cast<char*>(data) + done);
  return 0;
}

std::int64_t Workspace::reverse(const Flat* sequence) {
  reserve(static_cast<std::int64_t>(sequence->bytes()));
  if (sequence->holds_bytes())
    std::ranges::reverse_copy(sequence->text(), reinterpret_cast<char*>(data));
  else
    std::ranges::reverse_copy(sequence->words(), data);
  return 0;
}

std::int64_t Workspace::sort(const Flat* list, std::int64_t unique) {
  copy(list->data, static_cast<std::int64_t>(list->bytes()));
  const std::span words(data, static_cast<std::size_t>(list->size));
  const bool plain = list->tag == Flat::Tag::kIntegers;
  if (plain && words.size() <= kLongestUnpolledSort) {
    budget_.tick(words.size());
    std::ranges::sort(words);
  } else {
    std::ranges::sort(words, [&](std::int64_t left, std::int64_t right) {
      budget_.tick();
      return plain ? left < right : pool_.compare(pool_[left], pool_[right]) < 0;
    });
  }
  return unique != 0 ? std::ranges::unique(words).begin() - words.begin() : list->size;
}

std::int64_t Workspace::list_factors(std::int64_t number) { return hold(prime_factors(number, budget_)); }

std::int64_t Workspace::list_divisors(std::int64_t number) { return hold(divisors_of(number, budget_)); }

std::int64_t Workspace::hold(const std::vector<Integer>& numbers) {
  reserve(std::ssize(numbers) * kWordBytes);
  return std::ranges::transform(numbers, data, &Integer::small).out - data;
}

std::int64_t Workspace::order(const Flat* left, const Flat* right) {
  budget_.tick(left->bytes() / kBytesPerStep);
  const std::strong_ordering found = pool_.compare(*left, *right);
  return found < 0 ? 0 : found == 0 ? 1 : 2;
}

std::int64_t Workspace::has_substring(const Flat* text, const Flat* part) {
  budget_.tick(text->bytes() / kBytesPerStep);
  return text->text().contains(part->text()) ? 1 : 0;
}

std::int64_t Workspace::hash(const Flat* value) { return index_hash(pool_.datum_of(*value)); }

}  // namespace nimber::rules
