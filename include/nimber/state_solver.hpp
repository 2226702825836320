/// Grundy values of a game on your own type of state, with its moves given by a lambda.
///
///     nimber::StateSolver<int> grundy([](int heap, auto& moves) {
///       for (int part = 1; 2 * part < heap; ++part) moves.to_sum({part, heap - part});
///     });
///     const std::uint32_t value = grundy.value(1000);
///
/// Each state that play can reach is evaluated once and remembered. The search keeps its own stack,
/// so play may be of any length. Time is about linear in the moves, and memory in the states.
#pragma once

#include <algorithm>
#include <bit>
#include <cmath>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <functional>
#include <initializer_list>
#include <optional>
#include <ranges>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "nimber/boards/allowance.hpp"
#include "nimber/states/memo.hpp"
#include "nimber/types/errors.hpp"

namespace nimber {

/// Play can return to a state, so it has no Grundy value.
template <class State>
class CycleError : public InputError {
 public:
  explicit CycleError(std::vector<State> cycle)
      : InputError("the moves form a cycle of length " + std::to_string(cycle.size()) +
                   ", so play need not end; CycleError::cycle() lists its states"),
        cycle_(std::move(cycle)) {}

  /// A move from each state leaves the next, and one from the last leaves the first.
  const std::vector<State>& cycle() const { return cycle_; }

 private:
  std::vector<State> cycle_;
};

/// Takes the moves from one state. Each is looked up at once, so a state that is known is never copied.
template <class State>
class StateMoves {
 public:
  void to(const State& state) {
    const std::uint64_t value = look_up(state);
    end_move(value, value);
  }
  /// A move that leaves independent states, or none.
  void to_sum(std::initializer_list<State> sum) {
    if (sum.size() != 2) return to_sum<std::initializer_list<State>&>(sum);
    const std::uint64_t first = look_up(sum.begin()[0]);
    const std::uint64_t second = look_up(sum.begin()[1]);
    end_move(first ^ second, first | second);
  }
  template <std::ranges::range Sum>
  void to_sum(Sum&& sum) {
    std::uint64_t total = 0;
    std::uint64_t bits = 0;
    for (const auto& state : sum) {
      const std::uint64_t value = look_up(state);
      total ^= value;
      bits |= value;
    }
    end_move(total, bits);
  }

 private:
  template <class, class>
  friend class StateSolver;

  using Entry = std::pair<const State, std::uint32_t>;
  static constexpr std::uint32_t kUnknown = ~std::uint32_t{0};
  static constexpr std::uint32_t kOnPath = kUnknown - 1;
  /// Stands for a value that is still to come.
  static constexpr std::uint64_t kPending = std::uint64_t{1} << 32;

  /// A state that a move leaves, whose value is missing from `options_[option]`.
  struct Part {
    Entry* entry;
    std::size_t option;
  };

  explicit StateMoves(std::function<Entry&(const State&)> entry_of) : entry_of_(std::move(entry_of)) {}

  std::uint64_t look_up(const State& state) {
    if constexpr (std::integral<State>) {
      const auto index = static_cast<std::size_t>(state);
      if (index < small_values_.size() && small_values_[index] != kUnknown) [[likely]]
        return small_values_[index];
      return look_up_entry(State{state});  // A copy, so that the caller's may stay in a register.
    } else {
      return look_up_entry(state);
    }
  }
  [[gnu::noinline]] std::uint64_t look_up_entry(const State& state) {
    Entry& entry = entry_of_(state);
    if (entry.second < kOnPath && !keeps_every_part_) return entry.second;
    parts_.push_back({&entry, options_.size()});
    return kPending;
  }
  /// `bits` is the or of the values whose xor is `total`. A known value is kept once for each listing.
  void end_move(std::uint64_t total, std::uint64_t bits) {
    ++count_;
    if (bits < last_listing_.size() && last_listing_[total] == listing_) [[likely]]
      return;
    keep_option(total, bits);
  }
  [[gnu::noinline]] void keep_option(std::uint64_t total, std::uint64_t bits) {
    if (bits < last_listing_.size()) last_listing_[total] = listing_;
    options_.push_back(static_cast<std::uint32_t>(total));
  }

  std::function<Entry&(const State&)> entry_of_;
  bool keeps_every_part_ = false;
  std::vector<std::uint32_t> small_values_;  // Of integer states, by the state.
  std::vector<std::uint32_t> options_;       // For each move, the xor of the values of its known states.
  std::vector<Part> parts_;
  std::vector<std::uint64_t> last_listing_;  // For each value, the last to reach it. A power of two long.
  std::uint64_t listing_ = 0;
  std::size_t count_ = 0;  // Of the moves in this listing.
};

/// States are hashed where `Hash` can do so, and so are pairs, tuples, arrays and vectors of such states.
/// Others are ordered by `<`. A question may throw `CycleError<State>`, `LimitError`, `Interrupted` or
/// whatever the lambda throws, and the solver stays usable. It serves one thread at a time.
template <class State, class Hash = std::hash<State>>
class StateSolver {
 public:
  /// It may be called more than once for a state, and must not call the solver.
  using ListMoves = std::function<void(const State&, StateMoves<State>&)>;

  struct WinningMove {
    /// The index of the state that the move is made in.
    std::size_t component = 0;
    std::vector<State> to;
  };

  /// Throws `InputError` where the options ask for misère play.
  explicit StateSolver(ListMoves list_moves, Options options = {})
      : list_moves_(std::move(list_moves)), allowance_(std::move(options)) {}

  std::uint32_t value(const State& state) {
    Entry& entry = entry_of(state);
    if (entry.second == kUnknown) allowance_.run([&] { evaluate(entry); });
    return entry.second;
  }

  /// The player to move loses where it is 0.
  std::uint32_t value_of_sum(const std::vector<State>& sum) {
    std::uint32_t total = 0;
    allowance_.run([&] {
      for (const State& state : sum) total ^= value(state);
    });
    return total;
  }

  /// Nothing where the player to move loses.
  std::optional<WinningMove> winning_move(const std::vector<State>& sum) {
    const std::uint32_t total = value_of_sum(sum);
    for (std::size_t i = 0; i < sum.size(); ++i) {
      const std::uint32_t target = total ^ value(sum[i]);
      if (target >= value(sum[i])) continue;
      Moves moves(lookup());
      moves.keeps_every_part_ = true;
      list_moves_(sum[i], moves);
      auto part = moves.parts_.begin();
      for (std::size_t option = 0; option < moves.options_.size(); ++option) {
        std::vector<State> to;
        for (; part != moves.parts_.end() && part->option == option; ++part) to.push_back(part->entry->first);
        if (value_of_sum(to) == target) return WinningMove{i, std::move(to)};
      }
    }
    return std::nullopt;
  }

 private:
  using Moves = StateMoves<State>;
  using Entry = typename Moves::Entry;
  static constexpr std::uint32_t kUnknown = Moves::kUnknown;
  static constexpr std::uint32_t kOnPath = Moves::kOnPath;

  /// A state on the path. Its options and their unknown parts lie in `moves_`, from `first_option` and
  /// `first_part` on. Where they are many, only `room` parts are kept and the moves are listed
  /// again afterwards: else a deep path with many moves would take quadratic memory.
  struct Frame {
    Entry* entry;
    std::size_t first_option;
    std::size_t first_part;
    std::size_t next_part = first_part;
    std::size_t room = 16;
    bool holds_every_move = false;
  };

  std::function<Entry&(const State&)> lookup() {
    return [this](const State& state) -> Entry& { return entry_of(state); };
  }

  Entry& entry_of(const State& state) {
    const auto [place, is_new] = memo_.try_emplace(state, kUnknown);
    if (is_new) {
      memo_bytes_ += sizeof(Entry) + 56;
      if constexpr (std::ranges::sized_range<const State>) {
        memo_bytes_ += std::ranges::size(state) * sizeof(std::ranges::range_value_t<const State>);
      }
    }
    return *place;
  }

  void evaluate(Entry& root) {
    // The solver may have been moved since the last question.
    moves_.entry_of_ = lookup();
    try {
      descend_to(root);
      while (!path_.empty()) step(path_.back());
    } catch (...) {
      for (const Frame& frame : path_) frame.entry->second = kUnknown;
      path_.clear();
      moves_.options_.clear();
      moves_.parts_.clear();
      throw;
    }
  }

  void descend_to(Entry& entry) {
    path_.push_back({&entry, moves_.options_.size(), moves_.parts_.size()});
    entry.second = kOnPath;
  }

  void step(Frame& frame) {
    for (; frame.next_part < moves_.parts_.size(); ++frame.next_part) {
      const auto [entry, option] = moves_.parts_[frame.next_part];
      if (entry->second == kOnPath) throw CycleError<State>(cycle_from(entry));
      if (entry->second == kUnknown) return descend_to(*entry);
      if (frame.holds_every_move) moves_.options_[option] ^= entry->second;
    }
    moves_.parts_.resize(frame.first_part);
    if (!frame.holds_every_move) return list(frame);
    store(*frame.entry, mex(frame.first_option));
    moves_.options_.resize(frame.first_option);
    path_.pop_back();
  }

  void list(Frame& frame) {
    ++moves_.listing_;
    moves_.count_ = 0;
    list_moves_(frame.entry->first, moves_);
    const std::size_t options = moves_.options_.size() - frame.first_option;
    const std::size_t parts = moves_.parts_.size() - frame.first_part;
    account_for(moves_.count_ + parts);
    frame.next_part = frame.first_part;
    frame.holds_every_move = parts == 0 || options + parts <= 4 * frame.room;
    if (frame.holds_every_move) return;
    moves_.options_.resize(frame.first_option);
    const std::size_t kept = std::min(parts, frame.room);
    if constexpr (std::integral<State>) put_farthest_first(frame, kept);
    moves_.parts_.resize(frame.first_part + kept);
    frame.room *= 4;
  }

  /// The number farthest from a state tends to be nearest to the end of play, where no move is unknown.
  void put_farthest_first(const Frame& frame, std::size_t count) {
    const std::span parts = std::span(moves_.parts_).subspan(frame.first_part);
    const auto distance = [from = static_cast<double>(frame.entry->first)](const typename Moves::Part& part) {
      return std::abs(static_cast<double>(part.entry->first) - from);
    };
    std::ranges::partial_sort(parts, parts.begin() + static_cast<std::ptrdiff_t>(count), std::greater(),
                              distance);
  }

  std::uint32_t mex(std::size_t first) {
    const std::span<const std::uint32_t> options = std::span(moves_.options_).subspan(first);
    is_reached_.assign(options.size() + 2, 0);
    std::uint8_t* const reached = is_reached_.data();
    for (const std::uint32_t option : options) reached[std::min<std::size_t>(option, options.size() + 1)] = 1;
    return static_cast<std::uint32_t>(std::ranges::find(is_reached_, 0) - is_reached_.begin());
  }

  void store(Entry& entry, std::uint32_t value) {
    if constexpr (std::integral<State>) {
      // The array stays within a few cells for each state.
      std::vector<std::uint32_t>& values = moves_.small_values_;
      const auto index = static_cast<std::size_t>(entry.first);
      if (index >= values.size() && index < 4 * memo_.size() + 65536) values.resize(index + 1, kUnknown);
      if (index < values.size()) values[index] = value;
    }
    if (value >= moves_.last_listing_.size())
      moves_.last_listing_.resize(std::bit_ceil(std::size_t{value} + 1));
    entry.second = value;
  }

  std::vector<State> cycle_from(const Entry* entry) const {
    std::vector<State> cycle;
    for (auto frame = std::ranges::find(path_, entry, &Frame::entry); frame != path_.end(); ++frame) {
      cycle.push_back(frame->entry->first);
    }
    return cycle;
  }

  void account_for(std::size_t work) {
    constexpr std::size_t kWorkPerCheck = 256;
    work_ += work + 1;
    if (work_ < kWorkPerCheck) return;
    work_ = 0;
    const std::size_t words =
        moves_.options_.capacity() + moves_.small_values_.capacity() + 2 * moves_.last_listing_.capacity();
    allowance_.check(memo_.size(), memo_bytes_ + path_.size() * sizeof(Frame) +
                                       words * sizeof(std::uint32_t) +
                                       moves_.parts_.capacity() * sizeof(typename Moves::Part));
  }

  ListMoves list_moves_;
  detail::Allowance allowance_;
  detail::StateMemo<State, Hash> memo_;
  std::uint64_t memo_bytes_ = 0;
  std::size_t work_ = 0;
  std::deque<Frame> path_;
  Moves moves_{nullptr};
  std::vector<std::uint8_t> is_reached_;
};

}  // namespace nimber
