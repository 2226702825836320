#include "report/options_report.hpp"

#include <set>

#include "core/footprint.hpp"
#include "core/format.hpp"
#include "report/columns.hpp"

namespace nimber::report {
namespace {

struct ValuedOptions {
  ValuedOptions(Game& game, const Component& component) : whole(game.solve({{component}})) {
    constexpr std::size_t kMostBytes = 1 << 22;
    std::size_t bytes = 0;
    game.legal_moves({{component}}, [&](const Move& move) {
      complete = moves.size() < kMostOptions && bytes < kMostBytes;
      bytes += held_bytes(move.to);
      if (complete) moves.push_back(move);
      return complete;
    });
    for (const Move& move : moves) answers.push_back(move.wins_at_once ? Answer() : game.solve(move.to));
  }

  Answer whole;
  std::vector<Move> moves;
  std::vector<Answer> answers;
  bool complete = true;
};

std::string mex_sentence(const ValuedOptions& options) {
  if (!options.complete)
    return fmt::format("Only the first {} options are shown.\n", with_commas(options.moves.size()));
  if (!options.whole.value || options.moves.empty()) return "";
  std::set<Integer> reached;
  for (const Answer& answer : options.answers) {
    if (answer.value) reached.insert(*answer.value);
  }
  return fmt::format("mex {{{}}} = {}, the least value that no option has.\n", fmt::join(reached, ", "),
                     *options.whole.value);
}

}  // namespace

std::string options_text(Game& game, const Component& component) {
  const ValuedOptions options(game, component);
  if (options.moves.empty()) return fmt::format("{} has no move.\n", game.format(component));
  std::vector<Row> rows{{"option", "value"}};
  for (std::size_t i = 0; i < options.moves.size(); ++i) {
    const Move& move = options.moves[i];
    const Answer& answer = options.answers[i];
    const std::string unvalued = answer.winner == Winner::kDraw ? "draw" : "-";
    const std::string empty = move.wins_at_once ? "win at once" : "nothing";
    rows.push_back({move.to.empty() ? empty : game.format(move.to),
                    answer.value ? answer.value->to_string() : unvalued, game.describe({{component}}, move)});
  }
  return fmt::format("The options of {}:\n{}{}", game.format(component), in_columns(rows, "<><"),
                     mex_sentence(options));
}

void write_options(JsonWriter& json, Game& game, const Component& component) {
  const ValuedOptions options(game, component);
  json.begin_object().key("component").string(game.format(component)).key("options").begin_array();
  for (std::size_t i = 0; i < options.moves.size(); ++i) {
    json.begin_object().key("to").begin_array();
    for (const Term& term : options.moves[i].to) json.string(game.format(term));
    json.end_array().key("value").decimal(options.answers[i].value);
    if (options.moves[i].wins_at_once) {
      json.key("wins_at_once").boolean(true);
    } else {
      json.key("winner").string(to_string(options.answers[i].winner));
    }
    json.end_object();
  }
  json.end_array()
      .key("complete")
      .boolean(options.complete)
      .key("mex")
      .decimal(options.whole.value)
      .end_object();
}

}  // namespace nimber::report
