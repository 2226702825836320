#include "solve/count/digit_count.hpp"

#include <algorithm>
#include <bit>
#include <random>
#include <utility>

#include "core/box.hpp"
#include "core/format.hpp"
#include "solve/count/lattice.hpp"

namespace nimber::solve {
namespace {

constexpr std::size_t kSamplesOfALattice = 96;
constexpr int kMostTrialPoints = 1 << 16;

/// The entries of a table, read from the game's pattern.
class PatternEntries {
 public:
  PatternEntries(Planner& planner, Method& pattern, bool outcomes)
      : planner_(planner), pattern_(pattern), outcomes_(outcomes) {}

  /// -1 where there is none.
  Integer at(std::vector<Datum> arguments) {
    planner_.budget().tick(64);
    const Component component = planner_.ruleset().at(std::move(arguments));
    const Need need = outcomes_ ? Need::kOutcome : Need::kValue;
    std::optional<Evaluation> evaluation = pattern_.evaluate(component, need);
    if (evaluation && reason_.empty()) reason_ = evaluation->reason;
    if (!evaluation && magnitude(component) < kHugeMagnitude)
      evaluation = planner_.evaluate_exactly(component, need);
    has_gap_ = has_gap_ || !evaluation;
    if (!evaluation) return -1;
    return outcomes_ ? Integer(evaluation->is_loss() ? 0 : 1) : evaluation->value.value_or(-1);
  }

  /// Whether the pattern has been silent on some entry.
  bool has_gap() const { return has_gap_; }
  const std::string& reason() const { return reason_; }

 private:
  Planner& planner_;
  Method& pattern_;
  bool outcomes_;
  bool has_gap_ = false;
  std::string reason_;
};

/// Counts a level at a time, keeping one lattice for each distinct fingerprint and how many it stands for.
class DigitCounter {
 public:
  DigitCounter(PatternEntries& entries, int base, unsigned seed)
      : entries_(entries), base_(base), seed_(seed) {}

  std::optional<Distribution> count(const std::vector<Range>& box) && {
    constexpr std::size_t kMostLattices = 2000;
    add(lattice_of(box), 1);
    while (!level_.empty() && !entries_.has_gap()) {
      if (level_.size() > kMostLattices) return std::nullopt;
      for (const auto& [fingerprint, alike] : std::exchange(level_, {})) split(alike.first, alike.second);
    }
    return entries_.has_gap() ? std::nullopt : std::optional(std::move(distribution_));
  }

 private:
  static constexpr std::size_t kEarlySamples = kSamplesOfALattice / 3;
  using Fingerprint = std::vector<Integer>;

  void split(const Lattice& lattice, const Integer& weight) {
    const auto axis = static_cast<std::size_t>(std::ranges::max_element(lattice, {}, &Progression::count) -
                                               lattice.begin());
    for (const Lattice& part : split_by_residue(lattice, axis, base_)) add(part, weight);
  }

  void add(const Lattice& lattice, const Integer& weight) {
    std::minstd_rand random(seed_);
    if (std::ranges::all_of(lattice, [](const Progression& axis) { return axis.count == 1; })) {
      const Integer value = sample(lattice, 0, random);
      if (value.sign() >= 0) distribution_.add(value, value, weight);
      return;
    }
    Fingerprint fingerprint;
    for (const Progression& axis : lattice) fingerprint.push_back(axis.count);
    for (std::size_t i = 0; i < kSamplesOfALattice; ++i) fingerprint.push_back(sample(lattice, i, random));
    level_.try_emplace(std::move(fingerprint), lattice, 0).first->second.second += weight;
  }

  /// The first steps, the last, those beside powers of the base, and random ones of every length.
  Integer step_of_sample(const Integer& count, std::size_t index, std::minstd_rand& random) const {
    if (index < kEarlySamples) return index % count;
    if (index < kEarlySamples + 4) return (-1 - Integer(index % 4)) % count;
    const std::uint64_t bits = 1 + random() % count.bit_length();
    if (index % 4 == 0)
      return (power(base_, bits / std::bit_width(unsigned(base_ - 1))) - random() % 2) % count;
    Integer step;
    while (step.bit_length() < bits) step = (step << 16) + random() % 65536;
    return (step >> (step.bit_length() - bits)) % count;
  }

  Integer sample(const Lattice& lattice, std::size_t index, std::minstd_rand& random) {
    std::vector<Datum> arguments;
    for (const Progression& axis : lattice) {
      arguments.emplace_back(axis.first + axis.stride * step_of_sample(axis.count, index, random));
      // Further axes take the early samples in another order, so that they leave the diagonal.
      if (index > 0 && index < kEarlySamples) index = random() % kEarlySamples;
    }
    return entries_.at(std::move(arguments));
  }

  PatternEntries& entries_;
  int base_;
  unsigned seed_;
  std::map<Fingerprint, std::pair<Lattice, Integer>> level_;
  Distribution distribution_;
};

/// The low corner of the box, small enough to count point by point.
std::vector<Range> trial_box(std::vector<Range> box) {
  while (box_size(box) > kMostTrialPoints) {
    Range& longest = *std::ranges::max_element(box, {}, &Range::size);
    longest.last = longest.first + std::min<Integer>(longest.size() * 6 / 7, kMostTrialPoints) - 1;
  }
  return box;
}

Distribution counted_one_by_one(PatternEntries& entries, const std::vector<Range>& box) {
  Distribution distribution;
  std::vector<Integer> point = first_point(box);
  do {
    const Integer value = entries.at({point.begin(), point.end()});
    if (value.sign() >= 0) distribution.add(value, value, 1);
  } while (!entries.has_gap() && step_point(point, box));
  return distribution;
}

/// Whether no value is rarer in `whole` than in `part`.
bool holds_part(Distribution whole, const Distribution& part) {
  for (const auto& [value, rise] : part.steps) whole.step(value, -rise);
  Integer count;
  return std::ranges::all_of(whole.steps, [&](const auto& step) { return (count += step.second) >= 0; });
}

}  // namespace

std::optional<Distribution> count_by_digits(Planner& planner, const TableRequest& request) {
  Method* pattern = planner.pattern_method();
  if (pattern == nullptr) return std::nullopt;
  PatternEntries entries(planner, *pattern, request.outcomes);
  const std::vector<Range> corner = trial_box(request.ranges);
  const Distribution of_corner = counted_one_by_one(entries, corner);
  for (const int base : {2, 3, 5, 6, 7, 10}) {
    const auto gives = [&](const std::vector<Range>& box, unsigned seed, const Distribution& expected) {
      const std::optional<Distribution> found = DigitCounter(entries, base, seed).count(box);
      return found && found->steps == expected.steps;
    };
    if (!gives(corner, 1, of_corner)) continue;
    std::optional<Distribution> whole = DigitCounter(entries, base, 2).count(request.ranges);
    if (!whole || !holds_part(*whole, of_corner) || !gives(request.ranges, 3, *whole)) continue;
    whole->status = Status::kConjectured;
    whole->reason = fmt::format(
        "{}; counted by digits in base {}, taking parts of the range to be alike where {} samples agree, "
        "which is right on the first {}",
        entries.reason(), base, kSamplesOfALattice, counted(box_size(corner), "component"));
    return whole;
  }
  return std::nullopt;
}

}  // namespace nimber::solve
