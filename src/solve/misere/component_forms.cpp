#include "solve/misere/component_forms.hpp"

#include <algorithm>
#include <utility>

#include "core/footprint.hpp"
#include "core/format.hpp"

namespace nimber::solve {

std::optional<misere::Sum> ComponentForms::sum_of(const Component& component) {
  return sum_of(Position{{component}});
}

std::optional<misere::Sum> ComponentForms::sum_of(const Position& position) {
  abandon_walk();
  link(position);
  for (std::size_t place = 0; links_[place].copies > 0; ++place) explore(links_[place].node);
  std::size_t place = 0;
  return read_move(place);
}

void ComponentForms::link(const Position& position) {
  for (const Term& term : position) {
    if (term.copies.is_zero()) continue;
    if (const auto known = numbers_.find(term.component); known != numbers_.end()) {
      push_link(known->second, term.copies);
      continue;
    }
    for (const Term& part : ruleset_.simplify(term.component)) {
      push_link(intern(part.component), term.copies * part.copies);
    }
  }
  push_link(0, 0);
}

void ComponentForms::push_link(std::uint32_t node, const Integer& copies) {
  if (copies.bit_length() > 32) throw misere::too_many_copies();
  if (links_.size() == links_.capacity()) {
    const std::size_t capacity = 2 * links_.size() + 64;
    budget_.resize(links_claim_, 1.5 * static_cast<double>(capacity * sizeof(Link)), "the list of moves");
    links_.reserve(capacity);
  }
  links_.push_back({node, static_cast<std::uint32_t>(copies.small())});
}

std::uint32_t ComponentForms::intern(const Component& component) {
  if (const auto known = numbers_.find(component); known != numbers_.end()) return known->second;
  // The node, the entry of the map and a frame, with the slack of growing tables.
  const std::size_t bytes = 4 * sizeof(Node) + 2 * held_bytes(component.arguments);
  budget_.resize(nodes_claim_, static_cast<double>(nodes_claim_.bytes() + bytes), "the list of components");
  nodes_.push_back({component, {}});
  budget_.report("components", nodes_.size());
  return numbers_[component] = static_cast<std::uint32_t>(nodes_.size() - 1);
}

void ComponentForms::explore(std::uint32_t root) {
  if (nodes_[root].state == State::kNew) open(root);
  while (!frames_.empty()) {
    budget_.tick();
    if (frames_.back().next == links_.size()) {
      close();
      continue;
    }
    const Link next = links_[frames_.back().next++];
    if (next.copies == 0) continue;
    if (nodes_[next.node].state == State::kOpen) refuse_cycle(next.node);
    if (nodes_[next.node].state == State::kNew) open(next.node);
  }
}

void ComponentForms::open(std::uint32_t node) {
  const std::size_t first = links_.size();
  const Component component = nodes_[node].component;
  const bool plays_on = ruleset_.for_each_move(component, [&](const Move& move) {
    if (!move.wins_at_once) link(move.to);
    return !move.wins_at_once;
  });
  nodes_[node].state = plays_on ? State::kOpen : State::kWinsAtOnce;
  if (plays_on) {
    frames_.push_back({node, first, first});
  } else {
    links_.resize(first);
  }
}

void ComponentForms::close() {
  const Frame frame = frames_.back();
  const auto most_options = static_cast<double>(links_.size() - frame.first) / 2;
  const Claim claim = budget_.claim(2 * most_options * sizeof(misere::Sum), "the list of moves");
  std::vector<misere::Sum> options;
  for (std::size_t place = frame.first; place < links_.size();) {
    if (auto option = read_move(place)) options.push_back(std::move(*option));
  }
  nodes_[frame.node].sum = forms_.add(std::move(options), links_.size() > frame.first);
  nodes_[frame.node].state = State::kDone;
  links_.resize(frame.first);
  frames_.pop_back();
}

/// Steps past the move that starts at `place`. Nothing where it leaves the opponent a `win` move.
std::optional<misere::Sum> ComponentForms::read_move(std::size_t& place) const {
  std::optional<misere::Sum> sum{std::in_place};
  for (; links_[place].copies > 0; ++place) {
    const Node& node = nodes_[links_[place].node];
    if (node.state == State::kWinsAtOnce) sum.reset();
    if (sum) sum->add(node.sum, links_[place].copies);
  }
  ++place;
  return sum;
}

/// Undoes what an error left of the last walk.
void ComponentForms::abandon_walk() {
  for (const Frame& frame : frames_) nodes_[frame.node].state = State::kNew;
  frames_.clear();
  links_.clear();
}

void ComponentForms::refuse_cycle(std::uint32_t node) {
  constexpr int kMostShown = 12;
  std::string cycle;
  int length = 0;
  for (auto frame = std::ranges::find(frames_, node, &Frame::node); frame != frames_.end(); ++frame) {
    if (++length <= kMostShown) cycle += ruleset_.format(nodes_[frame->node].component) + " -> ";
  }
  throw InputError(
      fmt::format("the moves have a cycle: {}{}{}; add the line 'loopy' if play may go on for ever", cycle,
                  length > kMostShown ? "... -> " : "", ruleset_.format(nodes_[node].component)));
}

}  // namespace nimber::solve
