#include "rules/native/runtime.hpp"

#include <algorithm>
#include <bit>
#include <limits>
#include <utility>

namespace nimber::rules {
namespace {

constexpr std::int64_t kMostRemembered = 1 << 20;

}  // namespace

Callback::Callback(Expr expr, bool as_truth, std::vector<int> slots, Runtime& runtime)
    : expr_(std::move(expr)), as_truth_(as_truth), slots_(std::move(slots)), runtime_(runtime) {}

std::int64_t Callback::run(const Flat* inputs) {
  Interpreter& interpreter = runtime_.interpreter;
  for (std::size_t i = 0; i < slots_.size(); ++i)
    interpreter.variables[static_cast<std::size_t>(slots_[i])] = runtime_.pool.datum_of(inputs[i]);
  value_ = as_truth_ ? Datum(interpreter.truth(expr_)) : interpreter.value(expr_);
  result = runtime_.pool.flat_of(value_, space_);
  if (slots_.size() == 1) remember(*inputs);
  return 0;
}

void Callback::remember(const Flat& input) {
  if (input.tag != Flat::Tag::kInteger || input.size < 0 || input.size >= kMostRemembered) return;
  if (result.tag != Flat::Tag::kInteger || result.size == std::numeric_limits<std::int64_t>::max()) return;
  const auto index = static_cast<std::size_t>(input.size);
  memory_.grow(runtime_.budget, std::bit_ceil(index + 1), "the results of an expression");
  memory_[index] = result.size + 1;
  remembered = memory_.data();
  remembered_size = memory_.size();
}

std::int64_t Runtime::is_spent(Runtime* self) noexcept { return self->budget.is_spent() ? 1 : 0; }

/// Stein's method, with no branch in its loop.
std::int64_t Runtime::gcd_of(std::int64_t left, std::int64_t right) noexcept {
  if (left == 0 || right == 0) return left | right;
  const auto twos = [](std::int64_t number) { return std::countr_zero(static_cast<std::uint64_t>(number)); };
  const int shared_twos = twos(left | right);
  left >>= twos(left);
  right >>= twos(right);
  while (left != right) {
    const std::int64_t difference = left - right;
    right = std::min(left, right);
    left = std::abs(difference) >> twos(difference);
  }
  return left << shared_twos;
}

}  // namespace nimber::rules
