#include "solve/judge/brief_search.hpp"

#include "core/mex_set.hpp"
#include "nimber/types/errors.hpp"

namespace nimber::solve::judge {

std::optional<std::size_t> BriefSearch::value(Ruleset& ruleset, const Component& component, Budget& budget) {
  if (const auto known = values_.find(component); known != values_.end()) return known->second;
  if (has_given_up_) return std::nullopt;
  const double start = budget.seconds_spent();
  try {
    const Budget::Slice slice(budget, seconds_left_);
    settle(ruleset, component, budget);
    seconds_left_ -= budget.seconds_spent() - start;
    return values_.at(component);
  } catch (const LimitError&) {
    has_given_up_ = true;
  } catch (const InputError&) {
    has_given_up_ = true;
  }
  values_.clear();
  budget.poll();
  return std::nullopt;
}

/// A component waits on the stack until all that its moves reach are known. A cycle runs out of time.
void BriefSearch::settle(Ruleset& ruleset, const Component& root, Budget& budget) {
  std::vector<Component> waiting{root};
  MexSet options;
  bool has_win = false;
  const MoveVisitor add_option = [&](const Move& move) {
    budget.tick(8);
    has_win = move.wins_at_once;
    std::optional<std::size_t> sum = 0;
    for (const Term& part : move.to) {
      const auto known = values_.find(part.component);
      if (known == values_.end()) waiting.push_back(part.component);
      if (known == values_.end() || !known->second) sum.reset();
      if (sum && part.copies.is_odd()) *sum ^= *known->second;
    }
    if (sum) options.add(*sum);
    return !has_win;
  };
  while (!waiting.empty()) {
    Component component = std::move(waiting.back());
    const std::size_t height = waiting.size();
    if (!values_.contains(component)) {
      has_win = false;
      ruleset.for_each_move(component, add_option);
      const std::size_t mex = options.take();
      if (waiting.size() > height && !has_win) {
        waiting[height - 1] = std::move(component);
        continue;
      }
      values_.emplace(std::move(component), has_win ? std::nullopt : std::optional(mex));
    }
    waiting.resize(height - 1);
  }
}

}  // namespace nimber::solve::judge
