/// The simplest integer expressions over some features, built bottom-up in order of cost.
///
/// Of expressions that agree on the chosen rows only the first is kept, so the bank holds
/// behaviours, not spellings. About 0.2 microseconds and 0.5 KB a term.
#pragma once

#include <cstddef>
#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "core/buffer.hpp"
#include "pattern/formula/formula.hpp"
#include "pattern/formula/operations.hpp"

namespace nimber::pattern {

/// Sizes of a bank. A search over one takes about a microsecond a term.
inline constexpr std::size_t kFewTerms = 2'500;
inline constexpr std::size_t kSomeTerms = 10'000;
inline constexpr std::size_t kManyTerms = 40'000;

/// The sample behind each lane.
using LaneRows = std::array<const Sample*, kLanes>;

/// `forced`, and then rows drawn at random, half of them evenly among the targets so that rare ones show.
/// Requires some rows.
LaneRows choose_rows(const Samples& samples, const std::vector<std::size_t>& forced = {});
/// Nothing where one does not fit in a lane.
std::optional<Lanes> targets_of(const LaneRows& rows);

class TermBank {
 public:
  /// Leaves out a feature that has no value, or too large a one, at some row.
  TermBank(const LaneRows& rows, const std::vector<Feature>& features, std::size_t capacity, Budget& budget);
  ~TermBank();

  /// Takes in dearer terms, up to `capacity` in all. The features are not evaluated again.
  void grow(std::size_t capacity);

  const LaneRows& rows() const { return rows_; }
  /// Terms are numbered from 0 in order of cost.
  std::size_t size() const { return nodes_.size(); }
  int cost(std::size_t term) const { return nodes_[term].cost; }
  bool is_constant(std::size_t term) const { return nodes_[term].features == 0; }
  /// Whether two terms use the same feature. Of many features, some count as the same.
  bool share_a_feature(std::size_t left, std::size_t right) const {
    return (nodes_[left].features & nodes_[right].features) != 0;
  }
  const Lanes& lanes(std::size_t term) const { return lanes_[term]; }
  rules::Expr expr(std::size_t term) const;
  /// Whether its vocabulary has this operation on these terms.
  bool allows(const Operation& operation, std::size_t left, std::size_t right) const;
  bool has_bit_operations() const { return vocabulary_ == Vocabulary::kAll; }

  /// The first term that costs at least `cost`, or `size()`.
  std::size_t first_at(int cost) const;
  std::optional<std::size_t> find(const Lanes& lanes) const;

 private:
  struct Node {
    const Operation* operation = nullptr;  ///< Null for a leaf, and then `left` indexes `leaves_`.
    std::uint32_t left = 0;
    std::uint32_t right = 0;
    int cost = 0;
    std::uint32_t features = 0;  ///< A bit for each that it uses.
  };
  struct Index;

  bool is_full() const { return size() == lanes_.size(); }
  std::optional<Lanes> lanes_of(const Feature& feature);
  void add_leaf(std::uint32_t leaf);
  void add_level(const Operation& operation, int cost);
  void combine(const Operation& operation, std::uint32_t left, std::uint32_t right);
  void keep_if_new(const Node& node);

  Budget& budget_;
  LaneRows rows_;
  Vocabulary vocabulary_ = Vocabulary::kAll;
  std::vector<Feature> leaves_;
  std::map<std::size_t, std::optional<Lanes>> leaf_lanes_;
  std::vector<Node> nodes_;
  Buffer<Lanes> lanes_;
  std::unique_ptr<Index> by_hash_;
};

}  // namespace nimber::pattern
