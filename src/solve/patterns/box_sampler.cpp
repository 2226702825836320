/// Samples a cube of integer arguments from the origin, enlarging it while the next size looks affordable.
#include <algorithm>
#include <cmath>
#include <random>
#include <utility>

#include "core/format.hpp"
#include "nimber/types/errors.hpp"
#include "solve/patterns/sampler.hpp"
#include "solve/tables.hpp"

namespace nimber::solve {
namespace {

using pattern::Grid;

/// The processor time that a sample may take to reach a size worth guessing from.
constexpr double kFirstSampleSeconds = 1.5;
/// How many positions' moves are counted to estimate a box's.
constexpr int kProbes = 8;
/// What a move costs in the interpreter, beside one in native code.
constexpr double kInterpretedCost = 16;
/// The most rows that a formula is fitted to.
constexpr double kMostRows = 1 << 14;

std::int64_t side_for(double positions, std::size_t axes) {
  return static_cast<std::int64_t>(std::pow(positions + 0.5, 1.0 / static_cast<double>(axes)));
}

class BoxSampler final : public Sampler {
 public:
  explicit BoxSampler(SamplePlan plan) : plan_(std::move(plan)), axes_(plan_.blank.argument_count) {}

  void grow(const SampleSize& size) override {
    const double start = processor_seconds();
    const double shared_out = std::max(4096.0, static_cast<double>(size.positions) / plan_.settings.size());
    const std::int64_t largest = side_for(std::min<double>(size.positions, shared_out), axes_);
    for (bool is_affordable = true; is_affordable && side_ < largest && !is_whole_game_;) {
      const double before = processor_seconds();
      const bool is_needed = side_ < useful_side();
      const double allowed =
          (is_needed ? std::max(size.seconds, kFirstSampleSeconds) : size.seconds) - (before - start);
      const std::int64_t side =
          std::min(largest, axes_ <= 2 ? std::max<std::int64_t>(8, 2 * side_) : side_ + side_ / 2 + 2);
      if (allowed <= next_seconds_) return;
      const bool has_finished = plan_.finishes(allowed, [&] {
        is_affordable = is_needed || has_few_moves(side, size.components);
        if (is_affordable) fill(side);
      });
      if (is_affordable) next_seconds_ = 2 * (has_finished ? processor_seconds() - before : allowed);
    }
  }

  pattern::Evidence evidence() const override {
    pattern::Evidence evidence{plan_.blank};
    const std::int64_t half = axes_ <= 2 ? side_ / 2 : side_ * 3 / 4;
    const std::int64_t most =
        side_for(kMostRows / std::max<double>(grids_.size(), axes_ == 1 ? 4 : 1), axes_);
    for (std::size_t index = 0; index < grids_.size(); ++index) {
      const Setting& setting = plan_.settings[index];
      if (!setting.is_held_out)
        evidence.samples.add(grids_[index].corner(std::min(half, most)), setting.values);
    }
    if (grids_.size() == 1 && plan_.blank.names.size() == axes_ && axes_ <= 2)
      evidence.grid = grids_[0].corner(half);
    return evidence;
  }

  bool for_each(const std::function<bool(const pattern::Point&, std::int64_t)>& visit) const override {
    for (std::size_t index = 0; index < grids_.size(); ++index) {
      if (!grids_[index].for_each(plan_.settings[index].values, visit)) return false;
    }
    return true;
  }

  std::string extent() const override {
    const std::string names = fmt::format("{}", fmt::join(std::span(plan_.blank.names).first(axes_), ", "));
    std::string box = fmt::format("{} in 0..{}{}", names, with_commas(side_ - 1), plan_.settings_text());
    if (!is_list_of_names() || grids_.empty()) return box;
    const std::int64_t count = side_ - std::ranges::count(grids_[0].values, pattern::kNoValue);
    return count == side_ ? box : fmt::format("the {} with {}", counted(count, "position"), box);
  }
  std::int64_t reach() const override { return side_; }

 private:
  std::int64_t useful_side() const {
    const bool has_symbols = plan_.settings.size() > 1;
    return axes_ == 1 ? (has_symbols ? 256 : 1024) : side_for(has_symbols ? 1024 : 4096, axes_);
  }

  /// Whether the game may be one like a graph, in which a number names a position or else nothing.
  bool is_list_of_names() const {
    return axes_ == 1 && plan_.settings.size() == 1 &&
           plan_.settings[0].planner->ruleset().rules() == nullptr;
  }

  /// Whether the moves in a box leave at most `most` components, going by a few random positions. Only a
  /// search of the rules takes time in that number: kernels and theorems do not.
  bool has_few_moves(std::int64_t side, double most) const {
    double spare = most * kProbes / std::pow(side, axes_);
    std::minstd_rand random(side);
    for (const Setting& setting : plan_.settings) {
      Planner& planner = *setting.planner;
      // Many settings would spend longer on compiling than on their small tables.
      const bool is_interpreted = planner.sum_method() != nullptr || plan_.settings.size() > 1;
      const bool has_kernel = !is_interpreted && !std::holds_alternative<std::monostate>(planner.shape());
      if (planner.ruleset().rules() == nullptr || has_kernel) return true;
      const MoveVisitor count = [&](const Move& move) {
        spare -= static_cast<double>(1 + move.to.size()) * (is_interpreted ? kInterpretedCost : 1);
        return spare >= 0;
      };
      for (int probe = 0; probe < kProbes && spare >= 0; ++probe) {
        pattern::Point point;
        for (std::size_t axis = 0; axis < axes_; ++axis) point.emplace_back(random() / 8 % side);
        try {
          planner.ruleset().for_each_move(plan_.subject.component_at(planner, point), count);
        } catch (const InputError&) {
          continue;  // The sample leaves it out too.
        }
      }
    }
    return spare >= 0;
  }

  /// Once the upper half of the sample names nothing, it ends at the last name.
  void end_at_last_name() {
    const std::vector<std::int64_t>& values = grids_[0].values;
    const auto has_value = [](std::int64_t value) { return value != pattern::kNoValue; };
    const std::int64_t end = values.rend() - std::find_if(values.rbegin(), values.rend(), has_value);
    if (end == 0 || 2 * end > side_ || side_ < useful_side()) return;
    grids_[0] = grids_[0].corner(end);
    side_ = end;
    is_whole_game_ = true;
  }

  void fill(std::int64_t side) {
    // The evidence and the search for a period take as much again.
    const double bytes = 3 * sizeof(std::int64_t) * std::pow(side, axes_) * plan_.settings.size();
    Claim claim = plan_.budget.claim(bytes, "the sample");
    std::vector<Grid> grids;
    for (const Setting& setting : plan_.settings) {
      grids.push_back({std::vector(axes_, side), {}});
      if (!fill_from_table(*setting.planner, grids.back())) fill_by_points(*setting.planner, grids.back());
    }
    grids_ = std::move(grids);
    claim_ = std::move(claim);
    side_ = side;
    if (is_list_of_names()) end_at_last_name();
  }

  /// False where a table cannot say it, or some position raises an error.
  bool fill_from_table(Planner& planner, Grid& grid) const {
    const Subject& subject = plan_.subject;
    TableRequest request{.outcomes = subject.outcomes};
    for (const auto& [fixed, list] : subject.arguments) {
      if (subject.kind != 0 || (fixed && !fixed->is_integer())) return false;
      request.ranges.push_back(fixed ? Range{fixed->integer(), fixed->integer()}
                                     : Range{0, grid.width() - 1});
    }
    try {
      const Table table = make_table(planner, request, Patterns::kBarred);
      grid.values.resize(table.size());
      for (std::size_t index = 0; index < table.size(); ++index)
        grid.values[index] = as_target(table[index], subject.outcomes);
      return true;
    } catch (const InputError&) {
      return false;
    }
  }

  void fill_by_points(Planner& planner, Grid& grid) const {
    Grid box{grid.extents, std::vector<std::int64_t>(power(grid.width(), axes_).small())};
    box.for_each({}, [&](const pattern::Point& point, std::int64_t /*zero*/) {
      grid.values.push_back(plan_.subject.target_at(planner, point));
      return true;
    });
  }

  SamplePlan plan_;
  std::size_t axes_;
  std::int64_t side_ = 0;
  bool is_whole_game_ = false;
  /// The least that the next size is expected to take.
  double next_seconds_ = 0;
  std::vector<Grid> grids_;
  Claim claim_;
};

}  // namespace

std::unique_ptr<Sampler> make_box_sampler(SamplePlan plan) {
  return std::make_unique<BoxSampler>(std::move(plan));
}

}  // namespace nimber::solve
