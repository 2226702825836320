/// Hands a conjecture to the prover.
#pragma once

#include <string>
#include <vector>

#include "nimber/types/pattern.hpp"
#include "rules/ir.hpp"
#include "solve/patterns/subject.hpp"

namespace nimber::solve {

/// The prover's seconds of processor time.
struct ProofTime {
  double seconds = 0;
  /// For a formula with functions of binary digits or roots. Few are within reach, and those soon.
  double seconds_for_digits = seconds;
};

/// A pattern's text as an expression over `arguments` and the program's parameters.
rules::Expr read_formula(const std::string& text, const std::vector<std::string>& arguments,
                         const rules::Program& program);

/// Raises a conjecture to proved, withdraws it where the prover refutes it, or leaves it as it is.
void try_to_prove(Pattern& conjecture, Planner& planner, const Subject& subject, const ProofTime& time);

}  // namespace nimber::solve
