#include "solve/count/linear_count.hpp"

#include <algorithm>
#include <functional>
#include <tuple>
#include <utility>

#include "solve/count/piece_walk.hpp"

namespace nimber::solve {
namespace {

constexpr std::size_t kMostLatticesSplit = 100'000;
/// So many lattices without a linear form show that halving will not bring one out.
constexpr std::size_t kMostCurvedLattices = 2'000;

class PieceCounter {
 public:
  PieceCounter(const rules::Expr& formula, bool outcomes, Budget& budget)
      : formula_(formula), outcomes_(outcomes), budget_(budget), interpreter_(budget) {}

  std::optional<Distribution> count(const Lattice& whole) {
    waiting_.push_back({whole, 1});
    for (std::size_t done = 0; !waiting_.empty() || !by_pieces_.empty(); ++done) {
      if (done > kMostLatticesSplit || curved_ > kMostCurvedLattices) return std::nullopt;
      budget_.poll();
      if (waiting_.empty()) halve(by_pieces_.extract(by_pieces_.begin()).mapped());
      const Copies copies = std::move(waiting_.back());
      waiting_.pop_back();
      sort_out(copies);
    }
    for (const auto& [step, changes] : progressions_) add_progressions(distribution_, changes, step, budget_);
    return std::move(distribution_);
  }

 private:
  /// A lattice, and how many that are like it it stands for.
  struct Copies {
    Lattice lattice;
    Integer weight;
  };
  /// The number of points, each axis's count, and the pieces.
  using Likeness = std::tuple<Integer, std::vector<Integer>, std::vector<LinearPiece>>;

  void sort_out(const Copies& copies) {
    Likeness likeness{1, {}, {}};
    auto& [points, counts, pieces] = likeness;
    for (const Progression& axis : copies.lattice) points *= counts.emplace_back(axis.count);
    if (points == 1) return add_point(copies);
    try {
      pieces = pieces_on(copies.lattice, formula_, outcomes_, interpreter_);
    } catch (const NotLinear& obstacle) {
      if (obstacle.modulus.is_zero()) return halve_curved(copies);
      for (Lattice& part : split_by_residue(copies.lattice, obstacle.axis, obstacle.modulus))
        waiting_.push_back({std::move(part), copies.weight});
      return;
    }
    if (std::ranges::count(pieces, pieces[0].value, &LinearPiece::value) == std::ssize(pieces))
      return add_linear(pieces[0].value, copies, points);
    by_pieces_.try_emplace(std::move(likeness), Copies{copies.lattice, 0}).first->second.weight +=
        copies.weight;
  }

  void add_point(const Copies& copies) {
    for (std::size_t axis = 0; axis < copies.lattice.size(); ++axis)
      interpreter_.variables[axis] = copies.lattice[axis].first;
    const Integer value =
        outcomes_ ? Integer(interpreter_.truth(formula_) ? 0 : 1) : interpreter_.integer(formula_);
    distribution_.add(value, value, copies.weight);
  }

  /// A value that moves along two axes has no histogram of few steps.
  void add_linear(const LinearForm& value, const Copies& copies, const Integer& points) {
    const auto moves = std::not_fn(&Integer::is_zero);
    const auto slope = std::find_if(value.begin() + 1, value.end(), moves);
    if (slope == value.end()) return distribution_.add(value[0], value[0], copies.weight * points);
    if (std::any_of(slope + 1, value.end(), moves)) return halve_curved(copies);
    const Integer& count = copies.lattice[slope - value.begin() - 1].count;
    const Integer least = std::min(value[0], value[0] + *slope * (count - 1));
    const Integer each = copies.weight * points / count;
    progressions_[abs(*slope)][least] += each;
    progressions_[abs(*slope)][least + abs(*slope) * count] -= each;
  }

  void halve_curved(const Copies& copies) {
    ++curved_;
    halve(copies);
  }

  /// At a power of two, so that the parts of different lattices come to be alike.
  void halve(const Copies& copies) {
    const auto axis =
        std::ranges::max_element(copies.lattice, {}, &Progression::count) - copies.lattice.begin();
    const Progression& whole = copies.lattice[axis];
    const Integer lower = Integer(1) << ((whole.count - 1).bit_length() - 1);
    waiting_.emplace_back(copies).lattice[axis].count = lower;
    waiting_.emplace_back(copies).lattice[axis] = {whole.first + lower * whole.stride, whole.stride,
                                                   whole.count - lower};
  }

  const rules::Expr& formula_;
  bool outcomes_;
  Budget& budget_;
  rules::Interpreter interpreter_;
  std::vector<Copies> waiting_;
  /// The largest first, so that all that are alike have met before they are halved.
  std::map<Likeness, Copies, std::greater<>> by_pieces_;
  std::size_t curved_ = 0;
  /// By the difference of their values.
  std::map<Integer, std::map<Integer, Integer>> progressions_;
  Distribution distribution_;
};

}  // namespace

std::optional<Distribution> count_by_pieces(const rules::Expr& formula, const TableRequest& request,
                                            Budget& budget) {
  return PieceCounter(formula, request.outcomes, budget).count(lattice_of(request.ranges));
}

}  // namespace nimber::solve
