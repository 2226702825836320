/// Features that the values suggest: each turns a deep formula into a shallow one.
#pragma once

#include <cstddef>
#include <vector>

#include "pattern/formula/formula.hpp"

namespace nimber::pattern {

class TermBank;

/// The residue of one heap, and its quotient where there is a saltus, by a modulus that depends on the
/// parameters: `n % (L + R)`.
std::vector<Feature> residue_features(const Samples& samples, const std::vector<Feature>& parameters,
                                      Budget& budget);

/// The terms of a bank whose value alone decides the target: `abs(x - y)`, `n & -n`.
std::vector<Feature> deciding_features(const Samples& samples, const TermBank& bank, Budget& budget);

/// For outcomes over two arguments whose losses are Beatty pairs: the smaller heap of the pair, given
/// their difference.
std::vector<Feature> beatty_features(const Grid& outcomes, const rules::Expr& x, const rules::Expr& y);

/// For outcomes over two arguments that change along straight lines: the edges of that band or cone.
std::vector<Feature> cone_features(const Grid& outcomes, const rules::Expr& x, const rules::Expr& y);

/// Primality and counts of factors of the only variable.
std::vector<Feature> arithmetic_features(const std::string& name);

/// Xors of entries and of gaps, sums, extremes and counts of the list in `slot`.
std::vector<Feature> list_features(const Samples& samples, std::size_t slot);

}  // namespace nimber::pattern
