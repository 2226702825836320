/// Hexadecimal games, by their kernel and their period or saltus.
#include "heap/hex/hex_sequence.hpp"
#include "solve/methods/shapes/sequence_method.hpp"

namespace nimber::solve {
namespace {

class HexMethod final : public SequenceMethod {
 public:
  HexMethod(Budget& budget, const shapes::TakeAndBreak& game)
      : SequenceMethod("the xors of each heap's splits in two and in three",
                       "the period theorem for hexadecimal games"),
        sequence_(game.digits, budget) {}

  bool moves_to(const Component& component, const Integer& target, const MoveVisitor& visitor) override {
    sequence_.for_each_option(size_at(component), target,
                              [&](std::span<const Integer> heaps) { return offer_heaps(visitor, heaps); });
    return true;
  }

 private:
  Source source(const std::optional<Integer>& /*heap*/, heap::Entries /*wanted*/) override {
    return {sequence_};
  }

  heap::HexSequence sequence_;
};

}  // namespace

std::unique_ptr<Method> make_hex_method(Planner& planner, const shapes::TakeAndBreak& game) {
  return std::make_unique<HexMethod>(planner.budget(), game);
}

}  // namespace nimber::solve
