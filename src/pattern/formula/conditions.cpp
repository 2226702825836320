#include "pattern/formula/conditions.hpp"

#include <algorithm>
#include <boost/unordered/unordered_flat_set.hpp>
#include <utility>

#include "pattern/formula/spelling.hpp"

namespace nimber::pattern {
namespace {

constexpr std::size_t kPairsPerTerm = 8;
constexpr int kCheapestComparison = 3;
/// A comparison with one feature on both sides, as in `r % 2 + k == r`, is often two plain ones in disguise.
constexpr int kTangleCost = 3;

rules::Op opposite(rules::Op op) {
  using rules::Op;
  return op == Op::kEqual ? Op::kNotEqual : op == Op::kLess ? Op::kGreaterEqual : Op::kLessEqual;
}

/// Visits the first `count` pairs of terms in order of their total cost, with a constant on the right.
template <class Visit>
void for_cheapest_pairs(const TermBank& bank, std::size_t count, const Visit& visit) {
  for (int total = 2; total <= 2 * bank.cost(bank.size() - 1); ++total) {
    for (std::size_t right = 0, end = bank.first_at(total / 2 + 1); right < end; ++right) {
      const int left_cost = total - bank.cost(right);
      const std::size_t left_end = bank.first_at(left_cost + 1);
      for (std::size_t left = std::max(right + 1, bank.first_at(left_cost)); left < left_end; ++left) {
        if (count-- == 0) return;
        const bool swaps =
            bank.is_constant(left) || (left_cost == bank.cost(right) && !bank.is_constant(right));
        visit(swaps ? right : left, swaps ? left : right);
      }
    }
  }
}

}  // namespace

void Shortlist::offer(std::size_t choice, int rows_settled, int cost) {
  for (std::size_t index = 0; index < kPrices.size(); ++index) {
    const double score = rows_settled / (1 + kPrices[index] * kPrices[index] * cost * cost);
    if (score <= scores_[index]) continue;
    scores_[index] = score;
    choices_[index] = choice;
  }
}

std::vector<std::size_t> Shortlist::choices() const {
  std::vector<std::size_t> distinct;
  for (const std::optional<std::size_t>& choice : choices_) {
    if (choice && !std::ranges::contains(distinct, *choice)) distinct.push_back(*choice);
  }
  return distinct;
}

Conditions::Conditions(const TermBank& bank, Budget& budget) : bank_(bank), budget_(budget) {
  const std::size_t most = kPairsPerTerm * bank.size();
  comparisons_.grow(budget, most, "the search for a formula");
  const Claim claim = budget.claim(16.0 * static_cast<double>(most), "the search for a formula");
  boost::unordered_flat_set<std::uint64_t> seen;
  seen.reserve(most);
  for_cheapest_pairs(bank, most, [&](std::uint32_t left, std::uint32_t right) {
    if (count_ == most) return;
    budget.tick(4);
    const auto keep_if_new = [&](const Rows& holds, rules::Op op) {
      if (holds.is_empty() || (~holds).is_empty() || count_ == most) return;
      if (seen.insert(holds.partition_hash()).second)
        comparisons_[count_++] = {holds, left, right, op, bank.cost(left) + bank.cost(right) + 1};
    };
    const Rows equal = Rows::where_equal(bank.lanes(left), bank.lanes(right));
    const Rows less = Rows::where_less(bank.lanes(left), bank.lanes(right));
    const Rows greater = ~(equal | less);
    keep_if_new(equal, rules::Op::kEqual);
    // Where one of the three never holds, the other two are opposites.
    if (!greater.is_empty()) keep_if_new(less, rules::Op::kLess);
    if (!equal.is_empty() && !less.is_empty()) keep_if_new(greater, rules::Op::kGreater);
  });
}

std::optional<Condition> Conditions::separate(const Rows& yes, const Rows& no, int most_cost,
                                              int most_links) const {
  if (no.is_empty()) return Condition{number(1), 1, ~Rows()};
  if (yes.is_empty()) return Condition{number(0), 1, Rows()};
  budget_.poll();
  std::optional<Condition> best;
  Shortlist needed;
  Shortlist enough;
  const auto consider = [&](std::size_t literal, int cost) {
    const Rows holds = rows_of(literal);
    const bool is_needed = yes.is_within(holds);
    const bool is_enough = (no & holds).is_empty();
    if (is_needed && is_enough) {
      best = condition_of(literal);
      most_cost = cost - 1;
    }
    if (most_links == 1 || cost + 1 + kCheapestComparison > most_cost) return;
    if (is_needed) needed.offer(literal, (no & ~holds).size(), cost);
    if (is_enough) enough.offer(literal, (yes & holds).size(), cost);
  };
  for (std::size_t index = 0; index < count_ && comparisons_[index].symbols <= most_cost; ++index) {
    const Comparison& comparison = comparisons_[index];
    // A link must leave one of the two sets whole, and the last link `yes`.
    const bool cuts_yes = yes.is_cut_by(comparison.holds);
    if (most_links == 1 ? cuts_yes : cuts_yes && no.is_cut_by(comparison.holds)) continue;
    const int cost = cost_of(comparison);
    if (cost > most_cost) continue;
    consider(2 * index, cost);
    consider(2 * index + 1, cost);
  }
  for (const rules::Op link : {rules::Op::kAnd, rules::Op::kOr}) {
    for (const std::size_t literal : (link == rules::Op::kAnd ? needed : enough).choices()) {
      const Rows open = link == rules::Op::kAnd ? rows_of(literal) : ~rows_of(literal);
      const Condition first = condition_of(literal);
      const auto rest = separate(yes & open, no & open, most_cost - first.cost - 1, most_links - 1);
      if (!rest) continue;
      best = {chained(link, first.expr, rest->expr), first.cost + 1 + rest->cost,
              link == rules::Op::kAnd ? first.holds & rest->holds : first.holds | rest->holds};
      most_cost = best->cost - 1;
    }
  }
  return best;
}

int Conditions::cost_of(const Comparison& comparison) const {
  return comparison.symbols + (bank_.share_a_feature(comparison.left, comparison.right) ? kTangleCost : 0);
}

Rows Conditions::rows_of(std::size_t literal) const {
  const Rows& holds = comparisons_[literal / 2].holds;
  return literal % 2 == 0 ? holds : ~holds;
}

Condition Conditions::condition_of(std::size_t literal) const {
  const Comparison& comparison = comparisons_[literal / 2];
  const rules::Op op = literal % 2 == 0 ? comparison.op : opposite(comparison.op);
  return {rules::binary(op, bank_.expr(comparison.left), bank_.expr(comparison.right)), cost_of(comparison),
          rows_of(literal)};
}

}  // namespace nimber::pattern
