/// Octal games and Grundy's game, by the two-way split kernel and its period proofs.
#include <algorithm>
#include <utility>

#include "core/format.hpp"
#include "core/table_builder.hpp"
#include "heap/split/answers.hpp"
#include "solve/methods/factories.hpp"
#include "solve/methods/shapes/shape_methods.hpp"
#include "solve/methods/split_checkpoint.hpp"

namespace nimber::solve {
namespace {

namespace two_way = heap::split;

class SplitMethod final : public Method {
 public:
  SplitMethod(const shapes::TakeAndBreak& game, Budget& budget)
      : moves_(two_way::moves_of(game)), name_(name_of(game)), budget_(budget) {}

  std::string explain() override {
    return fmt::format(
        "The moves are those of {}: the two-way split kernel computes heaps in order, by rare values "
        "where a mask helps, until a theorem proves a period.",
        name_);
  }

  std::optional<Evaluation> evaluate(const Component& component, Need /*need*/) override {
    if (!has_shape(component)) return std::nullopt;
    const Integer& size = size_at(component);
    const two_way::Study& study = reach(size);
    return Evaluation{.value = study.value(size), .status = status_at(size), .reason = reason_at(size)};
  }

  bool moves_to(const Component& component, const Integer& target, const MoveVisitor& visitor) override {
    const Integer& size = size_at(component);
    const two_way::Study& study = reach(size);
    if (is_left_to_the_rules(size, target)) return false;
    if (target >= study.run().known().bound) return true;
    two_way::visit_moves_to(study, size, target.small(), budget_,
                            [&](std::span<const Integer> parts) { return offer_heaps(visitor, parts); });
    return true;
  }

  std::optional<std::uint64_t> xor_of_heaps(std::span<const std::uint64_t> heaps) override {
    if (heaps.empty()) return 0;
    const two_way::Study& study = reach(std::ranges::max(heaps));
    std::uint64_t sum = 0;
    for (const std::uint64_t size : heaps) sum ^= study.value(size);
    return sum;
  }

  std::optional<Table> table(const TableRequest& request) override {
    TableBuilder builder(request.ranges, budget_);
    const Range& range = request.ranges.front();
    const two_way::Study& study =
        serve(request, {.end = two_way::clipped(range.last + 1), .keep_from = two_way::clipped(range.first)});
    two_way::visit_values(study, range, [&](std::span<const two_way::Value> values) {
      budget_.tick(values.size());
      for (const two_way::Value value : values) builder.push(value);
    });
    return with_grounds(std::move(builder).finish(), request);
  }

  std::optional<Summary> summary(const TableRequest& request) override {
    const Range& range = request.ranges.front();
    const two_way::Study& study = serve(
        request, {.end = two_way::clipped(range.last + 1), .tally_from = two_way::clipped(range.first)});
    return with_grounds(two_way::summarize(study, range, request.outcomes), request);
  }

  std::optional<ProvedPeriod> period(const PeriodRequest& request) override {
    const two_way::Goal goal{.end = request.limit ? two_way::clipped(*request.limit) : two_way::kEndless,
                             .keep_from = request.outcomes ? 0 : two_way::kEndless,
                             .period_alone = true};
    pursue(goal, request.checkpoint);
    if (!study_->repeat()) return std::nullopt;
    const two_way::Repeat least = request.outcomes
                                      ? two_way::repeat_of_losses(*study_)
                                      : two_way::Repeat{study_->repeat()->period, study_->preperiod()};
    return ProvedPeriod{least.from, least.period, 0, proof()};
  }

 private:
  /// The rules name a small heap's moves in their own order. They may also spell a move that splits nothing
  /// with an empty heap, and name those for as long as trying every move is quick.
  bool is_left_to_the_rules(const Integer& size, const Integer& target) const {
    constexpr int kSmallHeap = 128;
    constexpr int kQuickToTry = 1 << 14;
    const auto hits = [&](two_way::Heap take) { return take < size && study_->value(size - take) == target; };
    return size < kSmallHeap || (size < kQuickToTry && std::ranges::any_of(moves_.keeps, hits));
  }

  static std::string name_of(const shapes::TakeAndBreak& game) {
    std::string name = "the octal game 0.";
    if (!game.digits.empty()) name[name.size() - 2] = static_cast<char>('0' + game.digits.front());
    for (std::size_t take = 1; take < game.digits.size(); ++take)
      name += static_cast<char>('0' + game.digits[take]);
    return game.unequal ? name + " with unequal splits" : name;
  }

  void pursue(const two_way::Goal& goal, const std::string& checkpoint) {
    if (!study_) study_ = std::make_unique<two_way::Study>(moves_, budget_);
    if (checkpoint.empty())
      study_->pursue(goal);
    else
      pursue_with_checkpoints(study_, goal, checkpoint, name_, budget_);
  }

  /// A study that gives the value of every heap up to `size`.
  const two_way::Study& reach(const Integer& size) {
    const bool ready =
        study_ && study_->run().history().is_whole() && (size < study_->run().size() || study_->has_cycle());
    // Some heaps more than asked spare a rising series of questions from computing them one by one.
    const two_way::Heap more = study_ ? study_->run().size() / 16 : 0;
    if (!ready) pursue({.end = two_way::clipped(size + 1 + more), .keep_from = 0}, "");
    return *study_;
  }

  const two_way::Study& serve(const TableRequest& request, two_way::Goal goal) {
    if (request.double_check) goal.keep_from = 0;
    pursue(goal, request.checkpoint);
    return *study_;
  }

  template <class Result>
  Result with_grounds(Result result, const TableRequest& request) {
    const Range& range = request.ranges.front();
    result.status = status_at(range.last);
    result.reason = reason_at(range.last);
    if (request.double_check) {
      const two_way::Heap checked = two_way::double_check(study_->run(), range, budget_);
      result.reason += fmt::format("; {} recomputed from the definition", counted(checked, "heap"));
    }
    return result;
  }

  [[nodiscard]] Status status_at(const Integer& size) const {
    return size < study_->run().size() ? Status::kComputed : Status::kProved;
  }

  std::string_view reason_at(const Integer& size) {
    if (status_at(size) == Status::kComputed) return "every heap in turn, by the two-way split kernel";
    if (proof_.empty()) proof_ = proof();
    return proof_;
  }

  [[nodiscard]] std::string proof() const {
    const two_way::Repeat& repeat = *study_->repeat();
    if (repeat.window == 0)
      return fmt::format("period {} from heap {}, by the Guy-Smith periodicity theorem",
                         with_commas(repeat.period), with_commas(repeat.from));
    return fmt::format(
        "period {}, by the sparse-space form of the Guy-Smith theorem: no heap after {} is rare, and the "
        "{} values from heap {}, which decide all later ones, come back",
        with_commas(repeat.period), with_commas(study_->run().known().last_rare()),
        with_commas(repeat.window), with_commas(repeat.from));
  }

  two_way::Moves moves_;
  std::string name_;
  Budget& budget_;
  std::unique_ptr<two_way::Study> study_;
  std::string proof_;
};

}  // namespace

std::unique_ptr<Method> make_split_method(Planner& planner) {
  const auto* const game = std::get_if<shapes::TakeAndBreak>(&planner.shape());
  if (game == nullptr || !game->is_octal()) return nullptr;
  return std::make_unique<SplitMethod>(*game, planner.budget());
}

}  // namespace nimber::solve
