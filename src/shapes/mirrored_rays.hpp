/// Ray games whose rules swap the two heaps in some moves, as where a user keeps a pair sorted.
///
/// Where the steps are symmetric so are the values, and a swap changes none. This is no `Shape`, since the
/// moves are not exactly those of the rays.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "core/budget.hpp"
#include "rules/ir.hpp"
#include "shapes/linear/region.hpp"
#include "shapes/shape.hpp"

namespace nimber::shapes {

struct MirroredRays {
  Rays rays;
  /// The moves as the rules spell them: the pair that is moved in, and then the pair that is reached.
  std::vector<Region> moves;

  bool has_move(const std::array<Integer, kCoordinates>& pairs) const;
};

/// Nothing unless each move of the first kind is a move of symmetric rays or the mirror image of one, and
/// each move of those rays occurs in one of the two forms. `program` is as for `recognise`.
std::optional<MirroredRays> recognise_mirrored_rays(const rules::Program& program, Budget& budget);

}  // namespace nimber::shapes
