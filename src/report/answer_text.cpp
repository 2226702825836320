#include "report/answer_text.hpp"

#include <algorithm>
#include <cctype>

#include "core/format.hpp"
#include "report/columns.hpp"

namespace nimber::report {
namespace {

constexpr std::size_t kMostTermsShown = 20;
constexpr std::uint64_t kMostBitsShown = 32;

std::string verdict_sentence(Game& game, const Answer& answer) {
  if (answer.winner == Winner::kDraw) return "It is a draw: neither player can force a win.";
  return fmt::format("The {} player wins{}.", to_string(answer.winner),
                     game.is_misere() ? " in misère play" : "");
}

std::string xor_table(Game& game, const Position& position, const Answer& answer) {
  std::uint64_t bits = 1;
  for (const auto& value : answer.values) bits = std::max(bits, value.value_or(0).bit_length());
  const auto row_for = [&](std::string label, const std::optional<Integer>& value) {
    Row row{std::move(label), value ? value->to_string() : "?", ""};
    if (value && bits <= kMostBitsShown) row[2] = fmt::format("{:0>{}}", value->to_string(2), bits);
    return row;
  };
  std::vector<Row> rows{{"component", "value", bits <= kMostBitsShown ? "binary" : ""}};
  for (std::size_t i = 0; i < std::min(position.size(), kMostTermsShown); ++i) {
    rows.push_back(row_for(game.format(position[i]), answer.values[i]));
    if (position[i].copies > 1) {
      rows.back().emplace_back(position[i].copies.is_odd() ? "each; all but one cancel"
                                                           : "each; they cancel in pairs");
    }
  }
  if (position.size() > kMostTermsShown)
    rows.push_back({with_commas(position.size() - kMostTermsShown) + " more"});
  rows.push_back(row_for("xor", answer.value));
  return "\n" + in_columns(rows, "<>><") + "\n";
}

std::string values_text(Game& game, const Position& position, const Answer& answer) {
  const bool is_sum = position.size() > 1 || (position.size() == 1 && position[0].copies != 1);
  const bool wins_at_once = answer.move && answer.move->wins_at_once;
  if (is_sum && !answer.values.empty() && !wins_at_once) return xor_table(game, position, answer);
  if (!answer.value || position.empty()) return "";
  return fmt::format("The {}value of {} is {}.\n", game.is_misere() ? "misère " : "", game.format(position),
                     *answer.value);
}

}  // namespace

std::string status_sentence(Status status, std::string_view reason) {
  std::string word(to_string(status));
  word[0] = static_cast<char>(std::toupper(word[0]));
  return reason.empty() ? word + "."
                        : fmt::format("{}: {}{}", word, reason, reason.ends_with('.') ? "" : ".");
}

void append_move(std::string& text, Game& game, const Position& position, const Move& move) {
  const Term& term = position[move.component];
  text.append(move.wins_at_once ? "win at once in " : move.to.empty() ? "remove " : "replace ");
  if (term.copies > 1) text.append("one ");
  game.append(text, term.component);
  if (!move.to.empty()) game.append(text.append(" by "), move.to);
}

std::string move_in_words(Game& game, const Position& position, const Move& move) {
  std::string text;
  append_move(text, game, position, move);
  const std::string told = game.describe(position, move);
  return told.empty() ? text : text + " (" + told + ")";
}

std::string move_as_typed(Game& game, const Position& position, const Move& move) {
  const std::string to = move.wins_at_once ? "win" : move.to.empty() ? "nothing" : game.format(move.to);
  return fmt::format("{} -> {}", game.format(position[move.component].component), to);
}

std::string answer_text(Game& game, const Position& position, const Answer& answer) {
  std::string text = verdict_sentence(game, answer) + "\n" + values_text(game, position, answer);
  if (answer.move) {
    text += "Winning move: " + move_in_words(game, position, *answer.move);
    if (!answer.move->wins_at_once && position.size() > 1 && position.size() <= kMostTermsShown) {
      text += ", which leaves " + game.format(after(position, *answer.move));
    }
    text += ".\n";
  }
  return text + status_sentence(answer.status, answer.reason) + "\n";
}

void append_answer_line(std::string& text, Game& game, const Position& position, const Answer& answer) {
  text.append(to_string(answer.winner)).push_back('\t');
  answer.value ? append_decimal(text, *answer.value) : text.push_back('-');
  text.push_back('\t');
  text.append(to_string(answer.status)).push_back('\t');
  answer.move ? append_move(text, game, position, *answer.move) : text.push_back('-');
  text.push_back('\n');
}

std::string methods_text(Game& game) {
  std::string text = "Methods, in the order tried:\n";
  int number = 0;
  for (const std::string& sentence : game.explain()) text += fmt::format("  {}. {}\n", ++number, sentence);
  return text;
}

}  // namespace nimber::report
