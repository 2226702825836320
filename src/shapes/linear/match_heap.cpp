/// A move's coordinates are the amount taken, then the sizes of the non-empty heaps left, ascending.
#include <algorithm>
#include <array>
#include <numeric>

#include "shapes/linear/match.hpp"
#include "shapes/no_shape.hpp"
#include "shapes/take_shapes.hpp"

namespace nimber::shapes {
namespace {

constexpr int kMostDigits = 1 << 16;

/// Some of the moves that leave a given number of heaps, and the amounts that they take.
struct Slab {
  Region points;
  Interval takes;
};

/// By the number of heaps left.
using Slabs = std::array<std::vector<Slab>, 4>;
using TakesByHeapsLeft = std::array<std::vector<Interval>, 4>;

/// Adds the moves of `where` once for each order of `heaps`, which are non-empty there.
void add_orders(const Region& where, const std::vector<Affine>& heaps, Slabs& slabs) {
  std::vector<std::size_t> order(heaps.size());
  std::iota(order.begin(), order.end(), 0);
  do {
    Region ordered = where;
    std::vector<Affine> coordinates = {argument_form(0)};
    for (const std::size_t index : order) {
      if (coordinates.size() > 1) ordered.require(heaps[index] - coordinates.back());
      coordinates[0] = coordinates[0] - heaps[index];
      coordinates.push_back(heaps[index]);
    }
    if (ordered.is_empty()) continue;
    const Region points = ordered.image(coordinates);
    slabs[heaps.size()].push_back({points, points.bounds(0)});
  } while (std::ranges::next_permutation(order).found);
}

/// Heaps of size 0 may be dropped: every move of a shape needs a non-empty heap.
void add_piece(const Piece& piece, Slabs& slabs) {
  insist(!piece.wins);
  for (unsigned kept = 0; kept < 1U << piece.parts.size(); ++kept) {
    Region where = piece.where;
    std::vector<Affine> heaps;
    for (std::size_t i = 0; i < piece.parts.size(); ++i) {
      const Affine& size = piece.parts[i][0];
      const bool is_kept = (kept >> i & 1) != 0;
      where.require(is_kept ? size - 1 : -size);
      if (is_kept) heaps.push_back(size);
    }
    if (!where.is_empty()) add_orders(where, heaps, slabs);
  }
}

/// Whether each take of the slabs may leave any `heaps` heaps whose sizes are at least `gap` apart.
bool leave_any_heaps(const std::vector<Slab>& slabs, std::size_t heaps, int gap, Budget& budget) {
  Region ascending;
  for (std::size_t i = 1; i <= heaps; ++i) {
    ascending.require(Affine::variable(i) - (i == 1 ? Affine(1) : Affine::variable(i - 1) + gap));
  }
  std::vector<Interval> done;
  for (const Slab& slab : slabs) {
    budget.poll();
    if (std::ranges::contains(done, slab.takes)) continue;
    done.push_back(slab.takes);
    Region all = ascending.with({Affine::variable(0) - *slab.takes.least});
    if (slab.takes.most) all.require(*slab.takes.most - Affine::variable(0));
    std::vector<Region> nearby;
    for (const Slab& other : slabs) {
      if (overlap(slab.takes, other.takes)) nearby.push_back(other.points);
    }
    if (!all.is_covered_by(nearby)) return false;
  }
  return true;
}

TakeAndBreak code_of(const TakesByHeapsLeft& takes, bool unequal) {
  TakeAndBreak code{.unequal = unequal};
  for (std::size_t heaps = 0; heaps < takes.size(); ++heaps) {
    for (const Interval& run : takes[heaps]) {
      insist(run.is_at_most(kMostDigits));
      code.digits.resize(std::max<std::size_t>(code.digits.size(), run.most->small() + 1));
      for (auto take = run.least->small(); take <= run.most->small(); ++take)
        code.digits[take] |= 1U << heaps;
    }
  }
  return code;
}

Shape shape_of(const TakesByHeapsLeft& takes, bool unequal) {
  if (takes[0] == takes[1] && takes[2].empty() && takes[3].empty()) return shape_of_takes(takes[0]);
  const std::vector<Interval> any = {{.least = 1}};
  const std::vector<Interval> nothing = {Interval::point(0)};
  if (!unequal && takes == TakesByHeapsLeft{any, any, nothing, {}}) return NimWithSplit{2};
  if (takes == TakesByHeapsLeft{any, any, {}, nothing}) return NimWithSplit{3};
  return code_of(takes, unequal);
}

}  // namespace

Shape match_heap(const std::vector<Piece>& pieces, Budget& budget) {
  Slabs slabs;
  for (const Piece& piece : pieces) {
    budget.poll();
    add_piece(piece, slabs);
  }
  const auto has_unequal_heaps = [](const Slab& slab) {
    return slab.points.implies(Affine::variable(2) - Affine::variable(1) - 1);
  };
  const bool unequal =
      !slabs[2].empty() && slabs[3].empty() && std::ranges::all_of(slabs[2], has_unequal_heaps);
  TakesByHeapsLeft takes;
  for (std::size_t heaps = 0; heaps < slabs.size(); ++heaps) {
    for (const Slab& slab : slabs[heaps]) {
      insist(slab.takes.is_at_least(heaps < 2 ? 1 : 0));
      takes[heaps].push_back(slab.takes);
    }
    insist(leave_any_heaps(slabs[heaps], heaps, unequal ? 1 : 0, budget));
    takes[heaps] = merged(takes[heaps]);
  }
  return shape_of(takes, unequal);
}

}  // namespace nimber::shapes
