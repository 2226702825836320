#include "search/boards/piece_solver.hpp"

#include <algorithm>
#include <vector>

namespace nimber::search {

std::uint32_t PieceSolver::value(std::span<const Piece> pieces) {
  std::uint32_t total = 0;
  for (const Piece& piece : pieces) {
    budget_.poll();
    total ^= piece.theorem ? piece.theorem->value : search_for(piece)->value(piece.part);
  }
  return total;
}

bool PieceSolver::is_loss(std::span<const Piece> pieces) {
  const auto largest = std::ranges::max_element(
      pieces, {}, [](const Piece& piece) { return piece.theorem ? 0 : piece.moves.size(); });
  if (largest == pieces.end() || largest->theorem) return value(pieces) == 0;
  const std::uint32_t others = value({pieces.begin(), largest}) ^ value({largest + 1, pieces.end()});
  return search_for(*largest)->has_value(largest->part, others);
}

void PieceSolver::moves_to(std::span<const Piece> pieces, std::uint32_t target,
                           const std::function<bool(std::uint32_t)>& visit) {
  // A lone piece needs no value of its own.
  if (pieces.size() == 1) {
    moves_in(pieces[0], target, visit);
    return;
  }
  const std::uint32_t change = value(pieces) ^ target;
  // A move to a lower value is sure to exist, so those come first.
  for (const bool lowers : {true, false}) {
    for (const Piece& piece : pieces) {
      const std::uint32_t own = value({&piece, 1});
      if (((own ^ change) < own) == lowers && !moves_in(piece, own ^ change, visit)) return;
    }
  }
}

bool PieceSolver::moves_in(const Piece& piece, std::uint32_t target,
                           const std::function<bool(std::uint32_t)>& visit) {
  if (piece.theorem) {
    if (target == piece.theorem->value) return true;
    for (const auto [move, left] : piece.theorem->moves) {
      budget_.tick();
      if (left == target && !visit(move)) return false;
    }
  }
  const auto visit_on_board = [&](std::uint32_t move) {
    const bool was_offered = piece.theorem && std::ranges::contains(piece.theorem->moves, piece.moves[move],
                                                                    &Piece::Theorem::Option::move);
    return was_offered || visit(piece.moves[move]);
  };
  return !piece.make_search || search_for(piece)->moves_to(piece.part, target, visit_on_board);
}

std::shared_ptr<BoardSearch> PieceSolver::search_for(const Piece& piece) {
  const auto found = std::ranges::find(kept_, piece.encoding, &Kept::encoding);
  if (found == kept_.end()) {
    make_room();
    // The search learns the size of a list of moves only by making it, so the longest is checked here.
    const std::size_t bytes = 4 * sizeof(WidePart) * piece.moves.size();
    const Claim room = budget_.claim(static_cast<double>(bytes), "the list of moves");
    kept_.push_front({piece.encoding, piece.make_search(budget_)});
  } else {
    std::rotate(kept_.begin(), found, found + 1);
  }
  return kept_.front().search;
}

void PieceSolver::make_room() {
  constexpr std::size_t kMostKept = 64;
  std::uint64_t bytes = 0;
  for (const Kept& kept : kept_) bytes += kept.search->bytes();
  while (!kept_.empty() && (kept_.size() >= kMostKept || bytes > budget_.memory_left() / 4)) {
    bytes -= kept_.back().search->bytes();
    kept_.pop_back();
  }
}

}  // namespace nimber::search
