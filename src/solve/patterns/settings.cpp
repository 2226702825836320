#include "solve/patterns/settings.hpp"

#include <algorithm>
#include <random>
#include <set>

#include "core/format.hpp"
#include "nimber/types/errors.hpp"
#include "rules/bind.hpp"
#include "rules/build.hpp"
#include "rules/parse.hpp"
#include "solve/check/points.hpp"
#include "solve/rulesets/factories.hpp"

namespace nimber::solve {
namespace {

constexpr std::size_t kFittedSettings = 36;
constexpr std::size_t kHeldOutSettings = 8;
constexpr std::size_t kFewestSettings = 6;
constexpr std::uint32_t kFirstBound = 12;
constexpr std::uint32_t kLastBound = 4096;
constexpr int kDraws = 400;
constexpr int kStandInModulus = 6;

rules::Program unbound(const rules::Program& program) {
  return rules::parse_program(program.place.source->text, program.place.source->name);
}

/// The values that were given, as against those that a default derives from other parameters.
Parameters given_values(const rules::Program& program, Budget& budget) {
  const rules::Program plain = unbound(program);
  Parameters all;
  Parameters given;
  for (std::size_t index = 0; index < program.parameters.size(); ++index) {
    const rules::Parameter& parameter = program.parameters[index];
    const std::optional<rules::Expr>& fallback = plain.parameters[index].default_value;
    if (!parameter.value) continue;
    all[parameter.name] = *parameter.value;
    const auto is_parameter = [](const rules::Expr& part) { return part.op == rules::Op::kParameter; };
    if (!fallback || !rules::any_part(*fallback, is_parameter)) given[parameter.name] = *parameter.value;
  }
  if (given.size() == all.size()) return all;
  try {
    const rules::Program derived = rules::bind(plain, given, budget);
    const auto value = &rules::Parameter::value;
    return std::ranges::equal(derived.parameters, program.parameters, {}, value, value) ? given : all;
  } catch (const InputError&) {
    return all;
  }
}

void refuse_if_sequence(const rules::Program& program, int index) {
  const rules::Parameter& parameter = program.parameters[index];
  if (check::sort_of_parameter(program, index).is_list) {
    rules::fail(
        parameter.place,
        fmt::format("only a number can stay a symbol, and `{}` is a list or a string", parameter.name),
        fmt::format("add -p {}=VALUE", parameter.name));
  }
}

class SettingDrawer {
 public:
  SettingDrawer(Planner& planner, const std::vector<Symbol>& symbols)
      : program_(*planner.ruleset().rules()),
        budget_(planner.budget()),
        symbols_(symbols),
        values_(given_values(program_, budget_)) {}

  /// Adds new settings with values up to about `bound`, until there are `count` in all.
  void draw(std::uint32_t bound, std::size_t count, bool is_held_out) {
    for (int attempt = 0; attempt < kDraws && settings.size() < count; ++attempt) {
      budget_.poll();
      pattern::Point point;
      for (const Symbol& symbol : symbols_) {
        const std::uint32_t drawn = random_() % (bound + 1);
        const Integer stand_in =
            symbol.actual.value_or(0) % kStandInModulus + kStandInModulus * (1 + drawn / 2);
        point.emplace_back(symbol.actual ? stand_in : Integer(drawn));
        values_[symbol.name] = point.back();
      }
      if (seen_.insert(point).second) add(point, is_held_out);
    }
  }

  std::vector<Setting> settings;

 private:
  void add(const pattern::Point& point, bool is_held_out) {
    const rules::Source& source = *program_.place.source;
    try {
      auto ruleset = make_rule_ruleset(source.text, source.name, values_, budget_);
      settings.push_back({point, std::make_shared<Planner>(std::move(ruleset), budget_), is_held_out});
    } catch (const InputError&) {
      return;  // A requirement is broken.
    }
  }

  const rules::Program& program_;
  Budget& budget_;
  const std::vector<Symbol>& symbols_;
  Parameters values_;
  std::set<pattern::Point> seen_;
  std::minstd_rand random_{1};
};

}  // namespace

std::vector<Symbol> unset_symbols(Planner& planner) {
  std::vector<Symbol> symbols;
  if (const rules::Program* program = planner.ruleset().rules()) {
    for (const int index : rules::unset_parameters(*program)) {
      if (program->parameters[index].default_value) continue;
      refuse_if_sequence(*program, index);
      symbols.push_back({program->parameters[index].name});
    }
  }
  return symbols;
}

std::vector<Symbol> large_symbols(Planner& planner, std::int64_t bound) {
  const rules::Program* program = planner.ruleset().rules();
  if (program == nullptr || program->parameters.empty()) return {};
  std::vector<Symbol> symbols;
  for (const auto& [name, value] : given_values(*program, planner.budget())) {
    if (value.is_integer() && value.integer() > bound) symbols.push_back({name, value.integer()});
  }
  return symbols;
}

std::vector<Setting> make_settings(Planner& planner, const std::vector<Symbol>& symbols) {
  if (symbols.empty()) return {{{}, std::shared_ptr<Planner>(std::shared_ptr<Planner>(), &planner)}};
  SettingDrawer drawer(planner, symbols);
  std::uint32_t bound = symbols.size() == 1 ? kFirstBound * 3 / 2 : kFirstBound;
  for (; drawer.settings.size() < kFewestSettings && bound <= kLastBound; bound *= 2)
    drawer.draw(bound, kFittedSettings, false);
  if (drawer.settings.empty()) return {};
  std::ranges::sort(drawer.settings, {}, &Setting::values);
  drawer.draw(bound, drawer.settings.size() + kHeldOutSettings, true);
  return std::move(drawer.settings);
}

std::string setting_text(const std::vector<Symbol>& symbols, const Setting& setting) {
  std::vector<std::string> equations;
  for (std::size_t index = 0; index < symbols.size(); ++index)
    equations.push_back(fmt::format("{} == {}", symbols[index].name, setting.values[index]));
  return fmt::format("{}", fmt::join(equations, " and "));
}

}  // namespace nimber::solve
