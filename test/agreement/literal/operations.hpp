/// What the rule language's operators and built-in functions mean, each in its plainest form.
#pragma once

#include <string_view>

#include "nimber/types/datum.hpp"

namespace nimber::agreement {

using Operator = Datum (*)(const Datum&, const Datum&);
using Function = Datum (*)(const Datum::List&);

/// Each throws `Unfit` where there is none of that name.
Operator operator_named(std::string_view name);
Function function_named(std::string_view name);

bool is_true(const Datum& datum);
/// Throws `Unfit` for anything but an integer.
const Integer& number_of(const Datum& datum);
/// A list's entries, or a string's characters.
Datum::List items_of(const Datum& sequence);
Datum item_at(const Datum& sequence, const Integer& index);
/// Every `step`-th item from `first` up to but not including `end`.
Datum slice_of(const Datum& sequence, const Integer& first, const Integer& end, const Integer& step);
Datum reversed(const Datum& sequence);

}  // namespace nimber::agreement
