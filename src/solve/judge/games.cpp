#include "solve/judge/games.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "core/format.hpp"
#include "nimber/types/errors.hpp"
#include "rules/bind.hpp"
#include "rules/build.hpp"
#include "rules/sequence.hpp"
#include "solve/rulesets/rule_ruleset.hpp"

namespace nimber::solve::judge {

Games::Games(Game& game, const Contest* contest)
    : game_(game),
      contest_(contest),
      budget_(game.planner().budget()),
      adds_by_xor_(!game.is_misere() && !game.planner().ruleset().is_loopy()),
      interpreter_(budget_),
      memory_at_start_(budget_.memory_left()) {
  if (contest == nullptr) return;
  const rules::Program& program = contest->program;
  const std::vector<int> unset = rules::unset_parameters(program);
  interpreter_.parameters.resize(program.parameters.size());
  std::ranges::copy_if(unset, std::back_inserter(read_parameters_),
                       [&](int index) { return !program.parameters[index].default_value; });
  // Only `bind` works out defaults.
  if (!adds_by_xor_ || unset.empty() || unset != read_parameters_) return;
  law_ = window_law(program);
  has_takes_ = !law_ && is_subtraction_game(program);
}

void Games::set(int parameter, Datum value) {
  interpreter_.parameters[parameter] = std::move(value);
  is_as_given_ = false;
  current_ = nullptr;
  changed_ = true;
}

void Games::start_sum() {
  if (!std::exchange(changed_, false)) return;
  check_requirements();
  if (has_takes_) list_takes();
  if (!recent_.empty()) look_for_law();
}

/// Once the tests have proved slow, one search with the parameters as symbols may answer all the rest.
void Games::look_for_law() {
  constexpr double kPatientSeconds = 0.5;
  constexpr double kSearchSeconds = 3;
  const double patience = brief_search_pays() ? kSearchSeconds : kPatientSeconds;
  if (law_ || law_was_sought_ || !adds_by_xor_ || budget_.seconds_spent() < patience) return;
  law_was_sought_ = true;
  law_ = find_law(game_, *contest_, false, std::min(kSearchSeconds, budget_.seconds_left() / 4));
  if (law_ && (!law_->formula || (law_->status == Status::kConjectured && !budget_.options().guess)))
    law_.reset();
}

bool Games::prefers_quick_values(std::size_t count) const {
  constexpr std::size_t kHeapsWorthAPlanner = 512;
  if (tokens_ || (law_ && law_was_sought_)) return true;
  if (count >= kHeapsWorthAPlanner) return false;
  if (law_ || !small_values_.empty()) return current_ == nullptr;
  return brief_search_pays() && (current_ == nullptr || !current_->search.has_given_up());
}

std::optional<Integer> Games::quick_value(const Component& component) {
  if (tokens_) return tokens_->value(rules::as_integer(component.arguments[0], {}));
  if (law_ && component.kind == 0) {
    std::ranges::copy(component.arguments, interpreter_.variables.begin());
    if (!law_->domain || interpreter_.truth(*law_->domain)) return interpreter_.integer(*law_->formula);
  }
  if (!small_values_.empty()) return value_by_takes(rules::as_integer(component.arguments[0], {}));
  return brief_search_pays() ? value_by_search(component) : std::nullopt;
}

/// Once the input has made a few games, for as long as few of them outgrow it.
bool Games::brief_search_pays() const {
  constexpr std::uint64_t kFewSettings = 4;
  constexpr std::uint64_t kSettingsPerFailure = 4;
  return adds_by_xor_ && settings_made_ >= kFewSettings &&
         kSettingsPerFailure * searches_given_up_ < settings_made_;
}

std::optional<Integer> Games::value_by_search(const Component& component) {
  auto& [planner, search] = setting();
  if (search.has_given_up()) return std::nullopt;
  const std::optional<std::size_t> value = search.value(planner->ruleset(), component, budget_);
  if (search.has_given_up()) ++searches_given_up_;
  return value;
}

/// Leaves `small_values_` empty unless the takes are positive, and so few that a word holds their values.
void Games::list_takes() {
  takes_.clear();
  small_values_.clear();
  for (const rules::Rule& rule : contest_->program.kinds[0].rules) {
    const bool fit = interpreter_.for_each_pass(rule.clauses, [&] {
      const Integer take = interpreter_.integer(take_of(rule));
      takes_.push_back(take.to_uint64().value_or(SIZE_MAX));
      return take > 0 && takes_.size() < 64;
    });
    if (!fit) return;
  }
  small_values_.push_back(0);
}

std::optional<Integer> Games::value_by_takes(const Integer& heap) {
  constexpr std::size_t kStepsWorthAPlanner = 50'000;
  if (heap > kStepsWorthAPlanner / (takes_.size() + 1)) return std::nullopt;
  for (std::size_t next = small_values_.size(); next <= heap; ++next) {
    std::uint64_t reached = 0;
    for (const std::size_t take : takes_)
      reached |= take <= next ? std::uint64_t{1} << small_values_[next - take] : 0;
    small_values_.push_back(std::countr_one(reached));
  }
  return small_values_[heap.small()];
}

Games::Setting& Games::setting() {
  constexpr std::size_t kMostKept = 256;
  constexpr std::uint64_t kMostBytesKept = std::uint64_t{32} << 20;
  if (current_ != nullptr) return *current_;
  auto found = recent_.find(interpreter_.parameters);
  if (found == recent_.end()) {
    const std::uint64_t kept_bytes = memory_at_start_ - std::min(memory_at_start_, budget_.memory_left());
    if (recent_.size() == kMostKept || kept_bytes > std::min(kMostBytesKept, memory_at_start_ / 8))
      recent_.clear();
    found = recent_.emplace(interpreter_.parameters, Setting{make_planner()}).first;
    ++settings_made_;
  }
  current_ = &found->second;
  return *current_;
}

/// One that needs a default is left to `bind`.
void Games::check_requirements() {
  const auto is_default = [&](const rules::Expr& part) {
    return part.op == rules::Op::kParameter && contest_->program.parameters[part.slot].default_value;
  };
  for (const rules::Expr& requirement : contest_->program.requirements) {
    if (rules::any_part(requirement, is_default) || interpreter_.truth(requirement)) continue;
    std::vector<std::string> values;
    for (const int index : read_parameters_)
      values.push_back(fmt::format("{} = {:.40}", contest_->program.parameters[index].name,
                                   interpreter_.parameters[index]));
    throw InputError(
        fmt::format("the game requires {}, but {}", requirement.place.text(), fmt::join(values, ", ")));
  }
}

std::unique_ptr<Planner> Games::make_planner() {
  Parameters values;
  for (const int index : read_parameters_)
    values[contest_->program.parameters[index].name] = interpreter_.parameters[index];
  return std::make_unique<Planner>(
      make_rule_ruleset(rules::bind(contest_->program, values, budget_), budget_), budget_);
}

}  // namespace nimber::solve::judge
