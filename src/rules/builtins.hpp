/// The built-in functions: their signatures, and the one implementation of each.
#pragma once

#include <cstddef>
#include <span>
#include <string_view>

#include "core/budget.hpp"
#include "rules/ir.hpp"

namespace nimber::rules {

inline constexpr std::size_t kAnyNumber = 1000;

struct BuiltinInfo {
  Builtin builtin;
  std::string_view name;
  std::size_t least_arguments;
  std::size_t most_arguments;
  Type first_argument;  ///< Where it stands alone.
  Type result;
  std::string_view usage;
};

const BuiltinInfo& info_of(Builtin builtin);
/// Those that a rule may call.
std::span<const BuiltinInfo> named_builtins();
const BuiltinInfo* find_builtin(std::string_view name);

/// The value of `call`, an Op::kCall, given the values of its operands.
Datum apply_builtin(const Expr& call, std::span<const Datum> arguments, Budget& budget);

/// What Builtin::kHash yields: a natural number.
std::int64_t index_hash(const Datum& value);

/// How two values of one type compare. Values of different types fail at `place`.
std::strong_ordering ordering(const Datum& left, const Datum& right, const Place& place);

}  // namespace nimber::rules
