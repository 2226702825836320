/// Lasker's Nim, and Nim with a three-way split, by their closed form.
#include <algorithm>
#include <limits>

#include "core/format.hpp"
#include "heap/sequence/splits.hpp"
#include "solve/methods/shapes/closed_form_method.hpp"
#include "theorems/nim_with_split.hpp"

namespace nimber::solve {
namespace {

std::string nim_with_split_reason(const shapes::NimWithSplit& game) {
  return fmt::format("the theorem on {0}: a heap's value is its size, but {1}k+{2} and {1}k+{1} trade places",
                     game.parts == 2 ? "Lasker's Nim" : "Nim with a three-way split",
                     theorems::swap_period(game), theorems::swap_period(game) - 1);
}

class NimWithSplitMethod final : public ClosedFormMethod {
 public:
  NimWithSplitMethod(Planner& planner, const shapes::NimWithSplit& game)
      : ClosedFormMethod(planner, nim_with_split_reason(game)),
        game_(game),
        first_values_(planner.budget()) {}

  bool moves_to(const Component& component, const Integer& target, const MoveVisitor& visitor) override {
    const Integer& heap = size_at(component);
    if (const Integer left = value(target); left < heap && !offer_heap(visitor, left)) return true;
    const auto length = static_cast<std::uint64_t>(theorems::swap_period(game_));
    const heap::SequencePeriod swaps{.preperiod = 1, .length = length, .saltus = length};
    first_values_.reserve(swaps.end());
    while (first_values_.size() < swaps.end()) first_values_.push_back(value(first_values_.size()).small());
    heap::for_each_split(first_values_, swaps, heap, game_.parts, target, budget(),
                         [&](std::span<const Integer> parts) { return offer_heaps(visitor, parts); });
    return true;
  }

  std::optional<std::uint64_t> xor_of_heaps(std::span<const std::uint64_t> heaps) override {
    if (std::ranges::contains(heaps, std::numeric_limits<std::uint64_t>::max())) return std::nullopt;
    std::uint64_t total = 0;
    for (const std::uint64_t heap : heaps) total ^= theorems::nim_with_split_value(game_, heap);
    return total;
  }

  std::optional<ProvedPeriod> period(const PeriodRequest& request) override {
    if (request.outcomes) return ProvedPeriod{1, 1, 0, reason()};
    return ProvedPeriod{1, theorems::swap_period(game_), theorems::swap_period(game_), reason()};
  }

  std::optional<ProvedFormula> formula(bool outcomes) override {
    if (outcomes) return ProvedFormula{heap_name() + " == 0", reason()};
    return ProvedFormula{
        fmt::format("{0} + 1 if {0} % {1} == {2} else {0} - 1 if {0} % {1} == 0 and {0} > 0 else {0}",
                    heap_name(), theorems::swap_period(game_), theorems::swap_period(game_) - 1),
        reason()};
  }

 private:
  Integer value(const Integer& heap) const override { return theorems::nim_with_split_value(game_, heap); }

  shapes::NimWithSplit game_;
  heap::ValueArray first_values_;
};

}  // namespace

std::unique_ptr<Method> make_nim_with_split_method(Planner& planner, const shapes::NimWithSplit& game) {
  return std::make_unique<NimWithSplitMethod>(planner, game);
}

}  // namespace nimber::solve
