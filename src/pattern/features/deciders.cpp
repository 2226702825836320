/// A change of variable: a term decides the target if rows that agree on the term agree on the target.
/// The fewer values it has, the more it explains.
#include <algorithm>
#include <unordered_map>
#include <utility>

#include "pattern/features/features.hpp"
#include "pattern/formula/terms.hpp"

namespace nimber::pattern {
namespace {

constexpr int kMostDeciderValues = kLanes / 2;
constexpr std::size_t kDecidersChecked = 12;
constexpr std::size_t kDecidersKept = 2;

/// The terms that decide the target on the lanes, the most telling first.
std::vector<std::size_t> likely_deciders(const TermBank& bank, const Lanes& targets, Budget& budget) {
  struct Seen {
    std::uint32_t term = UINT32_MAX;
    std::int16_t target = 0;
  };
  std::vector<Seen> seen(1 << 16);
  std::vector<std::pair<int, std::size_t>> ranked;
  for (std::uint32_t term = 0; term < bank.size(); ++term) {
    budget.tick(8);
    int values = 0;
    for (std::size_t lane = 0; lane < kLanes && values <= kMostDeciderValues; ++lane) {
      Seen& entry = seen[static_cast<std::uint16_t>(bank.lanes(term)[lane])];
      if (entry.term != term) ++values;
      if (entry.term == term && entry.target != targets[lane]) values = kLanes;
      entry = {term, targets[lane]};
    }
    if (values <= kMostDeciderValues) ranked.emplace_back(values + 8 * bank.cost(term), term);
  }
  std::ranges::sort(ranked);
  std::vector<std::size_t> terms;
  for (std::size_t rank = 0; rank < std::min(kDecidersChecked, ranked.size()); ++rank)
    terms.push_back(ranked[rank].second);
  return terms;
}

bool decides(const rules::Expr& term, const Samples& samples, Budget& budget) {
  Evaluator evaluator(term, budget);
  std::unordered_map<Integer, std::int64_t> targets;
  return std::ranges::all_of(samples.rows, [&](const Sample& row) {
    const std::optional<Integer> value = evaluator.at(row.point);
    return value && targets.try_emplace(*value, row.target).first->second == row.target;
  });
}

}  // namespace

std::vector<Feature> deciding_features(const Samples& samples, const TermBank& bank, Budget& budget) {
  const std::optional<Lanes> targets = targets_of(bank.rows());
  if (!targets) return {};
  std::vector<Feature> deciders;
  for (const std::size_t term : likely_deciders(bank, *targets, budget)) {
    if (deciders.size() < kDecidersKept && bank.cost(term) > 1 && decides(bank.expr(term), samples, budget))
      deciders.push_back({bank.expr(term)});
  }
  return deciders;
}

}  // namespace nimber::pattern
