/// The exact histogram of a formula that is linear on pieces, over a huge box.
///
/// A box is split by a residue until each division is exact, and halved until each comparison is settled.
/// Boxes on which the formula does the same, as those along the edge of a band do, are counted as one. So the
/// time grows with the moduli and with the digits of the box, not with its size.
#pragma once

#include <optional>

#include "rules/ir.hpp"
#include "solve/count/distribution.hpp"

namespace nimber::solve {

/// `formula` is over the ranges' variables, and under `request.outcomes` is true at losses. Nothing where it
/// has too many pieces, as one with bit operations has.
std::optional<Distribution> count_by_pieces(const rules::Expr& formula, const TableRequest& request,
                                            Budget& budget);

}  // namespace nimber::solve
