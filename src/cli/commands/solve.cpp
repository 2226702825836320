/// `nimber solve`: one position, or one on each line of the input.
#include "cli/command.hpp"
#include "cli/standard_streams.hpp"
#include "cli/terminal.hpp"
#include "core/format.hpp"
#include "nimber/play.hpp"
#include "report/answer_json.hpp"
#include "report/answer_text.hpp"
#include "report/options_report.hpp"
#include "report/sink.hpp"

namespace nimber::cli {
namespace {

class AnswerPrinter {
 public:
  AnswerPrinter(Game& game, const Arguments& arguments, report::Sink& sink)
      : game_(game),
        sink_(sink),
        most_moves_(arguments.text("moves") == "all" ? UINT64_MAX : arguments.count("moves", 1).value_or(0)),
        json_(arguments.has("json")),
        options_(arguments.has("options")),
        length_(arguments.has("length")),
        explain_(arguments.has("explain")),
        brief_(arguments.has("batch") && most_moves_ == 0 && !options_ && !length_ && !explain_) {}

  void print(const Position& position) {
    const Answer answer = game_.solve(position);
    if (json_) {
      print_json(position, answer);
    } else if (brief_) {
      report::append_answer_line(sink_.text, game_, position, answer);
    } else {
      print_text(position, answer);
    }
    sink_.spill();
  }

 private:
  void for_each_winning_move(const Position& position, const std::function<void(const Move&)>& visit) {
    std::uint64_t count = 0;
    game_.winning_moves(position, [&](const Move& move) {
      visit(move);
      sink_.spill();
      return ++count < most_moves_;
    });
  }

  void print_json(const Position& position, const Answer& answer) {
    JsonWriter json(sink_.text);
    report::write_answer_fields(json.begin_object(), game_, answer);
    if (length_) json.key("length").number(game_length(game_, position));
    if (most_moves_ > 0) {
      json.key("moves").begin_array();
      for_each_winning_move(position, [&](const Move& move) { report::write_move(json, game_, move); });
      json.end_array();
    }
    if (options_) {
      json.key("options").begin_array();
      for (const Term& term : position) report::write_options(json, game_, term.component);
      json.end_array();
    }
    if (explain_) {
      json.key("methods").begin_array();
      for (const std::string& sentence : game_.explain()) json.string(sentence);
      json.end_array();
    }
    json.end_object();
    sink_.text += '\n';
  }

  void print_text(const Position& position, const Answer& answer) {
    sink_.text += report::answer_text(game_, position, answer);
    if (const auto length = length_ ? game_length(game_, position) : std::nullopt) {
      sink_.text += fmt::format("If the winner hurries and the loser stalls, the game lasts {}.\n",
                                counted(*length, "move"));
    }
    if (most_moves_ > 0 && answer.move) {
      sink_.text += "\nWinning moves:\n";
      // Finding the game's own words for a move means going through the moves before it.
      constexpr int kMostDescribed = 100;
      std::int64_t listed = 0;
      for_each_winning_move(position, [&](const Move& move) {
        sink_.text += "  ";
        if (++listed <= kMostDescribed) {
          sink_.text += report::move_in_words(game_, position, move);
        } else {
          report::append_move(sink_.text, game_, position, move);
        }
        sink_.text += '\n';
      });
    }
    if (options_) {
      for (const Term& term : position) sink_.text += "\n" + report::options_text(game_, term.component);
    }
    if (explain_) sink_.text += "\n" + report::methods_text(game_);
  }

  Game& game_;
  report::Sink& sink_;
  std::uint64_t most_moves_;
  bool json_;
  bool options_;
  bool length_;
  bool explain_;
  bool brief_;
};

int run_solve(const Arguments& arguments) {
  const bool batch = arguments.has("batch");
  Game game = arguments.game();
  arguments.expect_operands(batch ? 1 : 2, batch ? 1 : SIZE_MAX);
  report::Sink sink(write_out);
  AnswerPrinter printer(game, arguments, sink);
  try {
    if (batch) {
      for_each_input_line([&](std::string_view line) { printer.print(game.parse(line)); },
                          game.options().memory, &sink);
    } else {
      printer.print(arguments.position(game));
    }
  } catch (const LimitError&) {
    sink.flush_whole_lines();
    throw;
  }
  sink.flush();
  return 0;
}

Command solve_command() {
  return {.name = "solve",
          .operands = "GAME COMPONENT...",
          .summary = "Who wins a position, its value, and a winning move.",
          .flags = {{"moves", "N|all", "list the first N winning moves, or all of them"},
                    {"options", "", "show each option of each component, its value and the mex"},
                    {"length", "", "say how many moves the game lasts under best play"},
                    {"explain", "", "say which methods apply to the game, and why"},
                    {"batch", "", "answer one position for each line of standard input"}},
          .examples = {"nimber solve nim 3 4 5", "nimber solve range-nim -p L=3 -p R=7 1e18 '1000*25'",
                       "nimber solve wythoff 4,9 --moves all", "nimber solve subtract:1,3,4 10 --options",
                       "echo 3 4 5 | nimber solve nim -"},
          .run = run_solve};
}

const Registration kSolveCommand(solve_command);

}  // namespace
}  // namespace nimber::cli
