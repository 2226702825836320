#include "heap/split/rare_mask.hpp"

#include <algorithm>
#include <limits>

#include "core/walsh_hadamard.hpp"

namespace nimber::heap::split {

RareMask best_mask(const Moves& moves, std::span<const Heap> counts, RareMask current) {
  std::vector<Heap> spectrum(counts.begin(), counts.end());
  walsh_hadamard(spectrum, [] {});
  const auto used = static_cast<unsigned>(spectrum.size() / 2 - 1);
  const unsigned unused = std::numeric_limits<Value>::max() & ~used;
  const auto rare_excess = [&](const RareMask& mask) {
    const Heap excess = spectrum[2 * (mask.bits & used) + (mask.by_parity ? 1 : 0)];
    return mask.phase ? -excess : excess;
  };
  const auto is_odd = [](Heap take) { return take % 2 == 1; };
  const bool phase = std::ranges::all_of(moves.splits, is_odd);
  const bool parity_helps = phase || std::ranges::none_of(moves.splits, is_odd);
  for (unsigned bits = 1; bits <= used; ++bits)
    for (const RareMask mask : {RareMask{bits | unused, false, false}, RareMask{bits | unused, true, phase}})
      if ((parity_helps || !mask.by_parity) && rare_excess(mask) < rare_excess(current)) current = mask;
  return current;
}

}  // namespace nimber::heap::split
