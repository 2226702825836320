/// Samples random lists of one shape, in batches that trade length against the size of the entries.
#include <algorithm>
#include <array>
#include <random>
#include <set>
#include <utility>

#include "core/format.hpp"
#include "solve/patterns/sampler.hpp"

namespace nimber::solve {
namespace {

struct Batch {
  std::size_t length = 0;
  std::uint32_t spread = 0;
};

/// In order of their usual cost.
constexpr std::array<Batch, 18> kBatches{{{1, 20},
                                          {2, 8},
                                          {3, 4},
                                          {4, 3},
                                          {5, 2},
                                          {6, 1},
                                          {2, 20},
                                          {3, 9},
                                          {4, 5},
                                          {6, 2},
                                          {5, 4},
                                          {7, 2},
                                          {8, 2},
                                          {4, 9},
                                          {3, 24},
                                          {6, 4},
                                          {9, 2},
                                          {5, 9}}};
constexpr std::size_t kNeededBatches = 11;
constexpr double kNeededBatchSeconds = 0.5;
constexpr int kListsABatch = 150;

class ListSampler final : public Sampler {
 public:
  explicit ListSampler(SamplePlan plan) : plan_(std::move(plan)) {}

  void grow(const SampleSize& size) override {
    const double end = processor_seconds() + size.seconds;
    const std::size_t wanted = size.has_long_lists ? kBatches.size() : kNeededBatches;
    for (; batches_ < wanted && !plan_.settings.empty(); ++batches_) {
      const double allowed = batches_ < kNeededBatches ? kNeededBatchSeconds : end - processor_seconds();
      if (allowed <= 0) return;
      std::vector<Draw> draws = draw(kBatches[batches_]);
      plan_.finishes(allowed, [&] {
        for (; !draws.empty() && rows_.size() < size.positions; draws.pop_back()) add(draws.back());
      });
    }
  }

  pattern::Evidence evidence() const override {
    pattern::Evidence evidence{plan_.blank};
    for (const auto& [sample, is_held_out] : rows_) {
      if (!is_held_out) evidence.samples.rows.push_back(sample);
    }
    return evidence;
  }

  bool for_each(const std::function<bool(const pattern::Point&, std::int64_t)>& visit) const override {
    return std::ranges::all_of(rows_,
                               [&](const Row& row) { return visit(row.sample.point, row.sample.target); });
  }

  std::string extent() const override {
    return fmt::format("{} of up to {} entries, none above {}{}", counted(rows_.size(), "random list"),
                       longest_, largest_, plan_.settings_text());
  }
  std::int64_t reach() const override { return largest_; }

 private:
  struct Row {
    pattern::Sample sample;
    bool is_held_out = false;
  };

  struct Draw {
    const Setting* setting = nullptr;
    pattern::Point point;
  };

  /// Leaves out those that were drawn before.
  std::vector<Draw> draw(const Batch& batch) {
    std::vector<Draw> draws;
    for (int count = 0; count < kListsABatch; ++count) {
      const Setting& setting = plan_.settings[random_() % plan_.settings.size()];
      pattern::Point point;
      for (const auto& [fixed, list] : plan_.subject.arguments) {
        if (fixed) continue;
        point.push_back(list ? list->draw(batch.length, batch.spread, random_)
                             : random_() % (batch.spread + 2));
      }
      point.append_range(setting.values);
      if (seen_.insert(point).second) draws.push_back({&setting, std::move(point)});
    }
    return draws;
  }

  void add(const Draw& drawn) {
    const Setting& setting = *drawn.setting;
    const pattern::Point& point = drawn.point;
    const std::int64_t target = plan_.subject.target_at(*setting.planner, point);
    if (target == pattern::kNoValue) return;
    for (const Datum& variable : point) {
      if (!variable.is_list()) continue;
      longest_ = std::max(longest_, variable.list().size());
      largest_ = std::max(largest_, std::ranges::max(variable.list()).integer().small());
    }
    rows_.push_back({{point, target}, setting.is_held_out || rows_.size() % 3 == 2});
  }

  SamplePlan plan_;
  std::minstd_rand random_{1};
  std::size_t batches_ = 0;
  std::set<pattern::Point> seen_;
  std::vector<Row> rows_;
  std::size_t longest_ = 0;
  std::int64_t largest_ = 0;
};

}  // namespace

std::unique_ptr<Sampler> make_list_sampler(SamplePlan plan) {
  return std::make_unique<ListSampler>(std::move(plan));
}

}  // namespace nimber::solve
