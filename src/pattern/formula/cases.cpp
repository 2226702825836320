#include "pattern/formula/cases.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "pattern/formula/conditions.hpp"
#include "rules/build.hpp"

namespace nimber::pattern {
namespace {

constexpr std::size_t kMostCases = 5;
constexpr std::size_t kCoversTried = 6;
/// The least that a further case adds beside its term: `if n == 0 else`.
constexpr int kCaseCost = 4;

using Cover = std::vector<std::size_t>;

class CaseSearch {
 public:
  CaseSearch(const TermBank& bank, const Lanes& targets, Budget& budget) : bank_(bank), budget_(budget) {
    for (std::size_t term = 0; term < bank.size(); ++term)
      right_at_.push_back(Rows::where_equal(bank.lanes(term), targets));
  }

  std::optional<Formula> run(int most_cost) {
    extend({}, ~Rows(), -kCaseCost, most_cost);
    if (covers_.empty()) return std::nullopt;
    const Conditions conditions(bank_, budget_);
    std::optional<Formula> best;
    std::size_t tried = 0;
    for (const auto& [least_cost, cover] : covers_) {
      if (least_cost > most_cost || ++tried > kCoversTried) break;
      if (auto formula = arrange(cover, ~Rows(), conditions, most_cost)) {
        most_cost = formula->cost - 1;
        best = std::move(formula);
      }
    }
    return best;
  }

 private:
  /// Collects sets of terms that hold `cover` and are right on the `open` rows too.
  void extend(const Cover& cover, const Rows& open, int cost, int most_cost) {
    if (cost > most_cost) return;
    if (open.is_empty()) {
      Cover sorted = cover;
      std::ranges::sort(sorted);
      covers_.emplace(cost, std::move(sorted));
      return;
    }
    if (cover.size() == kMostCases) return;
    budget_.poll();
    Shortlist shortlist;
    for (std::size_t term = 0; term < bank_.size(); ++term) {
      const Rows settled = open & right_at_[term];
      if (!settled.is_empty()) shortlist.offer(term, settled.size(), bank_.cost(term));
    }
    for (const std::size_t term : shortlist.choices()) {
      Cover longer = cover;
      longer.push_back(term);
      extend(longer, open & ~right_at_[term], cost + kCaseCost + bank_.cost(term), most_cost);
    }
  }

  /// Puts first the term whose rows have the cheapest condition, and so on.
  std::optional<Formula> arrange(Cover cover, const Rows& open, const Conditions& conditions, int most_cost) {
    if (cover.size() == 1) return Formula{bank_.expr(cover[0]), bank_.cost(cover[0]), {}};
    int spare = most_cost - 1 - kCaseCost * static_cast<int>(cover.size() - 2);
    for (const std::size_t term : cover) spare -= bank_.cost(term);
    std::optional<Condition> condition;
    std::size_t first = 0;
    for (const std::size_t term : cover) {
      const int most = condition ? condition->cost - 1 : spare;
      const auto found = conditions.separate(only_right(term, cover, open), open & ~right_at_[term], most, 3);
      if (!found || found->cost > most) continue;
      condition = found;
      first = term;
      if (cover.size() == 2) break;
    }
    if (!condition) return std::nullopt;
    std::erase(cover, first);
    const int cost = bank_.cost(first) + condition->cost + 1;
    const auto rest = arrange(cover, open & ~condition->holds, conditions, most_cost - cost);
    if (!rest) return std::nullopt;
    return Formula{rules::choose(condition->expr, bank_.expr(first), rest->expr), cost + rest->cost, {}};
  }

  /// The open rows that no other term of the cover gets right.
  Rows only_right(std::size_t term, const Cover& cover, Rows open) const {
    for (const std::size_t other : cover) {
      if (other != term) open = open & ~right_at_[other];
    }
    return open;
  }

  const TermBank& bank_;
  Budget& budget_;
  std::vector<Rows> right_at_;
  /// Each after the least that its formula can cost.
  std::set<std::pair<int, Cover>> covers_;
};

}  // namespace

std::optional<Formula> match_cases(const TermBank& bank, const Lanes& targets, int most_cost,
                                   Budget& budget) {
  return CaseSearch(bank, targets, budget).run(most_cost);
}

}  // namespace nimber::pattern
