/// The histogram of a self-similar pattern over a huge box.
///
/// Splitting an argument by its last digit gives smaller boxes, and for a pattern built on digits only a
/// few of those differ (Allouche and Shallit's kernel). Two are taken to be the same where their samples
/// agree, so the result is always a conjecture. Samples miss what is rare, so the count must also be right on
/// a corner of the box that is counted point by point, and come out the same with other samples.
#pragma once

#include <optional>

#include "solve/count/distribution.hpp"
#include "solve/planner.hpp"

namespace nimber::solve {

/// Nothing where no small base leaves few distinct boxes and passes those tests.
std::optional<Distribution> count_by_digits(Planner& planner, const TableRequest& request);

}  // namespace nimber::solve
