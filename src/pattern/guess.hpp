/// Every kind of guess, in order of preference: a short period, a closed formula, a law of the digits, a long
/// period.
#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "pattern/closed_form.hpp"
#include "pattern/law.hpp"

namespace nimber::pattern {

/// The first guess from `evidence` that passes `test`, which should try positions that the evidence lacks;
/// null if none does. Without an `effort`, no closed formula is sought.
std::unique_ptr<Law> guess_law(const Evidence& evidence, std::optional<Effort> effort,
                               const std::function<bool(Law&)>& test, Budget& budget);

}  // namespace nimber::pattern
