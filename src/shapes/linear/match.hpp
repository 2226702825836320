/// The shape of a list of pieces. Each match throws `NoShape` where there is none.
///
/// The pieces are carried to coordinates in which a shape is one simple region. They have that shape if
/// each lies inside the region and together they cover it.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "core/budget.hpp"
#include "shapes/linear/pieces.hpp"
#include "shapes/shape.hpp"

namespace nimber::shapes {

/// For a kind with one argument: a subtraction game, a take-and-break game or Nim with splits.
Shape match_heap(const std::vector<Piece>& pieces, Budget& budget);

/// For a kind with two arguments: rays or paper cutting.
Shape match_plane(const std::vector<Piece>& pieces);
Rays match_rays(const std::vector<Piece>& pieces);

/// Moves that take a positive multiple of one step from a pair.
struct Slide {
  std::array<std::uint32_t, 2> step{};
  Affine times;
};
/// Nothing where the moves of a piece are not of that form.
std::optional<Slide> slide_of(const Piece& piece);

}  // namespace nimber::shapes
