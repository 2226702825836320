#include "solve/count/spectrum.hpp"

#include <algorithm>
#include <cmath>

#include "core/walsh_hadamard.hpp"

namespace nimber::solve {
namespace {

constexpr std::string_view kTransformName = "the histogram's transform";
constexpr double kBytesADistinctEntry = 80;

/// A basis over GF(2), grown as vectors come.
class XorBasis {
 public:
  /// Bit i of the result tells whether `vector` holds the i-th vector of the basis.
  Integer coordinates(Integer vector) {
    Integer found;
    for (std::size_t i = 0; !vector.is_zero(); ++i) {
      if (i == basis_.size()) basis_.push_back(vector);
      if (!vector.bit(basis_[i].bit_length() - 1)) continue;
      vector ^= basis_[i];
      found |= Integer(1) << i;
    }
    return found;
  }
  std::size_t rank() const { return basis_.size(); }

 private:
  std::vector<Integer> basis_;  // Each lacks the highest bits of those before it.
};

void add_indices_with_lowest_bit(Spectrum& spectrum, const Distribution& distribution, std::uint64_t bit,
                                 Budget& budget) {
  const Integer block = Integer(2) << bit;
  XorBasis basis;
  for (const auto& [value, rise] : distribution.steps) {
    budget.tick(spectrum.bits);
    basis.coordinates(value >> (bit + 1));
  }
  const Claim claim =
      budget.claim(std::ldexp(sizeof(Integer), static_cast<int>(basis.rank())), kTransformName);
  std::vector<Integer> entries;
  entries.reserve(std::size_t{1} << basis.rank());
  for (; entries.size() >> basis.rank() == 0; budget.tick()) entries.emplace_back();
  for (const auto& [value, rise] : distribution.steps) {
    budget.tick(spectrum.bits);
    const Integer place = basis.coordinates(value >> (bit + 1));
    entries[place.small()] -= rise * std::min(value % block, block - value % block);
  }
  walsh_hadamard(entries, [&] { budget.tick(); });
  const Integer each = Integer(1) << (spectrum.bits - bit - 1 - basis.rank());
  for (const Integer& entry : entries) {
    budget.tick(16);
    const auto [place, is_new] = spectrum.entries.try_emplace(entry);
    place->second += each;
    if (is_new)
      budget.resize(spectrum.claim, kBytesADistinctEntry * static_cast<double>(spectrum.entries.size()),
                    kTransformName);
  }
}

}  // namespace

Spectrum spectrum_of(const Distribution& distribution, Budget& budget) {
  Spectrum spectrum{.bits = distribution.steps.empty() ? 0 : distribution.steps.rbegin()->first.bit_length(),
                    .components = distribution.total()};
  spectrum.entries[spectrum.components] = 1;
  for (std::uint64_t bit = 0; bit < spectrum.bits; ++bit)
    add_indices_with_lowest_bit(spectrum, distribution, bit, budget);
  return spectrum;
}

}  // namespace nimber::solve
