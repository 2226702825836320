#include "pattern/formula/terms.hpp"

#include <algorithm>
#include <boost/unordered/unordered_flat_map.hpp>
#include <random>
#include <utility>

#include "pattern/formula/spelling.hpp"

namespace nimber::pattern {
namespace {

constexpr int kDearestTerm = 12;
constexpr int kLeastConstant = -2;
constexpr int kLargestConstant = 16;

int cost_of_constant(int value) {
  return value < 0 ? 2 - value : value <= 2 ? 1 : value <= 4 ? 2 : value <= 8 ? 3 : 4;
}

}  // namespace

LaneRows choose_rows(const Samples& samples, const std::vector<std::size_t>& forced) {
  LaneRows rows{};
  const std::size_t count = samples.rows.size();
  if (count <= kLanes) {
    for (std::size_t lane = 0; lane < kLanes; ++lane) rows[lane] = &samples.rows[lane % count];
    return rows;
  }
  std::map<std::int64_t, std::vector<std::size_t>> by_target;
  for (std::size_t index = 0; index < count; ++index) by_target[samples.rows[index].target].push_back(index);
  std::minstd_rand random(count);
  auto group = by_target.begin();
  for (std::size_t lane = 0; lane < kLanes; ++lane) {
    std::size_t index = random() % count;
    if (lane < forced.size()) {
      index = forced[lane];
    } else if (lane % 2 == 0) {
      index = group->second[random() % group->second.size()];
      if (++group == by_target.end()) group = by_target.begin();
    }
    rows[lane] = &samples.rows[index];
  }
  return rows;
}

std::optional<Lanes> targets_of(const LaneRows& rows) {
  Lanes targets;
  for (std::size_t lane = 0; lane < kLanes; ++lane) {
    if (!std::in_range<std::int16_t>(rows[lane]->target)) return std::nullopt;
    targets[lane] = static_cast<std::int16_t>(rows[lane]->target);
  }
  return targets;
}

struct TermBank::Index : boost::unordered_flat_map<std::uint64_t, std::uint32_t> {};

TermBank::TermBank(const LaneRows& rows, const std::vector<Feature>& features, std::size_t capacity,
                   Budget& budget)
    : budget_(budget), rows_(rows), by_hash_(std::make_unique<Index>()) {
  for (int value = kLeastConstant; value <= kLargestConstant; ++value)
    leaves_.push_back({number(value), cost_of_constant(value)});
  leaves_.append_range(features);
  for (const Feature& feature : features) vocabulary_ = std::max(vocabulary_, feature.vocabulary);
  grow(capacity);
}

TermBank::~TermBank() = default;

void TermBank::grow(std::size_t capacity) {
  if (capacity <= lanes_.size()) return;
  lanes_.grow(budget_, capacity, "the search for a formula");
  nodes_.clear();
  nodes_.reserve(capacity);
  by_hash_->clear();
  by_hash_->reserve(capacity);
  for (int cost = 1; cost <= kDearestTerm && !is_full(); ++cost) {
    for (std::uint32_t leaf = 0; leaf < leaves_.size(); ++leaf) {
      if (leaves_[leaf].cost == cost && !is_full()) add_leaf(leaf);
    }
    for (const Operation& operation : operations(has_bit_operations())) add_level(operation, cost);
  }
}

rules::Expr TermBank::expr(std::size_t term) const {
  const Node& node = nodes_[term];
  if (node.operation == nullptr) return leaves_[node.left].expr;
  return node.operation->spell(expr(node.left), expr(node.right));
}

bool TermBank::allows(const Operation& operation, std::size_t left, std::size_t right) const {
  const bool scales =
      operation.op == LaneOp::kMultiply || operation.op == LaneOp::kDivide || operation.op == LaneOp::kModulo;
  if (vocabulary_ == Vocabulary::kLinear && scales && !is_constant(left) && !is_constant(right)) return false;
  return operation.accepts(is_constant(left), is_constant(right));
}

std::size_t TermBank::first_at(int cost) const {
  return std::ranges::lower_bound(nodes_, cost, {}, &Node::cost) - nodes_.begin();
}

std::optional<std::size_t> TermBank::find(const Lanes& lanes) const {
  const auto found = by_hash_->find(hash_of(lanes));
  if (found == by_hash_->end() || lanes_[found->second] != lanes) return std::nullopt;
  return found->second;
}

std::optional<Lanes> TermBank::lanes_of(const Feature& feature) {
  Evaluator evaluator(feature.expr, budget_);
  Lanes lanes;
  for (std::size_t lane = 0; lane < kLanes; ++lane) {
    const std::optional<Integer> value = evaluator.at(rows_[lane]->point);
    if (!value || !value->is_small() || !std::in_range<std::int16_t>(value->small())) return std::nullopt;
    lanes[lane] = static_cast<std::int16_t>(value->small());
  }
  return lanes;
}

void TermBank::add_leaf(std::uint32_t leaf) {
  const Feature& feature = leaves_[leaf];
  if (!leaf_lanes_.contains(leaf)) leaf_lanes_.emplace(leaf, lanes_of(feature));
  if (!leaf_lanes_[leaf]) return;
  lanes_[size()] = *leaf_lanes_[leaf];
  keep_if_new(
      {nullptr, leaf, leaf, feature.cost, feature.expr.op == rules::Op::kConstant ? 0 : 1U << leaf % 32});
}

void TermBank::add_level(const Operation& operation, int cost) {
  const int operands_cost = cost - operation.cost;
  if (operation.form == Operation::Form::kUnary) {
    for (std::size_t term = first_at(operands_cost), end = first_at(operands_cost + 1); term < end; ++term)
      combine(operation, term, term);
    return;
  }
  const bool commutes = operation.form == Operation::Form::kCommutative;
  for (int right_cost = 1; right_cost <= (commutes ? operands_cost / 2 : operands_cost - 1); ++right_cost) {
    const int left_cost = operands_cost - right_cost;
    const std::size_t left_begin = first_at(left_cost);
    const std::size_t left_end = first_at(left_cost + 1);
    // Downwards, so that `x + y + z` comes before `y + z + x`, and `x - y` before `y - x`.
    for (std::size_t right = first_at(right_cost + 1), begin = first_at(right_cost); right-- > begin;) {
      const std::size_t stop = commutes && left_cost == right_cost ? right + 1 : left_end;
      for (std::size_t left = left_begin; left < stop && !is_full(); ++left) {
        const bool swaps = commutes && is_constant(left);
        combine(operation, swaps ? right : left, swaps ? left : right);
      }
    }
  }
}

void TermBank::combine(const Operation& operation, std::uint32_t left, std::uint32_t right) {
  if (is_full() || !allows(operation, left, right)) return;
  budget_.tick(8);
  if (!operation.apply(lanes_[left], lanes_[right], lanes_[size()])) return;
  const int right_cost = operation.form == Operation::Form::kUnary ? 0 : cost(right);
  keep_if_new({&operation, left, right, operation.cost + cost(left) + right_cost,
               nodes_[left].features | nodes_[right].features});
}

void TermBank::keep_if_new(const Node& node) {
  if (by_hash_->try_emplace(hash_of(lanes_[size()]), size()).second) nodes_.push_back(node);
}

}  // namespace nimber::pattern
