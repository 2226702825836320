/// A ray game's method, for rules that swap the two heaps in some moves.
#include <set>
#include <utility>

#include "shapes/mirrored_rays.hpp"
#include "solve/methods/shapes/shape_methods.hpp"

namespace nimber::solve {
namespace {

class MirroredMethod final : public Method {
 public:
  MirroredMethod(shapes::MirroredRays game, std::unique_ptr<Method> plain)
      : game_(std::move(game)), plain_(std::move(plain)) {}

  std::string explain() override { return plain_->explain() + " A swap of the two heaps changes no value."; }
  std::optional<Evaluation> evaluate(const Component& component, Need need) override {
    return plain_->evaluate(component, need);
  }
  std::optional<Table> table(const TableRequest& request) override { return plain_->table(request); }
  std::optional<ProvedFormula> formula(bool outcomes) override { return plain_->formula(outcomes); }

  bool moves_to(const Component& component, const Integer& target, const MoveVisitor& visitor) override {
    std::set<std::pair<Integer, Integer>> seen;
    const auto visit = [&](const Integer& a, const Integer& b) {
      return !game_.has_move({size_at(component, 0), size_at(component, 1), a, b}) ||
             !seen.emplace(a, b).second || visitor({.to = {pair_term(a, b)}});
    };
    return plain_->moves_to(component, target, [&](const Move& move) {
      const Component& pair = move.to[0].component;
      return visit(size_at(pair, 0), size_at(pair, 1)) && visit(size_at(pair, 1), size_at(pair, 0));
    });
  }

 private:
  shapes::MirroredRays game_;
  std::unique_ptr<Method> plain_;
};

}  // namespace

std::unique_ptr<Method> make_for_rays(Planner& planner, RaysMethodMaker make) {
  if (const auto* rays = std::get_if<shapes::Rays>(&planner.shape())) return make(planner, *rays);
  const rules::Program* program = planner.ruleset().rules();
  if (program == nullptr || !std::holds_alternative<std::monostate>(planner.shape())) return nullptr;
  std::optional<shapes::MirroredRays> game = shapes::recognise_mirrored_rays(*program, planner.budget());
  std::unique_ptr<Method> plain = game ? make(planner, game->rays) : nullptr;
  return plain ? std::make_unique<MirroredMethod>(std::move(*game), std::move(plain)) : nullptr;
}

}  // namespace nimber::solve
