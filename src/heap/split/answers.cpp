#include "heap/split/answers.hpp"

#include <algorithm>
#include <array>
#include <random>
#include <stdexcept>

#include "core/format.hpp"
#include "heap/sequence/sequence_period.hpp"

namespace nimber::heap::split {
namespace {

/// Counts of any size, built from tallies of stretches that may stand for later heaps.
class Totals {
 public:
  /// Under `outcomes` every value but 0 counts as 1.
  explicit Totals(bool outcomes) : outcomes_(outcomes) {}

  /// Counts `tally` for `times` stretches, of which the first starts at heap `first`.
  void add(const Tally& tally, const Integer& first, const Integer& times = 1) {
    if (times.is_zero()) return;
    const std::size_t values = tally.counts().size();
    const std::size_t entries = outcomes_ ? std::min<std::size_t>(values, 2) : values;
    if (entries > counts_.size()) {
      counts_.resize(entries);
      largest_at_ =
          first + ((outcomes_ && entries == 2 ? tally.first_win() : tally.largest_at()) - tally.first());
    }
    for (std::size_t value = 0; value < values; ++value)
      counts_[std::min(value, entries - 1)] += times * tally.counts()[value];
  }

  [[nodiscard]] Summary summary() const {
    Summary summary;
    for (std::size_t value = 0; value < counts_.size(); ++value) {
      summary.count += counts_[value];
      summary.sum += counts_[value] * value;
    }
    summary.zeros = counts_.front();
    summary.largest = counts_.size() - 1;
    summary.largest_at = {largest_at_};
    if (summary.count.to_uint64())
      for (const Integer& count : counts_) summary.histogram.push_back(count.to_uint64().value_or(0));
    return summary;
  }

 private:
  bool outcomes_;
  std::vector<Integer> counts_;
  Integer largest_at_;
};

/// The tally of `count` heaps from `first`, at most a period of them, all past the computed ones.
Tally tally_of_cycle(const Study& study, const Integer& first, Heap count) {
  Tally tally(0);
  visit_values(study, {first, first + count - 1}, [&](std::span<const Value> values) { tally.add(values); });
  return tally;
}

/// The mask and its rare heaps, among the computed heaps up to `last`. Heap 0 counts, as in the literature.
std::vector<Summary::Fact> facts_of(const Study& study, Heap last) {
  const Knowledge& known = study.run().known();
  std::vector<Summary::Fact> facts;
  if (study.repeat()) facts.push_back({"period", "period", study.repeat()->period});
  if (study.run().size() <= last) facts.push_back({"heaps_computed", "heaps computed", study.run().size()});
  if (known.mask.bits == 0) return facts;
  facts.push_back({"mask", "mask", known.mask.bits & (known.bound - 1)});
  if (known.mask.by_parity)
    facts.push_back({"mask_parity", "mask adds parity of heap +", known.mask.phase ? 1 : 0});
  const auto rare = std::ranges::upper_bound(known.rare_heaps, last) - known.rare_heaps.begin();
  facts.push_back({"rare_heaps", "rare heaps", rare + (known.mask.is_common(0, 0) ? 0 : 1)});
  facts.push_back({"last_rare_heap", "last rare heap", rare == 0 ? 0 : known.rare_heaps[rare - 1]});
  return facts;
}

/// Visits the splits of `rest` with the value `target`. Returns whether the visitor wants more.
bool visit_splits(const Study& study, const Integer& rest, unsigned target, Budget& budget,
                  const PartsVisitor& visitor) {
  constexpr Heap kLongestStretch = 1 << 16;
  const Heap last = study.run().known().moves.largest_small_part(clipped(rest));
  const History& history = study.run().history();
  // Once both parts are past the preperiod, a whole period without a move has none after it.
  const auto last_after = [&](Heap found) {
    return study.repeat() ? std::min(last, std::max(found, study.repeat()->from) + study.repeat()->period)
                          : last;
  };
  for (Heap small = 1, end = last_after(0); small <= end;) {
    // The stand-ins of the two parts step up and down with them, until one meets an end of the cycle.
    const Heap size = study.run().size();
    const Heap low = study.stand_in(small);
    const Heap high = study.stand_in(rest - small);
    const Heap down = rest - small < size ? high : high - study.repeat()->from;
    const Heap count = std::min({end - small, size - 1 - low, down, kLongestStretch}) + 1;
    const Value* const lows = history.late(low);
    const Value* const highs = history.late(high);
    Heap step = 0;
    while (step < count && (lows[step] ^ highs[-step]) != static_cast<int>(target)) ++step;
    budget.tick(static_cast<std::uint64_t>(step) + 1);
    small += step;
    if (step == count) continue;
    if (!visitor(std::array<Integer, 2>{small, rest - small})) return false;
    end = last_after(small++);
  }
  return true;
}

unsigned mex_by_definition(const Knowledge& known, Heap heap, Budget& budget) {
  const Value* const values = known.history.early();
  std::vector<std::uint8_t> seen(known.bound + 1);
  for (const Heap take : known.moves.clears)
    if (take == heap) seen[0] = 1;
  for (const Heap take : known.moves.keeps)
    if (take < heap) seen[values[heap - take]] = 1;
  for (const Heap take : known.moves.splits) {
    budget.poll();
    for (Heap small = 1, rest = heap - take; small <= known.moves.largest_small_part(rest); ++small)
      seen[values[small] ^ values[rest - small]] = 1;
  }
  return static_cast<unsigned>(std::ranges::find(seen, 0) - seen.begin());
}

}  // namespace

Heap clipped(const Integer& heap) { return heap < kEndless ? heap.small() : kEndless; }

void visit_values(const Study& study, const Range& range,
                  const std::function<void(std::span<const Value>)>& visitor) {
  const History& history = study.run().history();
  for (Integer heap = range.first; heap <= range.last;) {
    const Heap start = study.stand_in(heap);
    const Heap count = std::min(clipped(range.last - heap + 1), history.size() - start);
    visitor(history.between(start, start + count));
    heap += count;
  }
}

Repeat repeat_of_losses(const Study& study) {
  const SequencePeriod losses = period_of_losses(study.repeat()->from, study.repeat()->period,
                                                 [&](std::uint64_t heap) { return study.value(heap) == 0; });
  return {static_cast<Heap>(losses.length), static_cast<Heap>(losses.preperiod)};
}

Summary summarize(const Study& study, const Range& range, bool outcomes) {
  Totals totals(outcomes);
  totals.add(study.tally(), range.first);
  if (const Integer first =
          std::max<Integer>(range.first + (study.tally().end() - study.tally().first()), study.run().size());
      first <= range.last) {
    const Heap period = study.repeat()->period;
    const Integer count = range.last - first + 1;
    totals.add(tally_of_cycle(study, first, period), first, count / period);
    totals.add(tally_of_cycle(study, first, (count % period).small()), first);
  }
  Summary summary = totals.summary();
  summary.facts = facts_of(study, clipped(range.last));
  return summary;
}

void visit_moves_to(const Study& study, const Integer& heap, unsigned target, Budget& budget,
                    const PartsVisitor& visitor) {
  const Moves& moves = study.run().known().moves;
  for (Heap take = 0; take <= moves.largest_take() && take <= heap; ++take) {
    const Integer rest = heap - take;
    const auto allows = [take](const std::vector<Heap>& takes) {
      return std::ranges::binary_search(takes, take);
    };
    if (allows(moves.clears) && rest.is_zero() && target == 0 && !visitor({})) return;
    if (allows(moves.keeps) && !rest.is_zero() && study.value(rest) == target && !visitor({&rest, 1})) return;
    if (allows(moves.splits) && !visit_splits(study, rest, target, budget, visitor)) return;
  }
}

Heap double_check(const Run& run, const Range& range, Budget& budget) {
  constexpr Heap kChecks = 64;
  const Heap end = std::min(clipped(range.last + 1), run.size());
  const Heap first = range.last < run.size() ? range.first.small() : 0;  // a period rests on all heaps
  std::mt19937_64 random(std::random_device{}());
  std::vector<Heap> heaps{run.known().last_rare(), end - 1};
  while (std::ssize(heaps) < kChecks) heaps.push_back(std::uniform_int_distribution(first, end - 1)(random));
  std::ranges::sort(heaps);
  heaps.erase(std::unique(heaps.begin(), heaps.end()), heaps.end());
  for (const Heap heap : heaps)
    if (const unsigned mex = mex_by_definition(run.known(), heap, budget); mex != run.history().early()[heap])
      throw std::logic_error(fmt::format(
          "the double check failed: heap {} was given the value {}, but the mex of its options is {}", heap,
          run.history().early()[heap], mex));
  return std::ssize(heaps);
}

}  // namespace nimber::heap::split
