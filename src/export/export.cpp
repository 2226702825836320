#include "nimber/export.hpp"

#include <algorithm>
#include <array>

#include "core/format.hpp"
#include "core/text.hpp"
#include "export/format_writer.hpp"
#include "export/game_writer.hpp"
#include "export/runtime.hpp"
#include "rules/print.hpp"
#include "solve/planner.hpp"

namespace nimber {
namespace {

using exporter::Engine;

constexpr std::size_t kMostExportBytes = 64'000;

struct EngineFile {
  std::string_view name;
  std::string_view method;
};

/// In the order of `Engine`.
constexpr std::array<EngineFile, 7> kEngineFiles{{
    {"table.inc", "Computed: a table of values from the rules, heap by heap, as far as the input needs."},
    {"table.inc",
     "Computed: a table of values from the rules, heap by heap, until it reaches the input's heaps or "
     "repeats for as long as the longest take, which proves its period."},
    {"grid.inc", "Computed: a table of values from the rules, row by row, as far as the input needs."},
    {"paper.inc",
     "Proved (the theorem on paper cutting, which reduces a sheet to two heaps of Dawson's Kayles, whose "
     "period the Guy-Smith theorem proves)."},
    {"memo.inc", "Computed: a table of values from the rules, for the components that the input reaches."},
    {"graph.inc", "Computed: the value of each vertex, in topological order."},
    {"positions.inc", "Computed: the outcome of each whole position that the input reaches, from the rules."},
}};

std::string law_sentence(const exporter::Law& law, bool outcomes) {
  const std::string how = fmt::format(
      "{} ({})", law.status == Status::kConjectured ? "CONJECTURED, not proved" : "Proved", law.reason);
  const std::string where = law.domain ? fmt::format(" where {}", rules::to_text(*law.domain)) : "";
  if (law.formula) {
    return fmt::format("{}:\n  {} {}{}", how,
                       outcomes ? "a lone component loses exactly if" : "a component's value is",
                       rules::to_text(*law.formula), where);
  }
  if (!law.period) return how + '.';
  const Period& period = *law.period;
  return fmt::format("{}:\n  the {} have period {}{} from heap {} on{}", how,
                     outcomes ? "outcomes" : "values", period.period,
                     period.saltus.is_zero() ? "" : fmt::format(" and saltus {}", period.saltus),
                     period.preperiod, where);
}

/// The game, and how its verdicts are known.
std::string opening_comment(Game& game, const exporter::Plan& plan, bool uses_engine) {
  constexpr std::size_t kLongestRules = 4000;
  std::string text =
      "Written by `nimber export`: C++17 for g++ or clang, with no dependencies. The game:\n\n";
  const std::string_view rules = trim(game.rule_text());
  const std::size_t shown =
      rules.size() <= kLongestRules ? rules.size() : rules.rfind('\n', kLongestRules) + 1;
  for (const std::string_view line : split(rules.substr(0, shown), '\n')) text += fmt::format("  {}\n", line);
  if (shown < rules.size()) text += "  ...\n";
  for (const auto& [name, value] : game.parameters())
    text += fmt::format("  with {} = {:.80}\n", name, value);
  text += game.options().misere ? "  in misere play\n\n" : "\n";
  if (plan.values) text += law_sentence(*plan.values, false) + '\n';
  if (plan.outcomes) text += law_sentence(*plan.outcomes, true) + '\n';
  if (uses_engine) text += fmt::format("{}\n", kEngineFiles[static_cast<std::size_t>(plan.engine)].method);
  exporter::Code code;
  code.comment(
      text + "Input that is malformed, or past this program's reach, ends it with an error and no verdict.");
  return code.take();
}

std::string includes_for(std::string_view code) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 7> kOptional{
      {{"array", "::array"},
       {"map", "::map"},
       {"memory", "::shared_ptr"},
       {"optional", "::optional"},
       {"string", "::string"},
       {"tuple", "::t"},
       {"vector", "::vector"}}};
  std::set<std::string_view> headers{"algorithm", "cmath", "cstdio", "cstdlib", "utility"};
  for (const auto& [header, sign] : kOptional) {
    if (code.contains(sign)) headers.insert(header);
  }
  return fmt::format("#include <{}>\n", fmt::join(headers, ">\n#include <"));
}

/// Tables are quicker in 64 bits; formulas and searches may need more on the way.
std::string_view integer_type(const exporter::Plan& plan) {
  if (plan.values || plan.outcomes || plan.engine == Engine::kMemo || plan.engine == Engine::kPositions)
    return "__extension__ typedef __int128 Raw;\nconst double kLargest = 1.7e38;\n";
  return "typedef long long Raw;\nconst double kLargest = 9.2e18;\n";
}

}  // namespace

std::string export_cpp(Game& game, double search_seconds) {
  const Budget::Question question(game.planner().budget());
  const exporter::Plan plan = exporter::make_plan(game, search_seconds);
  exporter::Code code;
  exporter::ExpressionWriter expressions(code);
  const std::string is_lost = code.fresh_name("is_lost");
  exporter::GameWriter game_writer(plan, code, expressions);
  exporter::FormatWriter format_writer(plan, code, expressions, is_lost);

  // What is needed comes to light from the end of the file backwards.
  format_writer.write_run();
  const std::string run = code.take();
  if (plan.outcomes) game_writer.write_is_lost(is_lost);
  const std::string outcomes = code.take();
  const std::string callers = outcomes + run;
  const std::set<std::string_view> called = exporter::identifiers_of(callers);
  const bool uses_kinds =
      called.contains("Sum") || std::ranges::any_of(expressions.kinds, [&](const auto& kind) {
        return called.contains(kind.function);
      });
  const bool uses_engine = uses_kinds && game_writer.write_kinds();
  const std::string kinds = code.take();
  format_writer.write_prepare(uses_engine);
  const std::string prepare = code.take();
  format_writer.write_parameters();
  const std::string own = expressions.constants() + code.take() + kinds + outcomes + prepare + run;

  std::vector<std::string_view> files{"numbers.inc", "values.inc",
                                      "streams.inc", "state.inc",
                                      "sums.inc",    kEngineFiles[static_cast<std::size_t>(plan.engine)].name,
                                      "lone.inc",    "theorems.inc"};
  if (plan.engine == Engine::kPositions) std::erase(files, "sums.inc");
  const std::string runtime = exporter::runtime_for(own, files, game_writer.blanks());
  std::string file = fmt::format(
      "{}{}\nnamespace game {{\n\n{}\n{}// {:-<100}\n{}\n}}  // namespace game\n\nint main() {{ game::run(); "
      "}}\n",
      opening_comment(game, plan, uses_engine), includes_for(runtime + own), integer_type(plan), runtime,
      "The game and its contest format ", own);
  if (file.size() <= kMostExportBytes) return file;
  throw InputError(
      fmt::format("the export would be {} bytes long, and judges take {}; read long lists from the input",
                  with_commas(file.size()), with_commas(kMostExportBytes)));
}

}  // namespace nimber
