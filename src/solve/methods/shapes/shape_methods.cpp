#include "solve/methods/shapes/shape_methods.hpp"

#include <algorithm>
#include <utility>

namespace nimber::solve {

bool are_naturals(const std::vector<Datum>& data) {
  return std::ranges::all_of(
      data, [](const Datum& datum) { return datum.is_integer() && datum.integer().sign() >= 0; });
}

bool offer_heaps(const MoveVisitor& visitor, std::span<const Integer> heaps) {
  // One move's storage serves the next. It is taken out meanwhile, as the visitor may come back here.
  thread_local Position spare;
  Move move{.to = std::move(spare)};
  move.to.resize(heaps.size());
  for (std::size_t i = 0; i < heaps.size(); ++i) move.to[i].component.arguments.assign(1, heaps[i]);
  const bool goes_on = visitor(move);
  spare = std::move(move.to);
  return goes_on;
}

Term pair_term(const Integer& a, const Integer& b) { return {{0, {a, b}}}; }

Table with_status(Table table, Status status, std::string_view reason) {
  table.status = status;
  table.reason = reason;
  return table;
}

}  // namespace nimber::solve
