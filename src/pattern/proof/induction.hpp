/// Proves a formula for a game's values, or for its losing positions, by induction over its rules.
///
/// Z3 checks each step, in a module that is loaded on first need. See docs/proofs.md.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "core/budget.hpp"
#include "nimber/types/position.hpp"
#include "rules/ir.hpp"

namespace nimber::pattern {

/// A statement about the first kind, at all natural-number arguments, and for all natural-number values
/// of the unset parameters that meet the `require` lines.
struct Hypothesis {
  /// Slot i is the i-th argument, and Op::kParameter an unset parameter: see `rules::parse_expression`.
  rules::Expr formula;
  /// The formula is true at losing positions and false at the others, rather than being the value.
  bool outcomes = false;
  /// The last move loses. The program's own `misere` line counts too.
  bool misere = false;
  /// Limits the statement to the arguments where this holds. The proof shows that no move leaves them.
  std::optional<rules::Expr> domain;
};

struct Proof {
  enum class Verdict : std::uint8_t { kProved, kRefuted, kUnknown };
  Verdict verdict = Verdict::kUnknown;
  /// How it is proved, the step that fails, or what is in the way. A phrase in lower case.
  std::string reason;
  /// Where a refuted hypothesis breaks the mex rule: it is wrong there or at one of that position's options.
  std::optional<Component> position;
  /// The values of the unset parameters that go with `position`.
  Parameters parameters;

  bool is_proved() const { return verdict == Verdict::kProved; }
};

/// `program` has been through `rules::bind`. Gives up with kUnknown after `seconds` of processor time or half
/// of the budget's time; at once where the rules or the formula are out of reach, or Z3 is not installed.
/// Throws where the budget runs out.
Proof prove_by_induction(const rules::Program& program, const Hypothesis& hypothesis, Budget& budget,
                         double seconds);

}  // namespace nimber::pattern
