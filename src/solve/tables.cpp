#include "solve/tables.hpp"

#include <algorithm>
#include <random>
#include <set>

#include "core/format.hpp"
#include "core/table_builder.hpp"
#include "nimber/types/errors.hpp"
#include "solve/grounds.hpp"

namespace nimber::solve {
namespace {

bool is_two_way_split(Planner& planner) {
  const auto* shape = std::get_if<shapes::TakeAndBreak>(&planner.shape());
  return shape != nullptr && shape->is_octal() && planner.sum_method() == nullptr;
}

Component component_at(Planner& planner, const std::vector<Integer>& point) {
  return planner.ruleset().at({point.begin(), point.end()});
}

Table table_by_entries(Planner& planner, const TableRequest& request, Patterns patterns) {
  TableBuilder builder(request.ranges, planner.budget());
  std::vector<Integer> point = first_point(request.ranges);
  Status status = Status::kComputed;
  std::string reason;
  const auto rest_on = [&](const auto& entry) { add_grounds(status, reason, entry.status, entry.reason); };
  const Need need = request.outcomes ? Need::kOutcome : Need::kValue;
  for (std::size_t done = 0; done < builder.size(); ++done) {
    planner.budget().report("entries", done, builder.size());
    planner.budget().tick(16);
    const Component component = component_at(planner, point);
    if (SumMethod* method = planner.sum_method()) {
      const Answer answer = method->solve({{component}}, false);
      const bool lacks_value = !request.outcomes && !answer.value;
      const std::optional<Integer> value = lacks_value ? method->value(component) : answer.value;
      builder.push(request.outcomes ? Integer(static_cast<int>(answer.winner)) : value);
      rest_on(answer);
    } else {
      const Evaluation evaluation = patterns == Patterns::kAllowed
                                        ? planner.evaluate(component, need)
                                        : planner.evaluate_exactly(component, need);
      builder.push(request.outcomes ? Integer(evaluation.is_loss() ? 0 : 1) : evaluation.value);
      rest_on(evaluation);
    }
    step_point(point, request.ranges);
  }
  Table table = std::move(builder).finish();
  table.status = status;
  table.reason = std::move(reason);
  return table;
}

Table outcomes_of(const Table& values, Budget& budget) {
  const auto wins = std::make_shared<Buffer<std::uint8_t>>(budget, values.size(), "the table");
  std::uint8_t* out = wins->data();
  if (values.entry_bytes() == 0) {
    for (std::size_t i = 0; i < values.size(); ++i) out[i] = values[i] == Integer(0) ? 0 : 1;
  } else {
    values.visit(
        [&](auto entries) { std::ranges::transform(entries, out, [](auto value) { return value != 0; }); });
  }
  Table outcomes(values.ranges(), std::span<const std::uint8_t>(wins->span()), wins);
  outcomes.status = values.status;
  outcomes.reason = values.reason;
  return outcomes;
}

/// The mex of the options' values; none for a component with a `win` move.
std::optional<Integer> value_by_definition(Planner& planner, const Component& component) {
  std::set<Integer> reached;
  const bool has_no_win = planner.ruleset().for_each_move(component, [&](const Move& move) {
    Integer total;
    for (const Term& term : move.to) {
      const Evaluation part = planner.evaluate(term.component, Need::kValue);
      if (part.wins_at_once) return true;
      if (term.copies.is_odd()) total ^= *part.value;
    }
    reached.insert(total);
    return !move.wins_at_once;
  });
  if (!has_no_win) return std::nullopt;
  Integer mex;
  while (reached.contains(mex)) ++mex;
  return mex;
}

void double_check_entries(Planner& planner, const TableRequest& request, const Table& table) {
  constexpr int kSamples = 64;
  std::mt19937_64 random(std::random_device{}());
  for (int sample = 0; sample < kSamples; ++sample) {
    const std::size_t index = random() % table.size();
    const Component component = component_at(planner, table.point(index));
    std::optional<Integer> value = value_by_definition(planner, component);
    if (request.outcomes) value = value == Integer(0) ? 0 : 1;
    if (value != table[index]) {
      throw std::logic_error("the double check failed at " + planner.ruleset().format(component));
    }
  }
}

Table table_by_method(Planner& planner, const TableRequest& request, Patterns patterns) {
  auto methods = planner.exact_methods();
  if (lies_far_out(request.ranges)) methods = methods.first(methods.size() - 1);
  for (const auto& method : methods) {
    std::optional<Table> table = method->table(request);
    if (table) return request.outcomes ? outcomes_of(*table, planner.budget()) : std::move(*table);
  }
  return table_by_entries(planner, request, patterns);
}

}  // namespace

void check_table_request(Planner& planner, const TableRequest& request) {
  const std::vector<std::string> names = planner.ruleset().argument_names();
  if (names.empty())
    throw InputError("this game's components are not numbers, so it has no table; use `solve`");
  if (request.ranges.size() != names.size()) {
    throw InputError(
        fmt::format("a table of this game needs {} (for {}), not {}; write each as 0..100, or 7 to fix it",
                    counted(names.size(), "range"), fmt::join(names, ", "), request.ranges.size()));
  }
  for (const Range& range : request.ranges) {
    if (range.first.sign() < 0 || range.first > range.last) {
      throw InputError(
          fmt::format("the range {}..{} must run upwards from 0 or more", range.first, range.last));
    }
  }
  if (!request.checkpoint.empty() && !is_two_way_split(planner)) {
    throw InputError(
        "only games that split a heap in two save checkpoints, in normal play; drop --checkpoint");
  }
}

bool lies_far_out(const std::vector<Range>& ranges) {
  double reach = 1;
  for (const Range& range : ranges) reach *= range.last.to_double() + 1;
  return reach > kHugeMagnitude && reach > 1000 * box_size(ranges).to_double();
}

Table make_table(Planner& planner, const TableRequest& request, Patterns patterns) {
  check_table_request(planner, request);
  if (SumMethod* method = planner.sum_method()) {
    if (request.double_check) throw InputError("--double-check is for normal play without cycles; drop it");
    std::optional<Table> table = method->table(request);
    if (!table) return table_by_entries(planner, request, patterns);
    const bool needs_reducing = request.outcomes && !planner.ruleset().is_loopy();
    return needs_reducing ? outcomes_of(*table, planner.budget()) : std::move(*table);
  }
  Table table = table_by_method(planner, request, patterns);
  // The split kernel makes this check itself, at its own speed.
  if (request.double_check && !is_two_way_split(planner)) double_check_entries(planner, request, table);
  return table;
}

Summary make_summary(Planner& planner, const TableRequest& request) {
  check_table_request(planner, request);
  if (planner.sum_method() == nullptr && (!request.double_check || is_two_way_split(planner))) {
    if (auto summary = planner.exact_methods().front()->summary(request)) return std::move(*summary);
  }
  return summarize(make_table(planner, request));
}

}  // namespace nimber::solve
