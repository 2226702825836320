/// Who wins Wythoff's game, by the golden ratio. The values of winning pairs are left to the ray kernel.
#include "core/format.hpp"
#include "core/table_builder.hpp"
#include "solve/methods/shapes/shape_methods.hpp"
#include "theorems/wythoff.hpp"

namespace nimber::solve {
namespace {

class WythoffMethod final : public Method {
 public:
  explicit WythoffMethod(Planner& planner) : planner_(planner) {}

  std::string explain() override { return fmt::format("Who wins has a closed form, by {}.", kReason); }

  std::optional<Evaluation> evaluate(const Component& component, Need need) override {
    if (!has_shape(component)) return std::nullopt;
    Evaluation evaluation{.status = Status::kProved, .reason = kReason};
    if (theorems::wythoff_loses(size_at(component, 0), size_at(component, 1))) evaluation.value = 0;
    if (!evaluation.value && need == Need::kValue) return std::nullopt;
    return evaluation;
  }

  bool moves_to(const Component& component, const Integer& target, const MoveVisitor& visitor) override {
    if (!target.is_zero()) return false;
    for (const auto& [a, b] :
         theorems::wythoff_losing_options(size_at(component, 0), size_at(component, 1))) {
      if (!visitor({.to = {pair_term(a, b)}})) break;
    }
    return true;
  }

  std::optional<Table> table(const TableRequest& request) override {
    if (!request.outcomes) return std::nullopt;
    TableBuilder builder(request.ranges, planner_.budget());
    for (Integer a = request.ranges[0].first; a <= request.ranges[0].last; ++a) {
      for (Integer b = request.ranges[1].first; b <= request.ranges[1].last; ++b) {
        planner_.budget().tick();
        builder.push(static_cast<std::uint64_t>(!theorems::wythoff_loses(a, b)));
      }
    }
    return with_status(std::move(builder).finish(), Status::kProved, kReason);
  }

  std::optional<ProvedFormula> formula(bool outcomes) override {
    if (!outcomes) return std::nullopt;
    const std::vector<std::string> names = planner_.ruleset().argument_names();
    return ProvedFormula{fmt::format("min({0}, {1}) == (abs({0} - {1}) + isqrt(5 * ({0} - {1}) ** 2)) / 2",
                                     names.at(0), names.at(1)),
                         std::string(kReason)};
  }

 private:
  static constexpr std::string_view kReason =
      "Wythoff's theorem: a pair loses when its smaller heap is the difference times the golden ratio, "
      "rounded down";

  Planner& planner_;
};

}  // namespace

std::unique_ptr<Method> make_wythoff_method(Planner& planner, const shapes::Rays& rays) {
  return theorems::is_wythoff(rays) ? std::make_unique<WythoffMethod>(planner) : nullptr;
}

}  // namespace nimber::solve
