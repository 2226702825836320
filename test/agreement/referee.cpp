#include "agreement/referee.hpp"

#include <algorithm>

namespace nimber::agreement {
namespace {

constexpr std::size_t kMostMoves = 400'000;
constexpr int kDeepestPlay = 500;
constexpr std::size_t kMostPositions = 2000;
constexpr std::size_t kMostWholeMoves = 20'000;
constexpr int kMostParts = 40;

std::size_t size_of_all(const std::vector<Move>& moves) {
  std::size_t size = 0;
  for (const Move& move : moves) size += 1 + move.to.size() / 2;
  return size;
}

std::uint64_t least_missing(const std::vector<Value>& values) {
  std::vector<bool> is_there(values.size() + 1);
  for (const Value& value : values) {
    if (value && *value < values.size()) is_there[*value] = true;
  }
  return std::find(is_there.begin(), is_there.end(), false) - is_there.begin();
}

}  // namespace

Value MexReferee::value(const Position& position) {
  Value total = 0;
  for (const Term& term : position) {
    const Value part = claim_ ? claim_(term.component) : value_of(term.component);
    total = !total || !part ? Value() : term.copies.is_odd() ? *total ^ *part : total;
  }
  return total;
}

Value MexReferee::mex(const Component& component) {
  const std::vector<Move> moves = moves_(component);
  if (std::ranges::any_of(moves, &Move::wins_at_once)) return std::nullopt;
  // Counted before any is followed, since each level of the recursion holds its moves.
  if (!claim_) work_ += size_of_all(moves);
  if (work_ > kMostMoves) throw Unfit("the game has too many moves");
  std::vector<Value> options;
  for (const Move& move : moves) options.push_back(value(move.to));
  return least_missing(options);
}

Value MexReferee::value_of(const Component& component) {
  const auto [place, is_new] = entries_.try_emplace(component);
  Entry& entry = place->second;
  if (!is_new && entry.is_open) throw Unplayable("the game has a cycle");
  if (!is_new) return entry.value;
  const auto is_huge = [](const Datum& argument) {
    return argument.is_integer() && !argument.integer().is_small();
  };
  if (++depth_ > kDeepestPlay || std::ranges::any_of(component.arguments, is_huge))
    throw Unfit("play seems endless");
  entry = {false, mex(component)};
  --depth_;
  return entry.value;
}

void WholeReferee::add_parts(const Position& position, Parts& parts) {
  for (const Term& term : position) {
    const auto [place, is_new] = numbers_.try_emplace(term.component, numbers_.size());
    if (is_new) work_ += size_of_all(moves_by_number_.emplace_back(moves_(term.component)));
    if (work_ > kMostWholeMoves) throw Unfit("the game has too many moves");
    if (moves_by_number_[place->second].empty()) continue;
    if (term.copies + parts.size() > kMostParts) throw Unfit("a position has too many parts");
    parts.insert(parts.end(), term.copies.small(), place->second);
  }
}

/// All begin as draws, and the definition is applied until nothing changes.
const WholeReferee::Node& WholeReferee::node_of(const Position& position) {
  Parts parts;
  add_parts(position, parts);
  std::vector<Node*> finished;
  const Node& root = explore(parts, finished);
  for (Node* node : finished) node->value = value_by_options(*node);
  for (bool changed = true; std::exchange(changed, false);) {
    for (Node* node : finished) {
      const Winner now = winner_by_options(*node);
      changed = std::exchange(node->winner, now) != now || changed;
    }
  }
  return root;
}

const WholeReferee::Node& WholeReferee::explore(Parts parts, std::vector<Node*>& finished) {
  std::ranges::sort(parts);
  const auto [place, is_new] = nodes_.try_emplace(parts);
  Node& node = place->second;
  if (++work_ > kMostWholeMoves || nodes_.size() > kMostPositions)
    throw Unfit("there are too many positions");
  for (std::size_t i = 0; is_new && i < parts.size(); ++i) {
    if (i > 0 && parts[i] == parts[i - 1]) continue;
    for (const Move& move : moves_by_number_[parts[i]]) {
      node.wins_at_once = node.wins_at_once || move.wins_at_once;
      if (move.wins_at_once) continue;
      Parts next = parts;
      next.erase(next.begin() + static_cast<std::ptrdiff_t>(i));
      add_parts(move.to, next);
      node.options.push_back(&explore(std::move(next), finished));
    }
  }
  if (is_new) finished.push_back(&node);
  return node;
}

Winner WholeReferee::winner_by_options(const Node& node) const {
  const auto leaves = [&](Winner winner) {
    return std::ranges::contains(node.options, winner, &Node::winner);
  };
  if (node.wins_at_once || leaves(Winner::kSecond) || (misere_ && node.options.empty()))
    return Winner::kFirst;
  return leaves(Winner::kDraw) ? Winner::kDraw : Winner::kSecond;
}

Value WholeReferee::value_by_options(const Node& node) const {
  if (node.wins_at_once) return std::nullopt;
  if (misere_ && node.options.empty()) return 1;
  std::vector<Value> values;
  for (const Node* option : node.options) values.push_back(option->value);
  return least_missing(values);
}

}  // namespace nimber::agreement
