#include "solve/count/few_values.hpp"

#include <unordered_map>
#include <utility>

namespace nimber::solve {
namespace {

using CountsByValue = std::unordered_map<Integer, Integer>;

constexpr std::size_t kMostXors = 1 << 20;
constexpr int kLongestSparseSum = 16;
/// Up to here the spectrum is quick in any case.
constexpr std::uint64_t kMostBitsOfSmallValues = 16;

std::optional<CountsByValue> listed_values(const Distribution& distribution) {
  CountsByValue listed;
  Integer count;
  Integer value;
  for (const auto& [end, rise] : distribution.steps) {
    if (!count.is_zero() && end - value + listed.size() > kMostXors) return std::nullopt;
    for (; !count.is_zero() && value < end; ++value) listed[value] = count;
    value = end;
    count += rise;
  }
  return listed;
}

Integer cancelling_pairs(const CountsByValue& left, const CountsByValue& right) {
  Integer total;
  for (const auto& [value, count] : left) {
    if (const auto found = right.find(value); found != right.end()) total += count * found->second;
  }
  return total;
}

}  // namespace

std::optional<std::vector<Integer>> cancelling_sequences(const Distribution& distribution,
                                                         const Integer& longest, Budget& budget) {
  constexpr double kBytesAnXor = 2 * 96;
  if (longest > kLongestSparseSum || distribution.steps.empty() ||
      distribution.steps.rbegin()->first.bit_length() <= kMostBitsOfSmallValues)
    return std::nullopt;
  const std::optional<CountsByValue> values = listed_values(distribution);
  if (!values) return std::nullopt;
  std::vector<Integer> sequences{1};
  Claim claim;
  for (CountsByValue shorter{{0, 1}}; sequences.size() <= longest;) {
    if (shorter.size() * values->size() > 16 * kMostXors) return std::nullopt;
    CountsByValue longer;
    for (const auto& [sum, times] : shorter) {
      budget.tick(16 * values->size());
      for (const auto& [value, count] : *values) longer[sum ^ value] += times * count;
      if (longer.size() > 4 * kMostXors) return std::nullopt;
      budget.resize(claim, kBytesAnXor * static_cast<double>(longer.size()), "the xors of the values");
    }
    sequences.push_back(cancelling_pairs(shorter, longer));
    sequences.push_back(cancelling_pairs(longer, longer));
    shorter = std::move(longer);
  }
  return sequences;
}

}  // namespace nimber::solve
