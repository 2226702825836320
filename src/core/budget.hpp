/// The time, memory and threads that a game's questions may use, and their progress.
///
/// One budget lasts as long as its game. The clock restarts with each question; memory
/// stays claimed for as long as a table or memo is kept.
#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>

#include "nimber/types/options.hpp"

namespace nimber {

/// Memory set aside from a budget, returned on destruction. It may outlive the budget.
class Claim {
 public:
  Claim() = default;
  Claim(Claim&& other) noexcept;
  Claim& operator=(Claim&& other) noexcept;
  Claim(const Claim&) = delete;
  Claim& operator=(const Claim&) = delete;
  ~Claim();

  std::uint64_t bytes() const { return bytes_; }

 private:
  friend class Budget;
  std::shared_ptr<std::atomic<std::uint64_t>> claimed_;
  std::uint64_t bytes_ = 0;
};

class Budget {
 public:
  using Clock = std::chrono::steady_clock;
  static constexpr double kDefaultSeconds = 60;

  /// Until a `Question` is open there is no limit on time.
  explicit Budget(Options options = {});

  /// While one lives, the clock runs. Only the outermost of nested questions restarts it.
  class Question {
   public:
    /// `default_seconds` holds where the options give no time; none for no limit.
    explicit Question(Budget& budget, std::optional<double> default_seconds = kDefaultSeconds);
    Question(const Question&) = delete;
    Question& operator=(const Question&) = delete;
    ~Question();

   private:
    Budget& budget_;
  };

  /// While one lives, time runs out after `seconds` at the latest. To give up on one attempt and go on,
  /// catch `LimitError` outside the slice and then call `poll()`, which throws if the whole time is up.
  class Slice {
   public:
    Slice(Budget& budget, double seconds);
    Slice(const Slice&) = delete;
    Slice& operator=(const Slice&) = delete;
    ~Slice();

   private:
    Budget& budget_;
    Clock::time_point outer_deadline_;
  };

  /// A slice for work that has an alternative. Work that reports no total gets `seconds`. Other work gets
  /// `longest`, but ends as soon as its pace shows that this will not do.
  class Trial {
   public:
    Trial(Budget& budget, double seconds, double longest);
    Trial(const Trial&) = delete;
    Trial& operator=(const Trial&) = delete;
    ~Trial();

    bool is_lost(Clock::time_point now);

   private:
    Budget& budget_;
    Slice slice_;
    Trial* outer_;
    Clock::time_point start_;
    double seconds_;
    double longest_;
    /// Where the work stood when its present total was first seen: its pace is taken from there.
    struct {
      double spent = 0;
      double done = 0;
      double total = 0;
    } stage_;
  };

  /// Throws `LimitError` when time is up and `Interrupted` when asked to stop. Thread-safe; 6 to 25 ns.
  void poll();
  /// Whether `poll()` would throw. For workers that must wind down without throwing.
  bool is_spent();
  /// Counts `steps` of a few nanoseconds or more, and polls now and then. For one thread only; 1 ns.
  void tick(std::uint64_t steps = 1) {
    steps_ += steps;
    if (steps_ >= kStepsPerPoll) [[unlikely]] {
      steps_ = 0;
      poll();
    }
  }
  /// Records how far the work is, for the progress line and for the message of a limit. Does not poll.
  /// `unit` is a string literal in the plural. Thread-safe.
  void report(const char* unit, std::uint64_t done, std::uint64_t total = 0);
  /// Passes a remark to `Options::on_notice`.
  void notice(std::string_view remark) const;

  /// Call before allocating. Throws `LimitError`, naming `what` ("the table"), where it does not fit.
  /// Takes a double so that a product of sizes cannot wrap. Thread-safe.
  [[nodiscard]] Claim claim(double bytes, std::string_view what);
  /// Changes the size of a claim (an empty one too), or throws and leaves it as it was.
  void resize(Claim& claim, double bytes, std::string_view what);

  std::uint64_t memory_left() const;
  /// Infinite where there is no limit.
  double seconds_left() const;
  double seconds_spent() const;
  /// At least 1.
  unsigned threads() const;
  const Options& options() const { return options_; }

 private:
  static constexpr std::uint64_t kStepsPerPoll = 2048;

  Clock::time_point read_clock() const;
  void call_back(Clock::time_point now);
  std::string how_far() const;

  Options options_;
  std::uint64_t memory_;
  std::shared_ptr<std::atomic<std::uint64_t>> claimed_;
  int open_questions_ = 0;
  Clock::time_point start_;
  Clock::time_point deadline_ = Clock::time_point::max();
  Trial* trial_ = nullptr;
  std::atomic<bool> trial_is_lost_ = false;
  std::uint64_t steps_ = 0;
  std::atomic<bool> stopped_ = false;
  std::atomic<const char*> unit_ = nullptr;
  std::atomic<std::uint64_t> done_ = 0;
  std::atomic<std::uint64_t> total_ = 0;
  std::atomic<Clock::time_point> next_call_back_;
  std::mutex call_back_mutex_;
  Clock::time_point next_progress_;
};

}  // namespace nimber
