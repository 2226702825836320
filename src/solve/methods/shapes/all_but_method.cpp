/// Taking any amount but a few, by its kernel and its saltus.
#include <map>

#include "heap/all_but/all_but_sequence.hpp"
#include "solve/methods/shapes/amounts.hpp"
#include "solve/methods/shapes/sequence_method.hpp"

namespace nimber::solve {
namespace {

class AllButMethod final : public SequenceMethod {
 public:
  AllButMethod(Budget& budget, const shapes::AllBut& game)
      : SequenceMethod("a count of each value at the barred amounts", "the saltus theorem for all-but games"),
        budget_(budget),
        barred_(game.barred) {}

  bool moves_to(const Component& component, const Integer& target, const MoveVisitor& visitor) override {
    game_of(amounts_in_play(barred_, size_at(component)))
        .for_each_option(size_at(component), target,
                         [&](const Integer& heap) { return offer_heap(visitor, heap); });
    return true;
  }

 private:
  Source source(const std::optional<Integer>& heap, heap::Entries /*wanted*/) override {
    const std::size_t count = amounts_in_play(barred_, heap);
    return {.sequence = game_of(count), .is_whole = count == barred_.size()};
  }

  heap::AllButSequence& game_of(std::size_t count) {
    if (!games_.contains(count)) {
      games_.try_emplace(count, std::vector(barred_.data(), barred_.data() + count), budget_);
    }
    return games_.at(count);
  }

  Budget& budget_;
  std::vector<std::uint64_t> barred_;
  std::map<std::size_t, heap::AllButSequence> games_;  // By the number of barred amounts.
};

}  // namespace

std::unique_ptr<Method> make_all_but_method(Planner& planner, const shapes::AllBut& game) {
  return std::make_unique<AllButMethod>(planner.budget(), game);
}

}  // namespace nimber::solve
