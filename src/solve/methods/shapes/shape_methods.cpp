#include "solve/methods/shapes/shape_methods.hpp"

#include <algorithm>

namespace nimber::solve {

bool are_naturals(const std::vector<Datum>& data) {
  return std::ranges::all_of(
      data, [](const Datum& datum) { return datum.is_integer() && datum.integer().sign() >= 0; });
}

Move move_leaving_heaps(std::span<const Integer> heaps) {
  Move move;
  for (const Integer& heap : heaps) move.to.push_back({Component::heap(heap)});
  return move;
}

Term pair_term(const Integer& a, const Integer& b) { return {{0, {a, b}}}; }

Table with_status(Table table, Status status, std::string_view reason) {
  table.status = status;
  table.reason = reason;
  return table;
}

}  // namespace nimber::solve
