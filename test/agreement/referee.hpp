/// Who wins, straight from a move function.
#pragma once

#include <deque>
#include <map>
#include <optional>
#include <unordered_map>

#include "agreement/specimen.hpp"
#include "nimber/types/answer.hpp"

namespace nimber::agreement {

/// None for a position with a `win` move.
using Value = std::optional<std::uint64_t>;

/// Any call may throw `Unfit`, and the referee is then of no further use.
class Referee {
 public:
  virtual ~Referee() = default;

  virtual Winner winner(const Position& position) = 0;
  /// Requires a game without cycles.
  virtual Value value(const Position& position) = 0;
};

/// Normal play without cycles: the mex of each component's options, and the xor of a sum.
class MexReferee final : public Referee {
 public:
  using Claim = std::function<Value(const Component&)>;

  explicit MexReferee(MoveFunction moves) : moves_(std::move(moves)) {}
  /// Takes a claim's word for each component, far out where recursion would cost too much.
  MexReferee(MoveFunction moves, Claim claim) : moves_(std::move(moves)), claim_(std::move(claim)) {}

  Winner winner(const Position& position) override {
    return value(position) == 0U ? Winner::kSecond : Winner::kFirst;
  }
  Value value(const Position& position) override;
  /// One step of the definition, from the values of the options.
  Value mex(const Component& component);

 private:
  struct Entry {
    bool is_open = true;
    Value value;
  };

  Value value_of(const Component& component);

  MoveFunction moves_;
  Claim claim_;
  std::unordered_map<Component, Entry> entries_;
  std::size_t work_ = 0;
  int depth_ = 0;
};

/// Any convention, with cycles or without: the graph of whole positions, with no xor and no cancelling.
class WholeReferee final : public Referee {
 public:
  WholeReferee(MoveFunction moves, bool misere) : moves_(std::move(moves)), misere_(misere) {}

  Winner winner(const Position& position) override { return node_of(position).winner; }
  Value value(const Position& position) override { return node_of(position).value; }

 private:
  /// The numbers of the components that have a move, ascending, with repeats.
  using Parts = std::vector<std::size_t>;
  struct Node {
    std::vector<const Node*> options;
    bool wins_at_once = false;
    Winner winner = Winner::kDraw;
    Value value;
  };

  void add_parts(const Position& position, Parts& parts);
  const Node& node_of(const Position& position);
  const Node& explore(Parts parts, std::vector<Node*>& finished);
  Winner winner_by_options(const Node& node) const;
  Value value_by_options(const Node& node) const;

  MoveFunction moves_;
  bool misere_;
  std::unordered_map<Component, std::size_t> numbers_;
  std::deque<std::vector<Move>> moves_by_number_;
  std::map<Parts, Node> nodes_;
  std::size_t work_ = 0;
};

}  // namespace nimber::agreement
