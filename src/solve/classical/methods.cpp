#include "solve/classical/methods.hpp"

#include <algorithm>
#include <utility>

#include "core/box.hpp"

namespace nimber::solve {

std::optional<Table> CitedMethod::table(const TableRequest& request) {
  TableBuilder builder(request.ranges, budget());
  std::vector<Integer> point = first_point(request.ranges);
  Component component{0, {point.begin(), point.end()}};
  const bool is_its_arguments = planner_.ruleset().rules() != nullptr;
  do {
    budget().tick(16);
    if (is_its_arguments) {
      std::ranges::copy(point, component.arguments.begin());
    } else {
      component = planner_.ruleset().at({point.begin(), point.end()});
    }
    const auto entry = evaluate(component, request.outcomes ? Need::kOutcome : Need::kValue);
    if (!entry || (!entry->value && !request.outcomes)) return std::nullopt;
    builder.push(entry->value.value_or(1));
  } while (step_point(point, request.ranges));
  return cite_table(std::move(builder));
}

Table CitedMethod::cite_table(TableBuilder&& builder) const {
  return with_status(std::move(builder).finish(), status_, theorem_);
}

}  // namespace nimber::solve
