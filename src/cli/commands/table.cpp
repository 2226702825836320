/// `nimber table`: the values over a box, in one of five formats, or their summary.
#include <algorithm>

#include "cli/command.hpp"
#include "cli/destination.hpp"
#include "cli/terminal.hpp"
#include "core/format.hpp"
#include "report/answer_text.hpp"
#include "report/summary_report.hpp"
#include "report/table_files.hpp"
#include "report/table_text.hpp"

namespace nimber::cli {
namespace {

void check_table_format(const Arguments& arguments, const TableRequest& request, const std::string& format) {
  if (arguments.has("summary") && format != "text" && format != "json") {
    throw InputError(fmt::format("a summary is text or json, not {}; drop one of the options", format));
  }
  if (format == "bfile" &&
      std::ranges::count_if(request.ranges, [](const Range& range) { return range.size() > 1; }) > 1) {
    throw InputError("a b-file lists one sequence; fix all arguments but one, or use --format csv");
  }
  if (format == "npy" && !arguments.has("output") && terminal_width() > 0) {
    throw InputError("npy is a binary format; name a file with -o");
  }
}

void write_table(Destination& destination, Game& game, const TableRequest& request) {
  report::Sink& sink = destination.sink();
  const std::string& format = destination.format();
  const bool to_file = destination.is_file();
  const Table table = game.table(request);
  std::vector<std::string> names = game.argument_names();
  if (format == "json") return report::write_json(sink, table);
  if (format == "text") {
    report::write_text(sink, table, names,
                       {request.outcomes, !to_file && wants_colour(), to_file ? 0 : terminal_width()});
    const char* legend = !request.outcomes ? ""
                         : report::has_draw(table)
                             ? "The player to move wins at W, loses at L and draws at D.\n"
                             : "The player to move wins at W and loses at L.\n";
    sink.text += fmt::format("\n{}{}\n", legend, report::status_sentence(table.status, table.reason));
    return;
  }
  // These formats have no room for the status.
  if (table.status == Status::kConjectured)
    game.options().on_notice(report::status_sentence(table.status, table.reason));
  if (format == "bfile") return report::write_bfile(sink, table);
  if (format == "npy") return report::write_npy(sink, table);
  names.emplace_back(request.outcomes ? "outcome" : "value");
  report::write_csv(sink, table, names);
}

int run_table(const Arguments& arguments) {
  Game game = arguments.game();
  TableRequest request{.ranges = arguments.ranges(),
                       .outcomes = arguments.has("outcomes"),
                       .checkpoint = arguments.text("checkpoint").value_or(""),
                       .double_check = arguments.has("double-check")};
  Destination destination(arguments, {"text", "csv", "json", "bfile", "npy"});
  check_table_format(arguments, request, destination.format());
  if (arguments.has("explain")) fmt::print(stderr, "{}", report::methods_text(game));
  if (arguments.has("summary")) {
    const Summary summary = game.summary(request);
    destination.sink().text =
        destination.format() == "json" ? report::summary_json(summary) : report::summary_text(summary);
  } else {
    write_table(destination, game, request);
  }
  destination.finish();
  return 0;
}

Command table_command() {
  return {.name = "table",
          .operands = "GAME RANGE...",
          .summary = "The values over one range for each argument.",
          .flags = {{"format", "NAME", "text, csv, json, bfile or npy"},
                    kOutputFlag,
                    {"outcomes", "", "only who wins: 0 where the player to move loses, 1 a win, 2 a draw"},
                    {"summary", "", "only the count, the largest value, the zeros, the sum and a histogram"},
                    {"checkpoint", "DIR", "save a long run in this folder, and resume from it"},
                    {"double-check", "", "recompute random entries from the definition"},
                    {"explain", "", "say which methods apply to the game, and why"}},
          .examples = {"nimber table kayles 0..100", "nimber table wythoff 0..10 0..10 --outcomes",
                       "nimber table officers 0..1e6 --summary", "nimber table grundy 0..1e4 -o grundy.csv"},
          .run = run_table};
}

const Registration kTableCommand(table_command);

}  // namespace
}  // namespace nimber::cli
