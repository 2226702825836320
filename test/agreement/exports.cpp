#include "agreement/exports.hpp"

#include <algorithm>

#include "export/exported_programs.hpp"
#include "nimber/export.hpp"

namespace nimber::agreement {
namespace {

constexpr int kTestsAnExport = 40;
/// The default format has no strings.
constexpr std::string_view kFormatOfWords = R"(
judge
  read tests
  repeat tests
    read n
    read word words[n]
    print 'First' if wins(sum(S(x) for x in words)) else 'Second'
)";

/// A list is its length and its entries, and a string is one word.
std::string contest_text(const Datum& argument) {
  if (argument.is_string()) return argument.string();
  if (argument.is_integer()) return argument.to_string();
  if (!std::ranges::all_of(argument.list(), &Datum::is_integer))
    throw Unfit("the format has no nested lists");
  return fmt::format("{} {}", argument.list().size(), fmt::join(argument.list(), " "));
}

}  // namespace

std::optional<ExportTrial> prepare_export(Trial& trial) {
  const bool misere = trial.dice.chance(0.15);
  Game game = trial.open({.misere = misere});
  if (game.rule_text().empty()) return std::nullopt;
  if (trial.specimen.starts[0].arguments[0].is_string())
    game = Game(game.rule_text() + std::string(kFormatOfWords), {}, game.options());
  WholeReferee in_misere_play(trial.specimen.moves, true);
  Referee& judge = misere ? in_misere_play : trial.referee();
  const double share = misere ? std::min(1.0, 8.0 / static_cast<double>(trial.specimen.starts.size())) : 1;
  ExportTrial made{.input = fmt::format("{}\n", kTestsAnExport)};
  for (int test = 0; test < kTestsAnExport; ++test) {
    Position position = trial.random_position(share);
    made.input += std::to_string(position.size());
    for (Term& term : position) {
      term.copies = 1;
      for (const Datum& argument : term.component.arguments) made.input += " " + contest_text(argument);
    }
    made.input += '\n';
    const Winner winner = judge.winner(position);
    made.expected += winner == Winner::kFirst ? "First\n" : winner == Winner::kSecond ? "Second\n" : "Draw\n";
  }
  made.source = export_cpp(game, trial.dice.chance(0.3) ? 0.3 : 0);
  return made;
}

std::vector<std::string> run_exports(std::span<const ExportTrial> trials) {
  std::vector<std::string> sources;
  for (const ExportTrial& trial : trials) sources.push_back(trial.source);
  const ExportedPrograms programs(sources);
  std::vector<std::string> faults;
  for (std::size_t i = 0; i < trials.size(); ++i) {
    if (!programs.compiled()) {
      faults.push_back(trials.size() == 1 ? "the export does not compile"
                                          : run_exports(trials.subspan(i, 1))[0]);
      continue;
    }
    const std::optional<std::string> output = programs.run(i, trials[i].input);
    faults.push_back(output == trials[i].expected
                         ? ""
                         : fmt::format("for the input\n{}the export prints\n{}and not\n{}", trials[i].input,
                                       output.value_or("an error\n"), trials[i].expected));
  }
  return faults;
}

}  // namespace nimber::agreement
