/// Taking an amount from a finite set or from an endless sequence, by the sieve.
#include <algorithm>
#include <map>
#include <utility>

#include "core/format.hpp"
#include "heap/take/stretches.hpp"
#include "heap/take/subtraction_sequence.hpp"
#include "nimber/types/errors.hpp"
#include "solve/methods/shapes/amounts.hpp"
#include "solve/methods/shapes/sequence_method.hpp"

namespace nimber::solve {
namespace {

class SubtractionMethod : public SequenceMethod {
 public:
  SubtractionMethod(Budget& budget, std::string_view theorem)
      : SequenceMethod("a sieve over the takes, one value at a time", theorem), budget_(budget) {}

  bool moves_to(const Component& component, const Integer& target, const MoveVisitor& visitor) override {
    const Integer& heap = size_at(component);
    const Source from = cheapest_source(heap, target.is_zero());
    from.entry(heap);
    // By index, since the visitor may ask for a larger heap and so lengthen the list.
    const auto& sequence = static_cast<const heap::SubtractionSequence&>(from.sequence);
    for (std::size_t i = 0; i < sequence.takes().size(); ++i) {
      budget_.tick();
      const Integer left = heap - sequence.takes()[i] * from.scale;
      if (left.sign() < 0 || (from.entry(left) == target && !offer_heap(visitor, left))) break;
    }
    return true;
  }

 protected:
  Budget& budget() const { return budget_; }

 private:
  Budget& budget_;
};

class TakeSetMethod final : public SubtractionMethod {
 public:
  TakeSetMethod(Budget& budget, const shapes::TakeSet& set)
      : SubtractionMethod(budget, "the window theorem for subtraction games"), takes_(set.takes) {}

  std::optional<Evaluation> evaluate(const Component& component, Need need) override {
    if (!has_shape(component) || !needs_stretches(size_at(component))) {
      return SubtractionMethod::evaluate(component, need);
    }
    return Evaluation{.value = stretches().value(size_at(component)),
                      .status = Status::kProved,
                      .reason = "the window theorem for subtraction games, applied between the large takes"};
  }

  bool moves_to(const Component& component, const Integer& target, const MoveVisitor& visitor) override {
    if (!needs_stretches(size_at(component))) return SubtractionMethod::moves_to(component, target, visitor);
    for (const Integer& take : takes_) {
      const Integer left = size_at(component) - take;
      if (left.sign() < 0 || (stretches().value(left) == target && !offer_heap(visitor, left))) break;
    }
    return true;
  }

  std::optional<std::uint64_t> xor_of_heaps(std::span<const std::uint64_t> heaps) override {
    if (!heaps.empty() && needs_stretches(std::ranges::max(heaps))) return std::nullopt;
    return SubtractionMethod::xor_of_heaps(heaps);
  }

 private:
  /// The game of the first few takes, in units of `scale`.
  struct Reduced {
    Reduced(const std::vector<std::uint64_t>& takes, Integer unit, Budget& budget)
        : values(takes, heap::Entries::kValues, budget),
          outcomes(takes, heap::Entries::kOutcomes, budget),
          scale(std::move(unit)) {}

    heap::SubtractionSequence values;
    heap::SubtractionSequence outcomes;
    Integer scale;
  };

  Source source(const std::optional<Integer>& heap, heap::Entries wanted) override {
    const std::size_t count = amounts_in_play(takes_, heap);
    if (!games_.contains(count)) add_game(count);
    Reduced& game = games_.at(count);
    return {wanted == heap::Entries::kValues ? game.values : game.outcomes, wanted, game.scale,
            count == takes_.size()};
  }

  /// Large takes are divided by their common factor, which only repeats each value so many times.
  void add_game(std::size_t count) {
    constexpr int kSmallTake = 1 << 16;
    const std::span<const Integer> takes = std::span(takes_).first(count);
    Integer scale = takes.empty() || takes.back() <= kSmallTake ? 1 : 0;
    for (const Integer& take : takes) scale = gcd(scale, take);
    std::vector<std::uint64_t> units;
    for (const Integer& take : takes) {
      const Integer scaled = take / scale;
      if (!scaled.is_small()) {
        throw LimitError(fmt::format("no table reaches the take {}", quote(take.to_string())));
      }
      units.push_back(scaled.small());
    }
    games_.try_emplace(count, units, scale, budget());
  }

  /// Whether a table to `heap` would be long, and a far take applies. The sieve is the better for many takes.
  bool needs_stretches(const Integer& heap) const {
    constexpr int kLongTable = 1 << 24;
    constexpr std::size_t kFewTakes = 8;
    const auto far = std::ranges::upper_bound(takes_, Integer(kLargestNearTake));
    if (heap < kLongTable || far == takes_.end() || *far > heap) return false;
    return takes_.size() <= kFewTakes || heap > budget().memory_left();
  }

  heap::TakeStretches& stretches() {
    if (stretches_) return *stretches_;
    std::vector<std::uint64_t> near;
    auto far = takes_.begin();
    for (; *far <= kLargestNearTake; ++far) near.push_back(far->small());
    return stretches_.emplace(std::move(near), std::vector(far, takes_.end()), budget());
  }

  static constexpr int kLargestNearTake = 1 << 20;

  std::vector<Integer> takes_;
  std::optional<heap::TakeStretches> stretches_;
  std::map<std::size_t, Reduced> games_;  // By the number of takes.
};

class TakeSequenceMethod final : public SubtractionMethod {
 public:
  TakeSequenceMethod(Budget& budget, const shapes::TakeSequence& takes)
      : SubtractionMethod(budget, ""),
        values_(takes, heap::Entries::kValues, budget),
        outcomes_(takes, heap::Entries::kOutcomes, budget) {}

 private:
  Source source(const std::optional<Integer>& /*heap*/, heap::Entries wanted) override {
    return {wanted == heap::Entries::kValues ? values_ : outcomes_, wanted};
  }

  heap::SubtractionSequence values_;
  heap::SubtractionSequence outcomes_;
};

}  // namespace

std::unique_ptr<Method> make_take_set_method(Planner& planner, const shapes::TakeSet& set) {
  return std::make_unique<TakeSetMethod>(planner.budget(), set);
}

std::unique_ptr<Method> make_take_sequence_method(Planner& planner, const shapes::TakeSequence& sequence) {
  return std::make_unique<TakeSequenceMethod>(planner.budget(), sequence);
}

}  // namespace nimber::solve
