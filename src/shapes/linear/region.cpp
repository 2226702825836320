#include "shapes/linear/region.hpp"

#include <algorithm>
#include <optional>

#include "shapes/no_shape.hpp"

namespace nimber::shapes {
namespace {

constexpr std::size_t kMostInequalities = 96;
constexpr std::size_t kMostRemainders = 256;

/// What a lower and an upper bound on a variable say of the other variables.
Affine shadow(const Affine& lower, const Affine& upper, std::size_t variable) {
  return (-upper.coefficient(variable) * lower).plus(lower.coefficient(variable), upper);
}

/// Whether an integer lies between the two bounds wherever their shadow holds.
bool leaves_room(const Affine& lower, const Affine& upper, std::size_t variable) {
  const Integer slack = (lower.coefficient(variable) - 1) * (-upper.coefficient(variable) - 1);
  if (slack.is_zero()) return true;
  const Affine gap = shadow(lower, upper, variable);
  return gap.is_constant() && gap.constant() >= slack;
}

template <class Visit>
void for_each_pair_of_bounds(const std::vector<Affine>& forms, std::size_t variable, const Visit& visit) {
  for (const Affine& lower : forms) {
    if (lower.coefficient(variable).sign() <= 0) continue;
    for (const Affine& upper : forms) {
      if (upper.coefficient(variable).sign() < 0) visit(lower, upper);
    }
  }
}

}  // namespace

Region::Region(std::initializer_list<Affine> forms) {
  for (const Affine& form : forms) require(form);
}

void Region::require(const Affine& form) {
  if (form.is_constant()) {
    is_contradiction_ = is_contradiction_ || form.constant() < 0;
    return;
  }
  if (const Integer content = form.content(); content > 1) return require(form.divided_by(content));
  Affine* parallel = nullptr;
  for (Affine& other : forms_) {
    if (other.is_parallel_to(form, 1)) parallel = &other;
    if (other.is_parallel_to(form, -1) && other.constant() + form.constant() < 0) is_contradiction_ = true;
  }
  if (parallel == nullptr) {
    insist(forms_.size() < kMostInequalities);
    forms_.push_back(form);
  } else if (form.constant() < parallel->constant()) {
    *parallel = form;
  }
}

void Region::require_zero(const Affine& form) {
  require(form);
  require(-form);
}

Region Region::with(const Region& other) const {
  Region both = *this;
  both.is_contradiction_ = is_contradiction_ || other.is_contradiction_;
  for (const Affine& form : other.forms_) both.require(form);
  return both;
}

Region::Elimination Region::plan(std::size_t variable) const {
  Elimination plan;
  for_each_pair_of_bounds(forms_, variable, [&](const Affine& lower, const Affine& upper) {
    ++plan.cost;
    plan.is_exact = plan.is_exact && leaves_room(lower, upper, variable);
    if (lower.coefficient(variable) == 1 && lower.constant() == -upper.constant() &&
        lower.is_parallel_to(upper, -1)) {
      plan.equation = &lower;
    }
  });
  return plan.equation == nullptr ? plan : Elimination{.equation = plan.equation};
}

Region Region::without(std::size_t variable, const Elimination& plan) const {
  Region rest;
  for (const Affine& form : forms_) {
    const Integer coefficient = form.coefficient(variable);
    if (coefficient.is_zero()) {
      rest.require(form);
    } else if (plan.equation != nullptr) {
      rest.require(form.plus(-coefficient, *plan.equation));
    }
  }
  if (plan.equation != nullptr) return rest;
  for_each_pair_of_bounds(forms_, variable, [&](const Affine& lower, const Affine& upper) {
    rest.require(shadow(lower, upper, variable));
  });
  return rest;
}

bool Region::eliminate(std::size_t first, std::size_t spared) {
  const auto rank = [](const Elimination& plan) { return std::pair(!plan.is_exact, plan.cost); };
  bool is_exact = true;
  while (!is_contradiction_) {
    std::size_t width = 0;
    for (const Affine& form : forms_) width = std::max(width, form.width());
    std::optional<std::pair<std::size_t, Elimination>> best;
    for (std::size_t variable = first; variable < width; ++variable) {
      const auto has_variable = [&](const Affine& form) { return !form.coefficient(variable).is_zero(); };
      if (variable == spared || std::ranges::none_of(forms_, has_variable)) continue;
      const Elimination candidate = plan(variable);
      if (!best || rank(candidate) < rank(best->second)) best = {variable, candidate};
      if (candidate.cost == 0) break;
    }
    if (!best) return is_exact;
    is_exact = is_exact && best->second.is_exact;
    *this = without(best->first, best->second);
  }
  return true;
}

bool Region::contains(std::span<const Integer> point) const {
  if (is_contradiction_) return false;
  return std::ranges::all_of(forms_, [&](const Affine& form) {
    Integer value = form.constant();
    for (std::size_t i = 0; i < form.width(); ++i) value += form.coefficient(i) * point[i];
    return value >= 0;
  });
}

bool Region::is_empty() const {
  Region rest = *this;
  rest.eliminate(0);
  return rest.is_contradiction_;
}

bool Region::is_covered_by(std::span<const Region> regions) const {
  std::vector<Region> remainders = {*this};
  for (const Region& region : regions) {
    std::vector<Region> outside;
    for (Region& inside : remainders) {
      if (inside.with(region).is_empty()) {
        outside.push_back(std::move(inside));
        continue;
      }
      for (const Affine& form : region.forms_) {
        if (Region beyond = inside.with({-form - 1}); !beyond.is_empty())
          outside.push_back(std::move(beyond));
        inside.require(form);
      }
    }
    insist(outside.size() <= kMostRemainders);
    remainders = std::move(outside);
  }
  return remainders.empty();
}

Region Region::image(std::span<const Affine> coordinates) const {
  Region points = *this;
  for (std::size_t i = 0; i < coordinates.size(); ++i)
    points.require_zero(Affine::variable(i) - coordinates[i]);
  insist(points.eliminate(kCoordinates));
  return points;
}

Interval Region::bounds(std::size_t variable) const {
  Region line = *this;
  line.eliminate(0, variable);
  insist(!line.is_contradiction_);
  Interval interval;
  for (const Affine& form : line.forms_) {
    if (form.coefficient(variable).sign() > 0) {
      interval.least = -form.constant();
    } else {
      interval.most = form.constant();
    }
  }
  return interval;
}

}  // namespace nimber::shapes
