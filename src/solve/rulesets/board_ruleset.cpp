#include "solve/rulesets/board_ruleset.hpp"

#include <algorithm>
#include <functional>
#include <limits>
#include <unordered_map>

#include "core/format.hpp"
#include "nimber/types/errors.hpp"
#include "search/boards/piece_solver.hpp"
#include "solve/grounds.hpp"
#include "solve/method.hpp"
#include "solve/rulesets/factories.hpp"

namespace nimber::solve {
namespace {

class BoardMethod final : public Method {
 public:
  BoardMethod(BoardRuleset& ruleset, Budget& budget) : ruleset_(ruleset), solver_(budget) {}

  std::string explain() override {
    return "Board search: the board is split into independent pieces, whose values are found by a theorem "
           "for strips, or by a pruned search with a table of canonical forms.";
  }

  std::optional<Evaluation> evaluate(const Component& board, Need need) override {
    const std::optional<KnownOutcome> known = ruleset_.known_outcome(board);
    if (known && (known->is_loss || need == Need::kOutcome)) {
      return Evaluation{.value = zero_if(known->is_loss), .status = Status::kProved, .reason = known->reason};
    }
    try {
      const std::vector<search::Piece> pieces = ruleset_.pieces(board);
      Evaluation evaluation{.value = need == Need::kValue ? solver_.value(pieces)
                                                          : zero_if(solver_.is_loss(pieces))};
      set_grounds(pieces, evaluation);
      return evaluation;
    } catch (const LimitError& limit) {
      if (!known) throw;
      throw LimitError(
          fmt::format("{}.\nThe value is not known, but alone the board is a first-player win ({}).",
                      limit.what(), known->reason));
    }
  }

  bool moves_to(const Component& board, const Integer& target, const MoveVisitor& visitor) override {
    if (target > std::numeric_limits<std::int32_t>::max()) return true;
    const std::optional<KnownOutcome> known = target.is_zero() ? ruleset_.known_outcome(board) : std::nullopt;
    if (known && known->is_loss) return true;
    const auto visit = once_for_each_result(board, visitor);
    if (known && known->winning_move && !visit(*known->winning_move)) return true;
    solver_.moves_to(ruleset_.pieces(board), static_cast<std::uint32_t>(target.small()), visit);
    return true;
  }

 private:
  static std::optional<Integer> zero_if(bool is_loss) {
    return is_loss ? std::optional<Integer>(0) : std::nullopt;
  }

  void set_grounds(const std::vector<search::Piece>& pieces, Evaluation& evaluation) {
    constexpr std::string_view kSearch = "search of the board's independent pieces";
    reason_ = pieces.empty() ? kSearch : "";
    for (const search::Piece& piece : pieces) {
      add_grounds(evaluation.status, reason_, piece.theorem ? Status::kProved : Status::kComputed,
                  piece.theorem ? piece.theorem->reason : kSearch);
    }
    evaluation.reason = reason_;
  }

  /// Passes on the moves that leave something new: two vertices may leave the same graph.
  std::function<bool(std::uint32_t)> once_for_each_result(const Component& board,
                                                          const MoveVisitor& visitor) {
    return [&, seen = std::unordered_multimap<std::size_t, std::uint32_t>()](std::uint32_t move) mutable {
      const Component left = ruleset_.after_move(board, move);
      const auto [first, last] = seen.equal_range(left.hash());
      const auto leaves_the_same = [&](const auto& other) {
        return ruleset_.after_move(board, other.second) == left;
      };
      if (std::any_of(first, last, leaves_the_same)) return true;
      seen.emplace(left.hash(), move);
      return visitor({0, {{left}}});
    };
  }

  BoardRuleset& ruleset_;
  search::PieceSolver solver_;
  std::string reason_;
};

}  // namespace

bool BoardRuleset::for_each_move(const Component& component, const MoveVisitor& visitor) {
  const std::vector<std::uint32_t> moves = move_numbers(component);
  return std::ranges::all_of(moves, [&](std::uint32_t move) {
    budget_.tick(moves.size());
    return visitor({0, {{after_move(component, move)}}});
  });
}

std::unique_ptr<Method> BoardRuleset::make_method(Planner& /*planner*/) {
  return std::make_unique<BoardMethod>(*this, budget_);
}

void BoardRuleset::check_sides(const std::vector<Datum>& arguments) {
  if (arguments.size() != 2 || !std::ranges::all_of(arguments, &Datum::is_integer)) {
    throw InputError("a board takes two numbers: its rows and its columns");
  }
}

std::unique_ptr<Ruleset> make_board_ruleset(const std::string& name, Budget& budget) {
  if (name == "cram") return make_cram_ruleset(budget);
  if (name == "chomp") return make_chomp_ruleset(budget);
  if (name == "node-kayles") return make_node_kayles_ruleset(budget);
  throw InputError(fmt::format("{} is not a board game; they are cram, chomp and node-kayles", quote(name)));
}

}  // namespace nimber::solve
