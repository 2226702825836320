/// Runs a prover in a child process. Z3 does not always heed an interrupt, but a process can always be
/// killed.
///
/// The caller may have other threads, as in Python and the server. Z3 runs only in children, so no thread
/// holds one of its locks at the fork, and glibc resets its own. Should the child meet another, it is killed
/// in time and proves nothing. It runs no signal handler of the caller, and keeps none of its files open.
#pragma once

#include <functional>

#include "pattern/proof/induction.hpp"

namespace nimber::pattern {

/// Takes what is to be the result if the prover gets no further.
using ProofReport = std::function<void(const Proof&)>;

/// The entry point of the module. It may use `memory` bytes, and need not end.
using Prover = void(const rules::Program& program, const Hypothesis& hypothesis, std::uint64_t memory,
                    const ProofReport& report);

/// The last report that `work` made before it ended, crashed or had used `seconds` of processor time.
/// Polls the budget, and takes at most half of its time.
Proof run_isolated(const std::function<void(const ProofReport&)>& work, Budget& budget, double seconds);

}  // namespace nimber::pattern
