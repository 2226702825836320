#include "solve/count/digit_count.hpp"

#include <algorithm>
#include <bit>
#include <random>
#include <utility>

#include "core/format.hpp"
#include "solve/count/lattice.hpp"

namespace nimber::solve {
namespace {

/// Counts a level at a time, keeping one lattice for each distinct fingerprint and how many it stands for.
class DigitCounter {
 public:
  DigitCounter(Planner& planner, Method& pattern, bool outcomes, int base)
      : planner_(planner), pattern_(pattern), outcomes_(outcomes), base_(base) {}

  std::optional<Distribution> count(const Lattice& whole) {
    constexpr std::size_t kMostLattices = 2000;
    add(whole, 1);
    while (!level_.empty() && is_covered_) {
      if (level_.size() > kMostLattices) return std::nullopt;
      for (const auto& [fingerprint, alike] : std::exchange(level_, {})) split(alike.first, alike.second);
    }
    if (!is_covered_) return std::nullopt;
    distribution_.status = Status::kConjectured;
    distribution_.reason += fmt::format(
        "; counted by digits in base {}, taking parts of the range to be alike "
        "where {} samples agree",
        base_, kSamples);
    return std::move(distribution_);
  }

 private:
  static constexpr std::size_t kSamples = 96;
  using Fingerprint = std::vector<Integer>;

  void split(const Lattice& lattice, const Integer& weight) {
    const auto axis = static_cast<std::size_t>(std::ranges::max_element(lattice, {}, &Progression::count) -
                                               lattice.begin());
    for (const Lattice& part : split_by_residue(lattice, axis, base_)) add(part, weight);
  }

  void add(const Lattice& lattice, const Integer& weight) {
    if (std::ranges::all_of(lattice, [](const Progression& axis) { return axis.count == 1; })) {
      std::minstd_rand random(1);
      const Integer value = sample(lattice, 0, random);
      if (value.sign() >= 0) distribution_.add(value, value, weight);
      return;
    }
    Fingerprint fingerprint;
    std::minstd_rand random(1);
    for (const Progression& axis : lattice) fingerprint.push_back(axis.count);
    for (std::size_t i = 0; i < kSamples; ++i) fingerprint.push_back(sample(lattice, i, random));
    level_.try_emplace(std::move(fingerprint), lattice, 0).first->second.second += weight;
  }

  /// The first steps, the last, those beside powers of the base, and random ones of every length.
  Integer step_of_sample(const Integer& count, std::size_t index, std::minstd_rand& random) const {
    if (index < kSamples / 3) return index % count;
    if (index < kSamples / 3 + 4) return (-1 - Integer(index % 4)) % count;
    const std::uint64_t bits = 1 + random() % count.bit_length();
    if (index % 4 == 0)
      return (power(base_, bits / std::bit_width(unsigned(base_ - 1))) - random() % 2) % count;
    Integer step;
    while (step.bit_length() < bits) step = (step << 16) + random() % 65536;
    return (step >> (step.bit_length() - bits)) % count;
  }

  /// The value there, or -1 where it has none.
  Integer sample(const Lattice& lattice, std::size_t index, std::minstd_rand& random) {
    planner_.budget().tick(64);
    std::vector<Datum> arguments;
    for (const Progression& axis : lattice) {
      arguments.emplace_back(axis.first + axis.stride * step_of_sample(axis.count, index, random));
      // Further axes take the early samples in another order, so that they leave the diagonal.
      if (index < kSamples / 3) index = random() % (kSamples / 3);
    }
    const Component component = planner_.ruleset().at(std::move(arguments));
    const Need need = outcomes_ ? Need::kOutcome : Need::kValue;
    std::optional<Evaluation> evaluation = pattern_.evaluate(component, need);
    if (evaluation && distribution_.reason.empty()) distribution_.reason = evaluation->reason;
    if (!evaluation && magnitude(component) < kHugeMagnitude)
      evaluation = planner_.evaluate_exactly(component, need);
    is_covered_ = is_covered_ && evaluation;
    if (!evaluation) return -1;
    return outcomes_ ? Integer(evaluation->is_loss() ? 0 : 1) : evaluation->value.value_or(-1);
  }

  Planner& planner_;
  Method& pattern_;
  bool outcomes_;
  int base_;
  bool is_covered_ = true;
  std::map<Fingerprint, std::pair<Lattice, Integer>> level_;
  Distribution distribution_;
};

}  // namespace

std::optional<Distribution> count_by_digits(Planner& planner, const TableRequest& request) {
  Method* pattern = planner.pattern_method();
  if (pattern == nullptr) return std::nullopt;
  const Lattice whole = lattice_of(request.ranges);
  for (const int base : {2, 3, 5, 6, 7, 10}) {
    if (auto distribution = DigitCounter(planner, *pattern, request.outcomes, base).count(whole))
      return distribution;
  }
  return std::nullopt;
}

}  // namespace nimber::solve
