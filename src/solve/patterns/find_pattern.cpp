/// The order of the search: a theorem, a law for the whole game, and else laws for a few slices of it.
#include <algorithm>
#include <utility>

#include "core/format.hpp"
#include "nimber/pattern.hpp"
#include "rules/ir.hpp"
#include "solve/patterns/cited.hpp"
#include "solve/patterns/finding.hpp"
#include "solve/patterns/sampler.hpp"
#include "solve/patterns/settings.hpp"
#include "solve/tables.hpp"

namespace nimber {
namespace {

using solve::Inquiry;
using solve::Planner;
using solve::Subject;

constexpr solve::ProofTime kPatternProofTime{2.5, 0.5};
/// Further shapes of list, and further slices, are tried until this much processor time has gone.
constexpr double kAlternativesSeconds = 6;
constexpr std::size_t kSlices = 5;
constexpr double kPreviewSeconds = 0.2;

Subject whole_game(Planner& planner, bool outcomes) {
  Subject subject{0, outcomes, std::vector<Subject::Argument>(planner.ruleset().argument_names().size())};
  if (subject.arguments.empty())
    throw InputError("this game's components are not numbers, so it has no pattern; use `solve`");
  const rules::Program* program = planner.ruleset().rules();
  for (std::size_t index = 0; program != nullptr && index < subject.arguments.size(); ++index) {
    if (program->kinds[0].arguments[index].type == rules::Type::kSequence)
      subject.arguments[index].list.emplace();
  }
  return subject;
}

class PatternSearch {
 public:
  PatternSearch(Planner& planner, const PatternRequest& request)
      : planner_(planner),
        request_(request),
        subject_(whole_game(planner, request.outcomes)),
        unset_(solve::unset_symbols(planner)),
        inquiry_{pattern::Effort::kThorough, kPatternProofTime, request.limit} {}

  Pattern run() {
    if (subject_.has_list()) return of_lists();
    Pattern found = unset_.empty() ? of_bound_game() : solve::seek_law(planner_, subject_, inquiry_).pattern;
    if (!found.status) add_cases(found);
    if (unset_.empty()) found.table = preview();
    return found;
  }

 private:
  bool has_time() const {
    const Budget& budget = planner_.budget();
    return solve::processor_seconds() < alternatives_end_ && budget.seconds_spent() < budget.seconds_left();
  }

  Pattern of_bound_game() {
    Pattern cited = solve::cite_pattern(planner_, request_);
    if (cited.status) return cited;
    // A closed formula for a take-and-break game would be a period, so surveys are spared the search.
    if (std::holds_alternative<shapes::TakeAndBreak>(planner_.shape())) inquiry_.effort.reset();
    Pattern found = solve::seek_law(planner_, subject_, inquiry_).pattern;
    if (found.status != Status::kProved && !cited.reason.empty()) found.reason += "; " + cited.reason;
    return found;
  }

  /// The widest shape of list that has a law.
  Pattern of_lists() {
    std::optional<Pattern> first;
    for (const pattern::ListShape& shape : pattern::ListShape::usual()) {
      for (Subject::Argument& argument : subject_.arguments) {
        if (argument.list) argument.list = shape;
      }
      Pattern found = solve::seek_law(planner_, subject_, inquiry_).pattern;
      if (found.status) return found;
      if (!first) first = std::move(found);
      if (!has_time()) break;
      inquiry_.effort = pattern::Effort::kQuick;
    }
    return *first;
  }

  void add_cases(Pattern& whole) {
    inquiry_ = {pattern::Effort::kQuick, {}, request_.limit};
    if (!unset_.empty()) whole.cases = cases_of_parameters();
    for (std::size_t index = subject_.arguments.size(); index-- > 0 && whole.cases.empty();) {
      if (unset_.empty() && subject_.arguments.size() == 2) whole.cases = cases_of_argument(index);
    }
    if (whole.cases.empty()) return;
    whole.status = Status::kConjectured;
    whole.reason += "; each case has a pattern of its own";
  }

  /// Nothing unless most have a pattern. The first few are often trivial, so the last is tried first.
  template <class Seek>
  std::vector<Pattern::Case> cases_of(std::size_t count, const Seek& seek) {
    std::vector<Pattern::Case> cases;
    std::size_t missing = 0;
    for (std::size_t index = count; index-- > 0 && missing < 2;) {
      if (!has_time()) break;
      Pattern::Case found = seek(index);
      if (!found.pattern.status) ++missing;
      cases.insert(cases.begin(), std::move(found));
    }
    if (missing >= 2 || cases.size() < missing + 2) cases.clear();
    return cases;
  }

  std::vector<Pattern::Case> cases_of_parameters() {
    const std::vector<solve::Setting> settings = solve::make_settings(planner_, unset_);
    return cases_of(std::min(kSlices, settings.size()), [&](std::size_t index) {
      return Pattern::Case{solve::setting_text(unset_, settings[index]),
                           solve::seek_law(*settings[index].planner, subject_, inquiry_).pattern};
    });
  }

  std::vector<Pattern::Case> cases_of_argument(std::size_t argument) {
    return cases_of(kSlices, [&](std::size_t value) {
      Subject slice = subject_;
      slice.arguments[argument].fixed = value;
      return Pattern::Case{slice.slice_text(planner_), solve::seek_law(planner_, slice, inquiry_).pattern};
    });
  }

  std::optional<Table> preview() {
    if (subject_.arguments.size() > 2) return std::nullopt;
    const std::uint64_t side =
        subject_.arguments.size() == 1 ? std::min<std::uint64_t>(60, request_.limit.value_or(60)) : 16;
    const TableRequest corner{std::vector(subject_.arguments.size(), Range{0, side - 1}), request_.outcomes};
    try {
      const Budget::Slice slice(planner_.budget(), kPreviewSeconds);
      return solve::make_table(planner_, corner, solve::Patterns::kBarred);
    } catch (const LimitError&) {
      return std::nullopt;
    } catch (const InputError&) {
      return std::nullopt;
    }
  }

  Planner& planner_;
  const PatternRequest& request_;
  Subject subject_;
  std::vector<solve::Symbol> unset_;
  Inquiry inquiry_;
  double alternatives_end_ = solve::processor_seconds() + kAlternativesSeconds;
};

}  // namespace

Pattern find_pattern(Game& game, const PatternRequest& request) {
  Planner& planner = game.planner();
  const Budget::Question question(planner.budget(),
                                  request.limit ? std::nullopt : std::optional(Budget::kDefaultSeconds));
  Pattern found = PatternSearch(planner, request).run();
  const rules::Program* program = planner.ruleset().rules();
  if (found.formula && !found.outcomes && program != nullptr &&
      std::ranges::any_of(program->kinds[0].rules, &rules::Rule::wins)) {
    found.reason += "; the formula does not speak for positions with a `win` move, which have no value";
  }
  return found;
}

}  // namespace nimber
