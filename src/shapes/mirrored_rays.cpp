#include "shapes/mirrored_rays.hpp"

#include <algorithm>

#include "rules/bind.hpp"
#include "shapes/linear/match.hpp"
#include "shapes/no_shape.hpp"

namespace nimber::shapes {
namespace {

MirroredRays match_mirrored_rays(std::vector<Piece> pieces) {
  MirroredRays game;
  for (Piece& piece : pieces) {
    insist(piece.parts.size() == 1);
    std::vector<Affine>& to = piece.parts[0];
    game.moves.push_back(piece.where.image(std::array{argument_form(0), argument_form(1), to[0], to[1]}));
    if (!slide_of(piece)) std::swap(to[0], to[1]);
  }
  game.rays = match_rays(pieces);
  for (const auto& [down, across] : game.rays.steps)
    insist(std::ranges::binary_search(game.rays.steps, std::array{across, down}));
  return game;
}

}  // namespace

bool MirroredRays::has_move(const std::array<Integer, kCoordinates>& pairs) const {
  return std::ranges::any_of(moves, [&](const Region& region) { return region.contains(pairs); });
}

std::optional<MirroredRays> recognise_mirrored_rays(const rules::Program& program, Budget& budget) {
  const rules::Kind& kind = program.kinds[0];
  if (kind.arguments.size() != 2 || !rules::unset_parameters(program).empty()) return std::nullopt;
  try {
    return match_mirrored_rays(linear_pieces(kind, 0, budget));
  } catch (const NoShape&) {
    return std::nullopt;
  }
}

}  // namespace nimber::shapes
