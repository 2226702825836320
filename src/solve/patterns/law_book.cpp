#include "solve/patterns/law_book.hpp"

#include <algorithm>
#include <utility>

#include "core/format.hpp"

namespace nimber::solve {
namespace {

/// An argument up to this size may have a law of its own.
constexpr int kLargestFixed = 64;
constexpr std::size_t kMostSearches = 200;
/// A proof is the only way to an answer unless guessing is allowed.
constexpr ProofTime kNeededProofTime{15};
constexpr ProofTime kOptionalProofTime{1.5, 0.5};

/// Frees every argument, or with `slice` only the large ones. Nothing if that leaves none free.
std::optional<Subject> subject_of(const Component& component, bool outcomes, bool slice) {
  Subject subject{component.kind, outcomes, {}};
  for (const Datum& given : component.arguments) {
    Subject::Argument argument{std::nullopt, pattern::ListShape::of(given)};
    const bool can_vary = argument.list || (given.is_integer() && given.integer().sign() >= 0);
    if (!can_vary || (slice && magnitude({0, {given}}) <= kLargestFixed)) argument = {given};
    subject.arguments.push_back(std::move(argument));
  }
  const auto is_fixed = [](const Subject::Argument& argument) { return argument.fixed.has_value(); };
  return std::ranges::all_of(subject.arguments, is_fixed) ? std::nullopt : std::optional(subject);
}

/// The law in a few words.
std::string statement_of(const Pattern& found) {
  if (found.formula)
    return fmt::format(fmt::runtime(found.outcomes ? "the losses are where {}" : "the value is {}"),
                       *found.formula);
  const char* what = found.outcomes ? "outcomes" : "values";
  if (!found.period)
    return fmt::format("the {} follow the self-similar pattern that `nimber pattern` shows", what);
  const Period& period = *found.period;
  return fmt::format("the {} have period {}{} from heap {}", what, period.period,
                     period.saltus.is_zero() ? "" : fmt::format(" and saltus {}", period.saltus),
                     period.preperiod);
}

}  // namespace

std::optional<LawBook::Reading> LawBook::look_up(const Component& component, bool outcomes, Status weakest) {
  for (Entry& entry : entries_) {
    if (entry.is_refuted || entry.status > weakest || (entry.subject.outcomes && !outcomes)) continue;
    if (!entry.subject.holds(component)) continue;
    std::optional<Integer> value = entry.law->at(entry.subject.point_of(component, point_));
    if (value && value->sign() >= 0) return Reading{&entry, std::move(*value)};
  }
  return std::nullopt;
}

std::optional<LawBook::Reading> LawBook::seek(const Component& component, bool outcomes, Status weakest) {
  std::optional<Reading> reading = look_up(component, outcomes, weakest);
  for (const bool slice : {false, true}) {
    if (reading) break;
    const std::optional<Subject> subject = subject_of(component, outcomes, slice);
    if (!subject || searched_.size() == kMostSearches || !searched_.insert(*subject).second) continue;
    search(*subject);
    reading = look_up(component, outcomes, weakest);
  }
  return reading;
}

std::optional<Integer> LawBook::gauge(const Entry& entry, std::size_t index, const Component& component) {
  if (!entry.subject.holds(component)) return std::nullopt;
  return entry.law->gauge(index, entry.subject.point_of(component, point_));
}

void LawBook::search(const Subject& subject) {
  const Inquiry inquiry{.effort = subject.is_slice() && !subject.has_list() ? pattern::Effort::kQuick
                                                                            : pattern::Effort::kThorough,
                        .proof = planner_.budget().options().guess ? kOptionalProofTime : kNeededProofTime,
                        .is_needed = true};
  Finding finding;
  try {
    finding = seek_law(planner_, subject, inquiry);
  } catch (...) {
    searched_.erase(subject);  // A later question may have the time.
    throw;
  }
  if (!finding.law) return;
  const std::string where = subject.is_slice() ? fmt::format("for {}, ", subject.slice_text(planner_)) : "";
  entries_.push_back(
      {subject, std::move(finding.law), *finding.pattern.status,
       fmt::format("{}{} ({})", where, statement_of(finding.pattern), finding.pattern.reason)});
}

}  // namespace nimber::solve
