/// Evaluates a formula on a whole lattice at once, as linear forms in its steps.
#pragma once

#include <cstddef>
#include <vector>

#include "rules/interpreter.hpp"
#include "solve/count/lattice.hpp"

namespace nimber::solve {

/// The constant, and then the slope along each axis.
using LinearForm = std::vector<Integer>;

/// One way through the formula's comparisons. It may be one that no point takes.
struct LinearPiece {
  /// The forms that are positive on it, of those that change sign on the lattice.
  std::vector<LinearForm> positive;
  LinearForm value;

  friend auto operator<=>(const LinearPiece&, const LinearPiece&) = default;
};

/// Thrown where the formula is not linear on a lattice. With a modulus, splitting by that residue helps.
struct NotLinear {
  std::size_t axis = 0;
  Integer modulus;
};

/// Pieces that cover the lattice. With `as_outcome` their value is 0 where the formula is true, and else 1.
std::vector<LinearPiece> pieces_on(const Lattice& lattice, const rules::Expr& formula, bool as_outcome,
                                   rules::Interpreter& interpreter);

}  // namespace nimber::solve
