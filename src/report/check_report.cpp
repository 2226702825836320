#include "report/check_report.hpp"

#include <algorithm>
#include <cctype>

#include "core/format.hpp"
#include "core/json_writer.hpp"
#include "core/text.hpp"
#include "report/answer_text.hpp"

namespace nimber::report {
namespace {

constexpr std::size_t kMostLinesShown = 40;
constexpr std::size_t kLongestLineShown = 400;

std::string disagreement(const FormulaRequest& request, const Counterexample& wrong) {
  if (!request.outcomes) {
    return fmt::format("The formula gives {}{}.", wrong.claimed,
                       wrong.value ? fmt::format(", but the value is {}", *wrong.value) : "");
  }
  const char* truth = wrong.winner == Winner::kDraw    ? ", but it is a draw"
                      : wrong.winner == Winner::kFirst ? ", but it wins"
                                                       : ", but it loses";
  return fmt::format("The formula says that it {}{}.", wrong.claimed.is_zero() ? "does not lose" : "loses",
                     wrong.winner ? truth : "");
}

/// A program's text under a heading: indented, cut short, and without control characters.
std::string excerpt(std::string_view heading, std::string_view text) {
  if (trim(text).empty()) return fmt::format("{}: nothing\n", heading);
  std::string shown = fmt::format("{}:\n", heading);
  const std::vector<std::string_view> lines = split(trim(text), '\n');
  for (std::size_t i = 0; i < std::min(lines.size(), kMostLinesShown); ++i) {
    std::string line(lines[i].substr(0, kLongestLineShown));
    std::ranges::replace_if(line, [](unsigned char letter) { return std::iscntrl(letter) != 0; }, ' ');
    shown += fmt::format("  {}{}\n", line, lines[i].size() > kLongestLineShown ? " ..." : "");
  }
  return lines.size() > kMostLinesShown ? shown + "  ...\n" : shown;
}

}  // namespace

std::string formula_text(Game& game, const FormulaRequest& request, const FormulaReport& found) {
  if (const std::optional<Counterexample>& wrong = found.counterexample) {
    return fmt::format("Counterexample: {} ({}).\n{}\n",
                       with_parameters(game.format(wrong->position), wrong->parameters), found.reason,
                       disagreement(request, *wrong));
  }
  if (found.status == Status::kProved) {
    return fmt::format("The formula is right {}.\n{}\n",
                       request.where.empty() ? "everywhere" : "wherever " + request.where,
                       status_sentence(found.status, found.reason));
  }
  return fmt::format("No counterexample: {}.\n", found.reason);
}

std::string formula_json(Game& game, const FormulaReport& found) {
  std::string text;
  JsonWriter json(text);
  json.begin_object().key("counterexample");
  if (const std::optional<Counterexample>& wrong = found.counterexample) {
    json.begin_object().key("position").string(game.format(wrong->position)).key("parameters").begin_object();
    for (const auto& [name, value] : wrong->parameters) json.key(name).string(value.to_string());
    json.end_object().key("value").decimal(wrong->value).key("winner");
    wrong->winner ? json.string(to_string(*wrong->winner)) : json.null();
    json.key("claimed").decimal(wrong->claimed).end_object();
  } else {
    json.null();
  }
  json.key("status").string(to_string(found.status)).key("reason").string(found.reason).end_object();
  return text + "\n";
}

std::string program_text(const CaseRequest& request, const std::optional<ProgramFailure>& failure) {
  if (!failure) {
    return fmt::format("The program is right on {}, with numbers up to {} and lists of up to {}.\n",
                       counted(request.count, "input"), with_commas(request.largest),
                       with_commas(request.longest));
  }
  const auto& [test, run] = *failure;
  return fmt::format("The program {}.\n", run.mishap.empty() ? "gave a wrong answer" : run.mishap) +
         excerpt("Input", test.input) + excerpt("Expected", test.output) + excerpt("Printed", run.output) +
         (run.errors.empty() ? "" : excerpt("Standard error", run.errors));
}

std::string program_json(const CaseRequest& request, const std::optional<ProgramFailure>& failure) {
  std::string text;
  JsonWriter json(text);
  json.begin_object().key("counterexample");
  if (failure) {
    json.begin_object().key("input").string(failure->test.input).key("expected").string(failure->test.output);
    json.key("output").string(failure->run.output).key("mishap");
    failure->run.mishap.empty() ? json.null() : json.string(failure->run.mishap);
    json.end_object();
  } else {
    json.null();
  }
  json.key("cases").number(Integer(request.count)).end_object();
  return text + "\n";
}

}  // namespace nimber::report
