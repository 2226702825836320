#include "solve/classical/listed_coins.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "core/mex_set.hpp"

namespace nimber::solve {

ListedCoins::ListedCoins(rules::Expr moves, Budget& budget)
    : moves_(std::move(moves)),
      budget_(budget),
      interpreter_(budget),
      xors_before_(budget, "the values of coins") {
  xors_before_.push_back(0);
}

std::optional<Integer> ListedCoins::value(const Integer& coin) {
  constexpr int kLastCoin = 1'000'000'000;
  if (coin > kLastCoin) return std::nullopt;
  const auto place = static_cast<std::size_t>(coin.small());
  MexSet options;
  for (std::size_t next = xors_before_.size() - 1; next <= place; ++next) {
    budget_.report("coins", next, place);
    const bool is_coin_game = for_each_turn(next, [&](std::uint64_t option) {
      options.add(option);
      return true;
    });
    if (!is_coin_game) return std::nullopt;
    const std::uint64_t mex = options.take();
    all_bits_ |= mex;
    xors_before_.push_back(xors_before_[next] ^ mex);
  }
  return xors_before_[place] ^ xors_before_[place + 1];
}

bool ListedCoins::turns_to(const Integer& coin, const Integer& target, const theorems::TurnVisitor& visit) {
  std::set<std::vector<Run>> seen;  // The rules may list a move twice.
  Claim claim;
  return for_each_turn(static_cast<std::size_t>(coin.small()), [&](std::uint64_t option) {
    if (target != option) return true;
    std::ranges::sort(runs_);
    if (!seen.insert(runs_).second) return true;
    constexpr std::size_t kBytesANode = 80;
    budget_.resize(claim, static_cast<double>(claim.bytes() + kBytesANode + runs_.size() * sizeof(Run)),
                   "the list of moves");
    std::vector<Integer> coins;
    for (const Run& run : runs_) {
      theorems::require_listable(coins.size() + (run.end - run.first));
      for (std::size_t turned = run.first; turned < run.end; ++turned) coins.emplace_back(turned);
    }
    return visit(coins);
  });
}

bool ListedCoins::for_each_turn(std::size_t coin, const std::function<bool(std::uint64_t)>& visit) {
  budget_.tick();
  interpreter_.variables[0] = coin;
  return interpreter_.for_each_pass(moves_.clauses, [&] {
    if (!read_runs(coin)) return false;
    std::uint64_t option = 0;
    for (const Run& run : runs_) option ^= xors_before_[run.first] ^ xors_before_[run.end];
    return visit(option);
  });
}

bool ListedCoins::read_runs(std::size_t coin) {
  const auto is_up_to_head = [&](const Integer& turned) { return turned >= 0 && turned <= coin; };
  const rules::Expr& coins = moves_.operands[0];
  runs_.clear();
  if (coins.op == rules::Op::kRange) {
    const Integer first = interpreter_.integer(coins.operands[0]);
    runs_.push_back({static_cast<std::size_t>(first.small()), coin});
    return is_up_to_head(first) && interpreter_.integer(coins.operands[1]) == coin;
  }
  const Datum list = interpreter_.value(coins);
  if (!list.is_list()) return false;
  for (const Datum& item : list.list()) {
    if (!item.is_integer() || !is_up_to_head(item.integer())) return false;
    const auto turned = static_cast<std::size_t>(item.integer().small());
    if (turned < coin) runs_.push_back({turned, turned + 1});
  }
  return runs_.size() + 1 == list.list().size();
}

}  // namespace nimber::solve
