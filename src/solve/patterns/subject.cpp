#include "solve/patterns/subject.hpp"

#include <algorithm>

#include "core/format.hpp"
#include "nimber/types/errors.hpp"
#include "rules/ir.hpp"

namespace nimber::solve {
namespace {

std::string argument_name(Planner& planner, std::uint32_t kind, std::size_t index) {
  if (kind == 0) return planner.ruleset().argument_names()[index];
  return planner.ruleset().rules()->kinds[kind].arguments[index].name;
}

std::optional<Integer> entry_of(Planner& planner, const Component& component, bool outcomes) {
  if (SumMethod* method = planner.sum_method()) {
    if (!outcomes) return method->value(component);
    return static_cast<int>(method->solve({{component}}, false).winner);
  }
  const Evaluation evaluation = planner.evaluate_exactly(component, outcomes ? Need::kOutcome : Need::kValue);
  return outcomes ? Integer(evaluation.is_loss() ? 0 : 1) : evaluation.value;
}

}  // namespace

bool Subject::has_list() const {
  return std::ranges::any_of(arguments, [](const Argument& argument) { return argument.list.has_value(); });
}

bool Subject::is_slice() const {
  return std::ranges::any_of(arguments, [](const Argument& argument) { return argument.fixed.has_value(); });
}

std::vector<std::string> Subject::free_names(Planner& planner) const {
  std::vector<std::string> names;
  for (std::size_t index = 0; index < arguments.size(); ++index) {
    if (!arguments[index].fixed) names.push_back(argument_name(planner, kind, index));
  }
  return names;
}

std::string Subject::slice_text(Planner& planner) const {
  std::vector<std::string> equations;
  for (std::size_t index = 0; index < arguments.size(); ++index) {
    if (const std::optional<Datum>& fixed = arguments[index].fixed)
      equations.push_back(fmt::format("{} == {}", argument_name(planner, kind, index), *fixed));
  }
  return fmt::format("{}", fmt::join(equations, " and "));
}

bool Subject::holds(const Component& component) const {
  const auto fits = [](const Argument& argument, const Datum& given) {
    if (argument.fixed) return given == *argument.fixed;
    if (argument.list) return argument.list->holds(given);
    return given.is_integer() && given.integer().sign() >= 0;
  };
  return component.kind == kind && std::ranges::equal(arguments, component.arguments, fits);
}

const pattern::Point& Subject::point_of(const Component& component, pattern::Point& spare) const {
  if (!is_slice()) return component.arguments;
  spare.clear();
  for (std::size_t index = 0; index < arguments.size(); ++index) {
    if (!arguments[index].fixed) spare.push_back(component.arguments[index]);
  }
  return spare;
}

Component Subject::component_at(Planner& planner, const pattern::Point& point) const {
  std::vector<Datum> given;
  given.reserve(arguments.size());
  auto next = point.begin();
  for (const Argument& argument : arguments) given.push_back(argument.fixed ? *argument.fixed : *next++);
  return kind == 0 ? planner.ruleset().at(std::move(given)) : Component{kind, std::move(given)};
}

std::int64_t Subject::target_at(Planner& planner, const pattern::Point& point) const {
  planner.budget().tick(64);
  try {
    return as_target(entry_of(planner, component_at(planner, point), outcomes), outcomes);
  } catch (const InputError&) {
    return pattern::kNoValue;
  }
}

std::int64_t as_target(const std::optional<Integer>& entry, bool outcomes) {
  if (!entry || !entry->is_small()) return pattern::kNoValue;
  return outcomes ? std::min<std::int64_t>(entry->small(), 1) : entry->small();
}

}  // namespace nimber::solve
