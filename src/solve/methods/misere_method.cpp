/// Misère play of any game that is not loopy: by the tame rule where a theorem gives it, by the search
/// for normal values where there is no sum, and else by the referee.
#include "solve/methods/factories.hpp"
#include "solve/misere/referee.hpp"
#include "solve/misere/tame_rule.hpp"
#include "solve/misere/unsplit_search.hpp"

namespace nimber::solve {
namespace {

/// Up to this magnitude a full answer is the referee's, whose game trees also give the genus.
constexpr double kLargestWithGenus = 1000;

/// A position without its terms of no copies.
struct PresentTerms {
  explicit PresentTerms(const Position& whole) {
    for (std::size_t index = 0; index < whole.size(); ++index) {
      if (whole[index].copies.is_zero()) continue;
      position.push_back(whole[index]);
      indices.push_back(index);
    }
  }

  /// The same move in the whole position.
  Move in_whole(Move move) const {
    move.component = indices[move.component];
    return move;
  }

  Position position;
  std::vector<std::size_t> indices;
};

class MisereMethod : public SumMethod {
 public:
  explicit MisereMethod(Planner& planner) : tame_rule_(planner), unsplit_(planner), referee_(planner) {}

  std::string explain() override {
    if (tame_rule_.covers_game()) return "The game is tame, so misère play follows from the normal values.";
    return "Misère play: like Nim where the game trees prove tame, else by the misère quotient or a search "
           "of the whole sum.";
  }

  Answer solve(const Position& whole, bool with_move) override {
    const PresentTerms present(whole);
    const Position& position = present.position;
    Answer answer;
    const auto keep = [&](const Move& move) {
      answer.move = present.in_whole(move);
      return false;
    };
    if (tame_rule_.covers(position)) {
      answer = tame_rule_.solve(position);
      if (with_move && answer.winner == Winner::kFirst) tame_rule_.winning_moves(position, keep);
      return answer;
    }
    if (unsplit_.covers(position) && (!with_move || magnitude(position[0].component) > kLargestWithGenus)) {
      answer = unsplit_.solve(position);
      if (with_move && answer.winner == Winner::kFirst) unsplit_.winning_moves(position, keep);
      return answer;
    }
    const Verdict verdict = referee_.judge(position);
    answer = verdict.answer;
    if (!with_move) return answer;
    if (answer.winner == Winner::kFirst && visit_win_moves(position, keep)) {
      if (verdict.known_to_win) visit_passing(position, verdict.known_to_win, keep);
      if (!answer.move) visit_passing(position, verdict.wins, keep);
    }
    referee_.add_details(position, answer);
    return answer;
  }

  std::optional<Integer> value(const Component& component) override {
    const Position alone{{component}};
    return tame_rule_.covers(alone) ? tame_rule_.solve(alone).value : referee_.value(component);
  }

  std::optional<Table> table(const TableRequest& request) override {
    if (auto table = tame_rule_.table(request)) return table;
    if (auto table = request.outcomes ? referee_.outcomes(request.ranges.front()) : std::nullopt)
      return table;
    return unsplit_.table(request);
  }

  void winning_moves(const Position& whole, const MoveVisitor& visitor) override {
    const PresentTerms present(whole);
    const Position& position = present.position;
    const auto pass_on = [&](const Move& move) { return visitor(present.in_whole(move)); };
    if (tame_rule_.covers(position)) return tame_rule_.winning_moves(position, pass_on);
    if (unsplit_.covers(position)) return unsplit_.winning_moves(position, pass_on);
    const Verdict verdict = referee_.judge(position);
    if (verdict.answer.winner == Winner::kFirst && visit_win_moves(position, pass_on)) {
      visit_passing(position, verdict.wins, pass_on);
    }
  }

 private:
  /// Returns false if the visitor stopped it.
  bool visit_win_moves(const Position& position, const MoveVisitor& visitor) {
    for (std::size_t term = 0; term < position.size(); ++term) {
      if (referee_.wins_at_once(position[term].component) && !visitor({term, {}, true})) return false;
    }
    return true;
  }

  void visit_passing(const Position& position, const Verdict::MoveTest& wins, const MoveVisitor& visitor) {
    for (std::size_t term = 0; term < position.size(); ++term) {
      if (!referee_.for_each_winning_move(position[term].component, term, wins, visitor)) return;
    }
  }

  TameRule tame_rule_;
  UnsplitSearch unsplit_;
  Referee referee_;
};

}  // namespace

std::unique_ptr<SumMethod> make_misere_method(Planner& planner) {
  return std::make_unique<MisereMethod>(planner);
}

}  // namespace nimber::solve
