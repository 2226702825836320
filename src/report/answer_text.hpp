/// Answers in words, for a reader who is learning the theory.
#pragma once

#include <string>

#include "nimber/game.hpp"

namespace nimber::report {

/// "Proved: Bouton's theorem."
std::string status_sentence(Status status, std::string_view reason);
/// "replace 5 by 1 + 2".
void append_move(std::string& text, Game& game, const Position& position, const Move& move);
/// "replace 5 by 1 + 2 (k = 2)", which may take a millisecond.
std::string move_in_words(Game& game, const Position& position, const Move& move);
/// "5 -> 1 + 2", as `read_move` reads it.
std::string move_as_typed(Game& game, const Position& position, const Move& move);
/// The winner, each component's value with their xor, the move, and how it is known.
std::string answer_text(Game& game, const Position& position, const Answer& answer);
/// The winner, the value and the move on one line, for a batch.
void append_answer_line(std::string& text, Game& game, const Position& position, const Answer& answer);
/// The methods that apply to the game, in the order in which they are tried.
std::string methods_text(Game& game);

}  // namespace nimber::report
