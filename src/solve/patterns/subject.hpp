/// The positions that a pattern is sought for.
#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "pattern/list_shape.hpp"
#include "pattern/samples.hpp"
#include "solve/planner.hpp"

namespace nimber::solve {

struct Subject {
  /// How one argument of the kind is varied: over the natural numbers, unless it is fixed or a list.
  struct Argument {
    std::optional<Datum> fixed;
    std::optional<pattern::ListShape> list;

    friend std::strong_ordering operator<=>(const Argument&, const Argument&) = default;
  };

  std::uint32_t kind = 0;
  bool outcomes = false;
  std::vector<Argument> arguments;

  bool has_list() const;
  bool is_slice() const;
  /// The names of the arguments that are not fixed: a pattern's first variables.
  std::vector<std::string> free_names(Planner& planner) const;
  /// The fixed arguments as a condition of the rule language; empty if there are none.
  std::string slice_text(Planner& planner) const;

  bool holds(const Component& component) const;
  /// The free arguments of a component: its own, or else a copy in `spare`.
  const pattern::Point& point_of(const Component& component, pattern::Point& spare) const;
  /// The component whose free arguments begin `point`. Throws `InputError` where there is none.
  Component component_at(Planner& planner, const pattern::Point& point) const;
  /// Its value or outcome, as a sample's target.
  /// `pattern::kNoValue` where there is none, or the rules raise an error there.
  std::int64_t target_at(Planner& planner, const pattern::Point& point) const;

  friend std::strong_ordering operator<=>(const Subject&, const Subject&) = default;
};

/// A table's entry as a sample's target. A draw counts as not lost.
std::int64_t as_target(const std::optional<Integer>& entry, bool outcomes);

}  // namespace nimber::solve
