/// Two heaps with moves along rays, by their kernel.
#include <algorithm>

#include "core/format.hpp"
#include "heap/rays/ray_atlas.hpp"
#include "solve/methods/shapes/shape_methods.hpp"
#include "solve/tables.hpp"

namespace nimber::solve {
namespace {

class RaysMethod final : public Method {
 public:
  RaysMethod(Budget& budget, const shapes::Rays& rays)
      : budget_(budget),
        rays_(rays),
        values_(rays, heap::Entries::kValues, budget),
        outcomes_(rays, heap::Entries::kOutcomes, budget) {}

  std::string explain() override { return fmt::format("Values come from {}.", kKernel); }

  std::optional<Evaluation> evaluate(const Component& component, Need need) override {
    if (!has_shape(component)) return std::nullopt;
    const Integer& a = size_at(component, 0);
    const Integer& b = size_at(component, 1);
    const bool has_value = need == Need::kValue || values_.find(a, b) != nullptr;
    const heap::RayGrid& grid = (has_value ? values_ : outcomes_).reach(a, b);
    Evaluation evaluation{.value = grid.at(a.small(), b.small()), .reason = kKernel};
    if (!has_value && !evaluation.is_loss()) evaluation.value.reset();
    return evaluation;
  }

  /// Parallel steps may reach one pair twice. All are found first, since the visitor may replace the grid.
  bool moves_to(const Component& component, const Integer& target, const MoveVisitor& visitor) override {
    const Integer& a = size_at(component, 0);
    const Integer& b = size_at(component, 1);
    const bool by_value = !target.is_zero() || values_.find(a, b) != nullptr;
    const heap::RayGrid& grid = (by_value ? values_ : outcomes_).reach(a, b);
    std::vector<Move> moves;
    for (const auto& [down, across] : rays_.steps) {
      for (std::int64_t x = a.small() - down, y = b.small() - across; x >= 0 && y >= 0;
           x -= down, y -= across) {
        budget_.tick();
        if (target != grid.at(x, y)) continue;
        if (Move move{.to = {pair_term(x, y)}}; !std::ranges::contains(moves, move)) moves.push_back(move);
        break;  // The values along a ray all differ.
      }
    }
    for (const Move& move : moves) {
      if (!visitor(move)) break;
    }
    return true;
  }

  std::optional<Table> table(const TableRequest& request) override {
    const std::vector<Range>& ranges = request.ranges;
    if (lies_far_out(ranges)) return std::nullopt;
    const heap::RayGrid& grid =
        (request.outcomes ? outcomes_ : values_).reach(ranges[0].last, ranges[1].last);
    return with_status(grid.table(ranges, budget_), Status::kComputed, kKernel);
  }

 private:
  static constexpr std::string_view kKernel = "a sweep that keeps the values met along each ray";

  Budget& budget_;
  shapes::Rays rays_;
  heap::RayAtlas values_;
  heap::RayAtlas outcomes_;
};

}  // namespace

std::unique_ptr<Method> make_rays_method(Planner& planner, const shapes::Rays& rays) {
  return std::make_unique<RaysMethod>(planner.budget(), rays);
}

}  // namespace nimber::solve
