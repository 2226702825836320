/// Ways to evaluate a game. The planner asks each in turn; one that cannot help returns nothing.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "nimber/types/answer.hpp"
#include "nimber/types/table.hpp"

namespace nimber::solve {

enum class Need : std::uint8_t {
  kOutcome,  ///< Who wins the component alone is enough.
  kValue,
};

struct Evaluation {
  /// None for a first-player win whose value is not known or does not exist.
  std::optional<Integer> value;
  /// Whether the component has a `win` move, and so no value.
  bool wins_at_once = false;
  Status status = Status::kComputed;
  /// Valid until the method is next called.
  std::string_view reason;

  bool is_loss() const { return value && value->is_zero(); }
};

struct PeriodRequest {
  /// The period of who wins, rather than of the values.
  bool outcomes = false;
  /// The most heaps to compute; none to go on while the budget lasts.
  std::optional<std::uint64_t> limit;
  /// As in `TableRequest`.
  std::string checkpoint;
};

/// G(n + period) = G(n) + saltus for all n >= preperiod, with the least period and then the least preperiod.
struct ProvedPeriod {
  Integer preperiod;
  Integer period;
  Integer saltus;
  std::string reason;
};

/// An expression of the rule language over the first kind's argument names.
struct ProvedFormula {
  std::string formula;
  std::string reason;
};

/// Evaluates components in normal play, where sums follow by xor. It keeps what it computes for later
/// calls, also after throwing `LimitError`.
class Method {
 public:
  virtual ~Method() = default;

  /// For `--explain`: what the method is and why it applies, in a sentence.
  virtual std::string explain() = 0;

  /// Nothing where it cannot meet `need`. Throws `LimitError` where it tried and the budget ran out.
  virtual std::optional<Evaluation> evaluate(const Component& component, Need need) = 0;

  /// Visits, until told to stop, the moves from an evaluated component to a sum of value `target`, with
  /// `Move::component` 0. Returns false, having visited none, to let the planner try every move instead.
  virtual bool moves_to(const Component& /*component*/, const Integer& /*target*/,
                        const MoveVisitor& /*visitor*/) {
    return false;
  }

  /// The xor of the values of many components of one argument, none with a `win` move: contest input.
  /// Nothing to let the planner evaluate them one by one.
  virtual std::optional<std::uint64_t> xor_of_heaps(std::span<const std::uint64_t> /*heaps*/) {
    return std::nullopt;
  }

  /// Nothing to let the planner evaluate each entry. The ranges are checked, and not negative.
  /// Under `request.outcomes` it may return values all the same: the planner reduces them.
  virtual std::optional<Table> table(const TableRequest& /*request*/) { return std::nullopt; }
  /// For a method that can summarise without keeping the table, or has facts to add.
  virtual std::optional<Summary> summary(const TableRequest& /*request*/) { return std::nullopt; }

  /// Nothing where it knows no period theorem for this game, or reached `request.limit` without a proof.
  virtual std::optional<ProvedPeriod> period(const PeriodRequest& /*request*/) { return std::nullopt; }
  /// A theorem's closed form: the value, or under `outcomes` a condition that is true at losses.
  virtual std::optional<ProvedFormula> formula(bool /*outcomes*/) { return std::nullopt; }
};

/// Evaluates whole sums, where xor does not hold: misère and loopy play.
class SumMethod {
 public:
  virtual ~SumMethod() = default;

  virtual std::string explain() = 0;
  /// Finds a winning move only if `with_move`. Throws `LimitError` where the budget runs out.
  virtual Answer solve(const Position& position, bool with_move) = 0;
  /// For a table of values: none only where the component has none, though `solve` may leave out a costly
  /// one.
  virtual std::optional<Integer> value(const Component& component) {
    return solve({{component}}, false).value;
  }
  /// As `Method::table`. But a loopy game, which has draws, gives the outcomes themselves where asked.
  virtual std::optional<Table> table(const TableRequest& /*request*/) { return std::nullopt; }
  /// Visits the winning moves, term by term, until told to stop.
  virtual void winning_moves(const Position& position, const MoveVisitor& visitor) = 0;
};

}  // namespace nimber::solve
