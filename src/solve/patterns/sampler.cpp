#include "solve/patterns/sampler.hpp"

#include <algorithm>
#include <ctime>
#include <span>
#include <utility>

#include "core/format.hpp"
#include "nimber/types/errors.hpp"

namespace nimber::solve {

namespace {

/// Under load a slice of the clock's time is less than that of the processor's, so further slices follow.
bool finishes_in_slices(double seconds, const std::function<void()>& step, Budget& budget) {
  constexpr double kShortestSlice = 0.02;
  const double end = processor_seconds() + seconds;
  const Budget::Slice share(budget, budget.seconds_left() / 3);
  double left = seconds;
  while (left > 0 && !budget.is_spent()) {
    const Budget::Slice slice(budget, std::max(left, kShortestSlice));
    try {
      step();
      return true;
    } catch (const LimitError&) {
      if (!budget.is_spent()) break;  // More time would not help.
    }
    left = end - processor_seconds();
  }
  return false;
}

}  // namespace

double processor_seconds() {
  timespec used{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
  return static_cast<double>(used.tv_sec) + 1e-9 * static_cast<double>(used.tv_nsec);
}

bool SamplePlan::finishes(double seconds, const std::function<void()>& step) const {
  if (finishes_in_slices(seconds, step, budget)) return true;
  budget.poll();
  return false;
}

std::string SamplePlan::settings_text() const {
  if (blank.names.size() == blank.argument_count) return "";
  return fmt::format(", under {} of {}", counted(settings.size(), "setting"),
                     fmt::join(std::span(blank.names).subspan(blank.argument_count), " and "));
}

std::unique_ptr<Sampler> make_sampler(Planner& planner, const Subject& subject,
                                      const std::vector<Symbol>& symbols) {
  SamplePlan plan{subject, make_settings(planner, symbols), {subject.free_names(planner)}, planner.budget()};
  plan.blank.argument_count = plan.blank.names.size();
  plan.blank.outcomes = subject.outcomes;
  for (const Symbol& symbol : symbols) plan.blank.names.push_back(symbol.name);
  return subject.has_list() ? make_list_sampler(std::move(plan)) : make_box_sampler(std::move(plan));
}

}  // namespace nimber::solve
