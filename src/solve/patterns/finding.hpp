/// From samples to a law: guess on one part, test on the rest and on a larger sample, then try to prove.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "pattern/closed_form.hpp"
#include "solve/patterns/proving.hpp"

namespace nimber::solve {

struct Inquiry {
  /// How hard to look; none to leave closed formulas out.
  std::optional<pattern::Effort> effort = pattern::Effort::kThorough;
  ProofTime proof;
  /// The most positions to compute. With one, more time is given to reach it.
  std::optional<std::uint64_t> limit;
  /// Whether an answer hangs on the law, which is then worth a larger sample.
  bool is_needed = false;
};

struct Finding {
  /// Over the subject's free arguments, and then the unset parameters. Null where none was found.
  std::unique_ptr<pattern::Law> law;
  Pattern pattern;
};

/// Throws `InputError` where the rules fail under every small value of the unset parameters.
Finding seek_law(Planner& planner, const Subject& subject, const Inquiry& inquiry);

/// Adds the formula that says the same as the pattern's period, if there is a short one.
void spell_period(Pattern& pattern, Budget& budget);

}  // namespace nimber::solve
