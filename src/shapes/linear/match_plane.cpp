/// The shapes of a kind with two arguments.
#include <algorithm>
#include <array>
#include <limits>
#include <map>

#include "shapes/linear/match.hpp"
#include "shapes/no_shape.hpp"

namespace nimber::shapes {
namespace {

/// Whether the sheets with a `win` move are those with one side of 1 and the other longer.
bool wins_on_strips(const std::vector<Piece>& pieces) {
  std::vector<Region> winning;
  for (const Piece& piece : pieces) {
    if (piece.wins) winning.push_back(piece.where.image(std::array{argument_form(0), argument_form(1)}));
  }
  const Affine width = Affine::variable(0);
  const Affine height = Affine::variable(1);
  const std::array<Region, 2> strips = {Region{width - 1, 1 - width, height - 2},
                                        Region{height - 1, 1 - height, width - 2}};
  return std::ranges::all_of(winning, [&](const Region& sheets) { return sheets.is_covered_by(strips); }) &&
         std::ranges::all_of(strips, [&](const Region& sheets) { return sheets.is_covered_by(winning); });
}

/// A cut's coordinates are its shorter part, its longer part, and the side that it keeps.
PaperCut match_paper(const std::vector<Piece>& pieces) {
  insist(wins_on_strips(pieces));
  std::array<std::vector<Region>, 2> cuts_by_axis;
  for (const Piece& piece : pieces) {
    if (piece.wins) continue;
    insist(piece.parts.size() == 2);
    const std::size_t axis = piece.parts[0][0] + piece.parts[1][0] == argument_form(0) ? 0 : 1;
    const Affine kept = argument_form(1 - axis);
    for (std::size_t i = 0; i < 2; ++i) {
      const Affine& part = piece.parts[i][axis];
      const Affine& rest = piece.parts[1 - i][axis];
      insist(piece.parts[i][1 - axis] == kept && part + rest == argument_form(axis));
      insist(piece.where.implies(part - 1));
      cuts_by_axis[axis].push_back(piece.where.with({rest - part}).image(std::array{part, rest, kept}));
    }
  }
  const Region all = {Affine::variable(0) - 1, Affine::variable(1) - Affine::variable(0),
                      Affine::variable(2)};
  insist(all.is_covered_by(cuts_by_axis[0]) && all.is_covered_by(cuts_by_axis[1]));
  return {};
}

}  // namespace

std::optional<Slide> slide_of(const Piece& piece) {
  if (piece.parts.size() != 1) return std::nullopt;
  const std::vector<Affine>& to = piece.parts[0];
  const std::array<Affine, 2> taken = {argument_form(0) - to[0], argument_form(1) - to[1]};
  Slide slide;
  for (std::size_t axis = 0; axis < 2; ++axis) {
    const Integer stride = gcd(taken[axis].content(), taken[axis].constant());
    if (stride > std::numeric_limits<std::uint32_t>::max()) return std::nullopt;
    slide.step[axis] = stride.small();
    if (!stride.is_zero()) slide.times = taken[axis].divided_by(stride);
  }
  const bool slides =
      taken[0] == Integer(slide.step[0]) * slide.times && piece.where.implies(slide.times - 1);
  return slides ? std::optional(slide) : std::nullopt;
}

/// A move's coordinates are the pair that it reaches, and its number of steps.
Rays match_rays(const std::vector<Piece>& pieces) {
  insist(!pieces.empty());
  std::map<std::array<std::uint32_t, 2>, std::vector<Region>> moves_by_step;
  for (const Piece& piece : pieces) {
    const std::optional<Slide> slide = slide_of(piece);
    insist(slide.has_value());
    const std::vector<Affine>& to = piece.parts[0];
    moves_by_step[slide->step].push_back(piece.where.image(std::array{to[0], to[1], slide->times}));
  }
  const Region ray = {Affine::variable(0), Affine::variable(1), Affine::variable(2) - 1};
  Rays rays;
  for (const auto& [step, moves] : moves_by_step) {
    insist(ray.is_covered_by(moves));
    rays.steps.push_back(step);
  }
  return rays;
}

Shape match_plane(const std::vector<Piece>& pieces) {
  if (std::ranges::any_of(pieces, &Piece::wins)) return match_paper(pieces);
  return match_rays(pieces);
}

}  // namespace nimber::shapes
