/// The length of best play (Smith's remoteness), by retrograde analysis of the positions that best play
/// can reach: all options of a loss, and the losing options of a win. O(those moves).
#include <algorithm>
#include <deque>
#include <map>

#include "nimber/play.hpp"
#include "solve/sums.hpp"

namespace nimber {
namespace {

class BestPlayGraph {
 public:
  explicit BestPlayGraph(Game& game) : game_(game), planner_(game.planner()) {}

  std::optional<std::uint64_t> length_of(const Position& start) {
    if (nodes_[node_of(start)].winner == Winner::kDraw) return std::nullopt;
    for (reached_.push_back(0); !reached_.empty(); reached_.pop_front()) {
      planner_.budget().report("positions", nodes_.size());
      expand(reached_.front());
    }
    return settle();
  }

 private:
  struct Node {
    const Position* position;
    Winner winner;
    std::vector<std::size_t> sources;
    /// How many options must be settled before this is: one at a win, all at a loss.
    std::size_t awaited = 0;
    std::uint64_t length = 0;
  };

  Position canonical(const Position& position) {
    std::map<Component, Integer> copies;
    for (const Term& term : position) {
      for (const Term& part : planner_.ruleset().simplify(term.component))
        copies[part.component] += term.copies * part.copies;
    }
    Position merged;
    for (auto& [component, count] : copies) merged.push_back({component, std::move(count)});
    return without_finished(game_, std::move(merged));
  }

  std::size_t node_of(const Position& position) {
    constexpr std::size_t kBytesATerm = 160;
    const auto [entry, is_new] = ids_.try_emplace(canonical(position), nodes_.size());
    if (is_new) {
      grow_claim(kBytesATerm * (entry->first.size() + 1));
      nodes_.push_back({&entry->first, solve::winner_of_sum(planner_, entry->first)});
    }
    return entry->second;
  }

  void grow_claim(std::size_t bytes) {
    planner_.budget().resize(claim_, static_cast<double>(claim_.bytes() + bytes),
                             "the positions of best play");
  }

  void expand(std::size_t node) {
    const Position& position = *nodes_[node].position;
    const bool wins = nodes_[node].winner == Winner::kFirst;
    const MoveVisitor link = [&](const Move& move) {
      planner_.budget().poll();
      if (move.wins_at_once) {
        nodes_[node].awaited = 0;
        nodes_[node].length = 1;
        instant_wins_.push_back(node);
        return false;
      }
      const std::size_t option = node_of(after(position, move));
      if (wins && nodes_[option].winner != Winner::kSecond) return true;
      grow_claim(2 * sizeof(std::size_t));
      if (option != 0 && nodes_[option].sources.empty()) reached_.push_back(option);
      nodes_[option].sources.push_back(node);
      nodes_[node].awaited = wins ? 1 : nodes_[node].awaited + 1;
      return true;
    };
    // In a game with cycles, the winning moves that are listed are only those sure to make progress.
    wins && !planner_.ruleset().is_loopy() ? game_.winning_moves(position, link)
                                           : game_.legal_moves(position, link);
  }

  /// Positions settle in order of length, so a win takes its shortest option and a loss its longest.
  std::uint64_t settle() {
    std::deque<std::size_t> settled;
    if (const auto end = ids_.find({}); end != ids_.end()) settled.push_back(end->second);
    settled.append_range(instant_wins_);
    for (; !settled.empty() && settled.front() != 0; settled.pop_front()) {
      for (const std::size_t source : nodes_[settled.front()].sources) {
        if (nodes_[source].awaited == 0) continue;
        if (--nodes_[source].awaited > 0) continue;
        nodes_[source].length = nodes_[settled.front()].length + 1;
        settled.push_back(source);
      }
    }
    return nodes_[0].length;
  }

  Game& game_;
  solve::Planner& planner_;
  std::map<Position, std::size_t> ids_;
  std::deque<Node> nodes_;
  std::deque<std::size_t> reached_;  // Not yet expanded.
  std::vector<std::size_t> instant_wins_;
  Claim claim_;
};

}  // namespace

std::optional<std::uint64_t> game_length(Game& game, const Position& position) {
  const Budget::Question question(game.planner().budget());
  return BestPlayGraph(game).length_of(position);
}

}  // namespace nimber
