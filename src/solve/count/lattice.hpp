/// Boxes of arguments that step by a stride, which are what splitting a box by residues leaves.
#pragma once

#include <cstddef>
#include <vector>

#include "nimber/types/table.hpp"

namespace nimber::solve {

/// The arguments `first + stride * t` for t below `count`.
struct Progression {
  Integer first;
  Integer stride;
  Integer count;
};
using Lattice = std::vector<Progression>;

inline Lattice lattice_of(const std::vector<Range>& ranges) {
  Lattice whole;
  for (const Range& range : ranges) whole.push_back({range.first, 1, range.size()});
  return whole;
}

/// The parts in which t on one axis has each residue.
inline std::vector<Lattice> split_by_residue(const Lattice& lattice, std::size_t axis,
                                             const Integer& modulus) {
  const Progression& whole = lattice[axis];
  std::vector<Lattice> parts;
  for (Integer residue; residue < modulus && residue < whole.count; ++residue) {
    parts.emplace_back(lattice)[axis] = {whole.first + residue * whole.stride, whole.stride * modulus,
                                         (whole.count - residue - 1) / modulus + 1};
  }
  return parts;
}

}  // namespace nimber::solve
