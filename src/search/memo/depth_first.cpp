#include "search/memo/depth_first.hpp"

#include <algorithm>
#include <deque>
#include <utility>

#include "core/format.hpp"
#include "nimber/types/errors.hpp"

namespace nimber::search {
namespace {

using rules::kHoldsCell;
using rules::kKnownBit;
using rules::kWordFlagBits;

constexpr std::size_t kLongList = 64;
constexpr std::size_t kMostSorted = 1 << 20;
constexpr std::size_t kWordsPerTick = 1 << 16;
constexpr std::uint64_t kStepsPerReport = 1 << 10;
/// What a component in a dense table, and each term of its moves, take longer here than in native code.
constexpr double kSecondsPerComponent = 50e-9;
constexpr double kSecondsPerTerm = 5e-9;
/// Native code may have run for long without a poll.
constexpr std::uint64_t kStepsPerSettling = 64;

bool is_known(Cell cell) { return (cell & kKnownBit) != 0; }

Word without_flags(Word word) { return word >> kWordFlagBits << kWordFlagBits; }

Word with_cell(Word word, Cell cell) {
  return Word{cell} << kWordFlagBits | kHoldsCell | (word & (rules::kEndsMove | rules::kOddCopies));
}

/// Puts cells in place of the keys that are known, and counts the others.
std::size_t replace_known_keys(const CellStore& store, Word* __restrict words, std::size_t count) {
  constexpr std::size_t kAhead = 32;
  // Native code has prefetched them all, but a long list has pushed its early lines out again.
  const std::size_t fetched = store.outgrows_cache() ? count : 0;
  std::size_t unknown = count;
  for (std::size_t i = 0; i < count; ++i) {
    if (i + kAhead < fetched) store.prefetch(words[i + kAhead] >> kWordFlagBits);
    const Cell cell = store.find(words[i] >> kWordFlagBits);
    // A branch here would be a coin toss.
    const Word known = cell / kKnownBit;
    words[i] ^= (words[i] ^ with_cell(words[i], cell)) & -known;
    unknown -= known;
  }
  return unknown;
}

}  // namespace

DepthFirst::DepthFirst(const rules::Program& program, StateKeys& keys, CellStore& store,
                       Accelerator& accelerator, Budget& budget)
    : program_(program),
      keys_(keys),
      store_(store),
      accelerator_(accelerator),
      budget_(budget),
      moves_(program, keys, accelerator, budget) {}

Cell DepthFirst::evaluate(Key root, const Observer& observer) {
  try {
    moves_.push(root << kWordFlagBits);
    for (sound_size_ = 1; sound_size_ > 0; sound_size_ = moves_.size()) advance(observer);
  } catch (...) {
    abandon();
    throw;
  }
  moves_.release();
  return store_.find(root);
}

void DepthFirst::advance(const Observer& observer) {
  budget_.tick();
  if (++steps_ % kStepsPerReport == 0) budget_.report("positions", work_done());
  const Word top = moves_[moves_.size() - 1];
  if ((top & rules::kEndsList) != 0) return resume_list();
  const Key key = top >> kWordFlagBits;
  const Cell cell = store_.find(key);
  if (is_known(cell)) return moves_.cut(moves_.size() - 1);
  if ((top & rules::kOpened) == 0) {
    if (cell == rules::kOpenCell) report_cycle(key);
    observer(key);
  }
  if (std::exchange(handed_over_, false) || !store_.is_in_table(key) ||
      !accelerator_.can_settle(keys_.kind_of(key)))
    return open(key);
  budget_.tick(kStepsPerSettling);
  handed_over_ = !moves_.settle(keys_.kind_of(key));
}

/// Lists the moves of the component on top, and closes it at once if all their parts are known.
void DepthFirst::open(Key key) {
  ++opened_;
  const std::size_t begin = moves_.size();
  if (!moves_.push_moves(key)) return store_.set(key, kKnownBit | rules::kWinsBit);
  budget_.tick(16);
  if (accelerator_.is_used() && store_.is_in_table(key))
    accelerator_.note_slow_work(kSecondsPerComponent +
                                kSecondsPerTerm * static_cast<double>(moves_.size() - begin));
  const std::size_t end = moves_.size();
  // A short list is left at its first unknown part, so that the memo's other lines arrive meanwhile.
  const std::size_t unknown = end - begin < kLongList ? 0 : look_up(begin);
  const std::size_t cursor = next_unknown(begin, end);
  if (cursor == end) return close(begin, end);
  store_.set(key, rules::kOpenCell);
  moves_[begin - 1] |= rules::kOpened;
  moves_.push(cursor);
  moves_.push(Word{begin} << kWordFlagBits | rules::kEndsList);
  if (unknown >= rules::kMostPushed && keys_.is_packed(key))
    return push_farthest_last(key, begin, end, unknown);
  moves_.push(without_flags(moves_[cursor]));
}

/// Puts cells in place of keys from `cursor` on, and returns the place of the first that is unknown, or
/// `end`.
std::size_t DepthFirst::next_unknown(std::size_t cursor, std::size_t end) {
  for (Word* const words = &moves_[0]; cursor < end; ++cursor) {
    if ((words[cursor] & kHoldsCell) != 0) continue;
    const Cell cell = store_.find(words[cursor] >> kWordFlagBits);
    if (!is_known(cell)) break;
    words[cursor] = with_cell(words[cursor], cell);
  }
  return cursor;
}

std::size_t DepthFirst::look_up(std::size_t begin) {
  std::size_t unknown = 0;
  for (; begin < moves_.size(); begin += kWordsPerTick) {
    const std::size_t count = std::min(kWordsPerTick, moves_.size() - begin);
    budget_.tick(count);
    unknown += replace_known_keys(store_, &moves_[begin], count);
  }
  return unknown;
}

/// Pushes the `count` unknown parts of a list of moves, or a sample of very many. The one farthest from the
/// component tends to be nearest to the end of play, and taking it first keeps the stack shallow.
void DepthFirst::push_farthest_last(Key key, std::size_t begin, std::size_t end, std::size_t count) {
  const std::size_t first = moves_.size();
  for (std::size_t i = begin; i < end; i += 1 + count / kMostSorted)
    if ((moves_[i] & kHoldsCell) == 0) moves_.push(without_flags(moves_[i]));
  // At equal arguments a later kind comes first, since it tends to serve the earlier ones.
  const Key kind_mask = (Key{1} << keys_.layout().kind_bits) - 1;
  std::ranges::sort(moves_.from(first), {}, [key, kind_mask](Word word) {
    const Key part = (word >> kWordFlagBits) ^ kind_mask;
    return part < key ? key - part : part - key;
  });
}

/// Pushes the next unknown part of the list of moves on top, or else closes its component.
void DepthFirst::resume_list() {
  constexpr std::size_t kWordsAhead = 32;
  const std::size_t end = moves_.size() - 2;
  const std::size_t begin = moves_[end + 1] >> kWordFlagBits;
  const std::size_t cursor = next_unknown(moves_[end], end);
  budget_.tick(cursor - std::exchange(moves_[end], cursor));
  if (cursor < end) return moves_.push(without_flags(moves_[cursor]));
  // On the way back from a long line of play, the memo's lines have left the cache.
  if (begin > kWordsAhead) store_.prefetch(moves_[begin - 1 - kWordsAhead] >> kWordFlagBits);
  close(begin, end);
}

/// Stores the mex of the moves from `begin` to `end`, all of which hold cells, and pops their component.
void DepthFirst::close(std::size_t begin, std::size_t end) {
  Cell sum = 0;
  Cell flags = 0;
  for (const Word word : moves_.from(begin).first(end - begin)) {
    const auto cell = static_cast<Cell>(word >> kWordFlagBits);
    flags |= cell;
    sum ^= (word & rules::kOddCopies) != 0 ? cell : 0;
    if ((word & rules::kEndsMove) == 0) continue;
    if ((flags & rules::kWinsBit) == 0) options_.add(sum & rules::kValueMask);
    sum = flags = 0;
  }
  const std::size_t value = begin == end ? store_.end_value() : options_.take();
  if (value > rules::kValueMask / 2) throw LimitError("a search cannot hold values above 2^29");
  store_.value_bits |= static_cast<Cell>(value);
  store_.set(moves_[begin - 1] >> kWordFlagBits, kKnownBit | static_cast<Cell>(value));
  moves_.cut(begin - 1);
}

void DepthFirst::walk_path(const std::function<bool(Key)>& visit) {
  for (std::size_t size = sound_size_; size > 0;) {
    const Word word = moves_[--size];
    if ((word & rules::kEndsList) != 0)
      size = word >> kWordFlagBits;
    else if ((word & rules::kOpened) != 0 && !visit(word >> kWordFlagBits))
      return;
  }
}

void DepthFirst::abandon() {
  walk_path([&](Key key) {
    if (store_.find(key) == rules::kOpenCell) store_.set(key, rules::kUnknownCell);
    return true;
  });
  sound_size_ = 0;
  handed_over_ = false;
  moves_.release();
  options_.clear();
}

void DepthFirst::report_cycle(Key key) {
  constexpr std::size_t kShownAtEachEnd = 6;
  // The cycle is walked backwards, and only its two ends are kept.
  std::deque<Key> shown{key};
  std::size_t length = 0;
  walk_path([&](Key earlier) {
    ++length;
    shown.push_front(earlier);
    if (shown.size() > 2 * kShownAtEachEnd) shown.erase(shown.begin() + kShownAtEachEnd);
    return earlier != key;
  });
  std::string cycle;
  Component component;
  for (std::size_t i = 0; i < shown.size(); ++i) {
    if (i == kShownAtEachEnd && length >= shown.size()) cycle += " -> ...";
    keys_.assign(shown[i], component);
    cycle += (cycle.empty() ? "" : " -> ") + rules::with_kind(program_, component);
  }
  throw InputError(
      fmt::format("{}: the rules allow a cycle of {}\n  {}\n  make every move bring the end nearer, "
                  "or add the line `loopy` to allow draws",
                  program_.place.source->name, counted(length, "move"), cycle));
}

}  // namespace nimber::search
