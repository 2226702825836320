#include "heap/split/run.hpp"

#include <algorithm>
#include <bit>

#include "core/format.hpp"
#include "core/parallel.hpp"
#include "nimber/types/errors.hpp"

namespace nimber::heap::split {
namespace {

constexpr Heap kFirstReview = 1024;
constexpr Heap kFirstSpeculation = 4096;
constexpr Heap kCalm = 1024;           // heaps without a rare one, before guessing begins
constexpr Heap kSplitsToShare = 8192;  // a heap with fewer is not worth a second thread

/// Whether the bound and the list of rare heaps fit the values that are kept.
bool is_consistent(const Knowledge& known) {
  const std::vector<Heap>& rare = known.rare_heaps;
  if (!std::has_single_bit(known.bound) || known.bound > 1 << 16 || rare.size() != known.rare_values.size())
    return false;
  const History& history = known.history;
  const auto is_dropped = [&](Heap heap) {
    return heap >= history.cut().early && heap < history.first_late();
  };
  const auto value_at = [&](Heap heap) {
    return heap < history.first_late() ? history.early()[heap] : *history.late(heap);
  };
  Heap kept_rare = 0;
  for (std::size_t i = 0; i < rare.size(); ++i) {
    const Value value = known.rare_values[i];
    if (rare[i] <= (i == 0 ? 0 : rare[i - 1]) || rare[i] >= history.size() || value >= known.bound)
      return false;
    if (is_dropped(rare[i])) continue;
    if (value != value_at(rare[i]) || known.mask.is_common(rare[i], value)) return false;
    ++kept_rare;
  }
  unsigned used_bits = 0;
  const auto count_off = [&](Heap first, Heap end, const Value* values) {
    for (Heap heap = std::max<Heap>(first, 1); heap < end; ++heap) {
      used_bits |= values[heap - first];
      kept_rare -= static_cast<Heap>(!known.mask.is_common(heap, values[heap - first]));
    }
  };
  count_off(0, history.cut().early, history.early());
  count_off(history.first_late(), history.size(), history.late(history.first_late()));
  return history.early()[0] == 0 && used_bits < known.bound && kept_rare == 0;
}

}  // namespace

Run::Run(Moves moves, Budget& budget, Heap window)
    : budget_(budget),
      window_(std::max(kLeastWindow,
                       std::min(window, static_cast<Heap>(budget.memory_left() / 2 / sizeof(Value))))),
      verifiers_(budget) {
  known_.moves = std::move(moves);
  start_over();
}

void Run::start_over() {
  guesser_.reset();
  verifiers_.forget();
  Knowledge fresh;
  fresh.moves = known_.moves;
  fresh.history.make_room(budget_, 1);
  fresh.history.accept(1);
  known_ = std::move(fresh);
  next_review_ = kFirstReview;
  speculate_from_ = kFirstSpeculation;
  calm_since_ = 1;
  depth_ = 0;
}

void Run::step(Heap end, Heap keep_from) {
  budget_.poll();
  if (size() >= next_review_) review_mask();
  if (history().stored() >= window_ && size() >= whole_until_)
    known_.history.forget_middle(least_cut(keep_from));
  const bool calm = known_.mask.bits != 0 && size() >= speculate_from_ &&
                    size() >= known_.last_rare() + known_.moves.largest_take() + kCalm;
  if (calm && end - size() >= kBlock && speculate(end - size())) return;
  compute_exactly(std::min(end - size(), ExactMex::kNear));
}

/// Looks for a better mask each time the run doubles, for as long as rare heaps come.
void Run::review_mask() {
  const bool rare_lately = 2 * known_.last_rare() >= next_review_;
  next_review_ = 2 * size();
  if (!rare_lately || !history().is_whole() || !known_.improve_mask(budget_)) return;
  calm_since_ = size();
  depth_ = 0;
  guesser_.reset();
}

/// What the next heaps need unless one is rare; all that is stored where that is not clearly less.
History::Cut Run::least_cut(Heap keep_from) const {
  const Heap first_early =
      std::max({window_ / kEarlyShare, whole_until_ / kEarlyShare, 2 * Verifier::kSpan}) +
      known_.moves.largest_take();
  const Heap early = history().is_whole() ? first_early : history().cut().early;
  const Heap late = std::max({early, depth() + 2 * kBlock, size() - keep_from});
  const bool pays = ExactMex::uses_mask(known_, size()) && history().stored() > early + late + late / 4;
  return pays ? History::Cut{early, late} : history().cut();
}

History::Cut Run::cut_to_save(Heap keep_from) const {
  // A rare heap soon after resuming would start the run over, so a short calm does not count.
  return history().is_whole() && (8 * calm_since_ > size() || size() < whole_until_) ? history().cut()
                                                                                     : least_cut(keep_from);
}

void Run::exchange(Archive& archive, Heap keep_from) {
  known_.history.exchange(archive, budget_, cut_to_save(keep_from));
  archive(known_.mask.bits, known_.mask.by_parity, known_.mask.phase, known_.bound, known_.rare_heaps,
          known_.rare_values);
  archive.heaps(next_review_, calm_since_, depth_, whole_until_);
  if (!archive.is_loading()) return;
  archive.require(is_consistent(known_));
  const History::Cut cut = history().cut();
  const Heap take = known_.moves.largest_take();
  archive.require(history().is_whole() || (cut.early >= 2 * Verifier::kSpan + take &&
                                           cut.late >= std::max(cut.early, known_.last_rare() + take)));
}

/// Whether the guesses all held. A batch grows with the calm, so a failure wastes a small part of the work.
bool Run::speculate(Heap most) {
  const Heap longest = std::min(verifiers_.full_batch(), window_ / kEarlyShare);
  const Heap count =
      std::min({most, longest, std::max(kBlock, (size() - known_.last_rare()) / 4)}) / kBlock * kBlock;
  known_.history.make_room(budget_, count);
  std::unique_ptr<Guesser> guesser = std::move(guesser_);  // lost if the budget runs out under it
  if (!guesser) {
    std::optional<GuessPlan> plan = plan_guesses(known_, budget_.threads());
    if (!plan) {
      speculate_from_ = size() + size() / 4;
      return false;
    }
    guesser = std::make_unique<Guesser>(known_, std::move(*plan), budget_);
  }
  const Verifier::Verdict verdict = verifiers_.verify(known_, guesser->guess(count));
  known_.accept_common(verdict.right);
  depth_ = std::max(depth_, verdict.depth);
  if (verdict.right == count) guesser_ = std::move(guesser);
  return verdict.right == count;
}

void Run::compute_exactly(Heap count) {
  guesser_.reset();
  known_.history.make_room(budget_, count);
  const Heap first = size();
  const Heap splits = ExactMex::splits_worth(known_, first);
  const bool shared = budget_.threads() > 1 && splits >= kSplitsToShare;
  lanes_.resize(std::max<std::size_t>(lanes_.size(), shared ? count : 1));
  if (shared) {
    parallel_for(budget_, count, [&](std::size_t lane) {
      budget_.poll();
      lanes_[lane].prepare(known_, first + static_cast<Heap>(lane));
    });
  }
  for (Heap lane = 0; lane < count; ++lane) {
    ExactMex& mex = lanes_[shared ? lane : 0];
    budget_.tick(splits / 64);
    if (!shared) mex.prepare(known_, first + lane);
    const std::optional<unsigned> value = mex.finish(known_);
    if (!value) return widen_window();
    known_.append(*value, budget_);
    const bool is_rare = known_.last_rare() == first + lane;
    if (is_rare) calm_since_ = size();
    depth_ = is_rare ? 0 : std::max(depth_, mex.depth());
  }
}

/// The next heap may be rare, and only all of its splits can tell.
void Run::widen_window() {
  const Heap window = size() + size() / 4;
  const double bytes = static_cast<double>(window) * sizeof(Value);
  const std::string cause = fmt::format(
      "heap {} may be rare, and deciding that needs the values that the "
      "sliding window dropped",
      with_commas(size()));
  if (bytes > static_cast<double>(budget_.memory_left() + history().stored() * sizeof(Value)))
    throw LimitError(
        fmt::format("{}; all smaller heaps are exact; allow {} with --memory to compute them again", cause,
                    in_bytes(bytes)));
  budget_.notice(cause + ": computing them again");
  whole_until_ = window;
  start_over();
}

}  // namespace nimber::heap::split
