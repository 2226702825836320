#include "core/budget.hpp"

#include <sched.h>
#include <unistd.h>

#include <algorithm>
#include <ctime>
#include <limits>
#include <utility>

#include "core/format.hpp"
#include "nimber/types/errors.hpp"

namespace nimber {
namespace {

constexpr auto kCallBackInterval = std::chrono::milliseconds(10);
constexpr auto kProgressInterval = std::chrono::milliseconds(100);

std::uint64_t half_of_memory() {
  static const auto half = static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE) / 2);
  return half;
}

unsigned usable_cores() {
  static const unsigned cores = [] {
    cpu_set_t set;
    return sched_getaffinity(0, sizeof set, &set) == 0 ? static_cast<unsigned>(CPU_COUNT(&set)) : 1U;
  }();
  return cores;
}

Budget::Clock::time_point later(Budget::Clock::time_point from, double seconds) {
  constexpr double kCentury = 3e9;
  if (seconds >= kCentury) return Budget::Clock::time_point::max();
  return from + std::chrono::duration_cast<Budget::Clock::duration>(std::chrono::duration<double>(seconds));
}

double seconds_between(Budget::Clock::time_point from, Budget::Clock::time_point to) {
  return std::chrono::duration<double>(to - from).count();
}

}  // namespace

Claim::Claim(Claim&& other) noexcept
    : claimed_(std::move(other.claimed_)), bytes_(std::exchange(other.bytes_, 0)) {}

Claim& Claim::operator=(Claim&& other) noexcept {
  std::swap(claimed_, other.claimed_);
  std::swap(bytes_, other.bytes_);
  return *this;
}

Claim::~Claim() {
  if (claimed_) *claimed_ -= bytes_;
}

Budget::Budget(Options options)
    : options_(std::move(options)),
      memory_(options_.memory ? *options_.memory : half_of_memory()),
      claimed_(std::make_shared<std::atomic<std::uint64_t>>(0)),
      start_(read_clock()),
      next_call_back_(start_) {}

Budget::Question::Question(Budget& budget, std::optional<double> default_seconds) : budget_(budget) {
  if (budget.open_questions_++ > 0) return;
  const std::optional<double> seconds = budget.options_.seconds ? budget.options_.seconds : default_seconds;
  budget.start_ = budget.read_clock();
  budget.deadline_ = std::min(seconds ? later(budget.start_, *seconds) : Clock::time_point::max(),
                              budget.options_.deadline.value_or(Clock::time_point::max()));
  budget.next_progress_ = budget.start_ + 2 * kProgressInterval;
  budget.stopped_.store(false, std::memory_order_relaxed);
  budget.unit_.store(nullptr, std::memory_order_relaxed);
}

Budget::Question::~Question() {
  if (--budget_.open_questions_ == 0) budget_.deadline_ = Clock::time_point::max();
}

Budget::Slice::Slice(Budget& budget, double seconds) : budget_(budget), outer_deadline_(budget.deadline_) {
  budget.deadline_ = std::min(outer_deadline_, later(budget.read_clock(), seconds));
}

Budget::Slice::~Slice() { budget_.deadline_ = outer_deadline_; }

Budget::Trial::Trial(Budget& budget, double seconds, double longest)
    : budget_(budget),
      slice_(budget, longest),
      outer_(std::exchange(budget.trial_, this)),
      start_(budget.read_clock()),
      seconds_(seconds),
      longest_(longest) {
  budget.report(nullptr, 0);
}

Budget::Trial::~Trial() {
  budget_.trial_ = outer_;
  budget_.trial_is_lost_.store(false, std::memory_order_relaxed);
}

bool Budget::Trial::is_lost(Clock::time_point now) {
  constexpr double kSecondsToSettle = 0.3;
  const double spent = seconds_between(start_, now);
  const auto total = static_cast<double>(budget_.total_);
  const auto done = static_cast<double>(budget_.done_);
  if (total != stage_.total || done < stage_.done) stage_ = {spent, done, total};
  const double seconds = spent - stage_.spent;
  if (total == 0 || done == stage_.done || seconds < kSecondsToSettle) return spent > seconds_;
  return seconds * (total - done) > (longest_ - spent) * (done - stage_.done);
}

/// Where the user set no time, the system's last tick will do: it is a few milliseconds old at most, and is
/// read in a fifth of the time.
Budget::Clock::time_point Budget::read_clock() const {
  if (options_.seconds || options_.deadline) return Clock::now();
  timespec time{};
  clock_gettime(CLOCK_MONOTONIC_COARSE, &time);
  return Clock::time_point(std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec));
}

bool Budget::is_spent() {
  const Clock::time_point now = read_clock();
  if (now >= next_call_back_.load(std::memory_order_relaxed)) call_back(now);
  return stopped_ || trial_is_lost_ || now >= deadline_;
}

void Budget::poll() {
  if (!is_spent()) return;
  if (stopped_) throw Interrupted("interrupted" + how_far());
  // A deadline for all questions may end one that has only just begun.
  const bool ends_all = options_.seconds && deadline_ == options_.deadline;
  throw LimitError(fmt::format("out of time after {:.3g} s{}; allow more with --time",
                               ends_all ? *options_.seconds : seconds_spent(), how_far()));
}

void Budget::call_back(Clock::time_point now) {
  const std::unique_lock lock(call_back_mutex_, std::try_to_lock);
  if (!lock) return;
  next_call_back_ = now + kCallBackInterval;
  if (options_.should_stop && options_.should_stop()) stopped_ = true;
  if (trial_ != nullptr && trial_->is_lost(now)) trial_is_lost_ = true;
  const char* unit = unit_;
  if (!options_.on_progress || unit == nullptr || now < next_progress_) return;
  next_progress_ = now + kProgressInterval;
  options_.on_progress({unit, done_, total_, seconds_between(start_, now)});
}

void Budget::report(const char* unit, std::uint64_t done, std::uint64_t total) {
  done_.store(done, std::memory_order_relaxed);
  total_.store(total, std::memory_order_relaxed);
  unit_.store(unit, std::memory_order_release);
}

void Budget::notice(std::string_view remark) const {
  if (options_.on_notice) options_.on_notice(remark);
}

std::string Budget::how_far() const {
  const char* unit = unit_;
  if (unit == nullptr || done_ == 0 || done_ == total_) return "";
  if (total_ == 0) return fmt::format(", with {} {} done", with_commas(done_.load()), unit);
  return fmt::format(", with {} of {} {} done", with_commas(done_.load()), with_commas(total_.load()), unit);
}

Claim Budget::claim(double bytes, std::string_view what) {
  Claim made;
  resize(made, bytes, what);
  return made;
}

void Budget::resize(Claim& claim, double bytes, std::string_view what) {
  std::uint64_t claimed = *claimed_;
  do {
    const std::uint64_t free = memory_ - (claimed - claim.bytes_);
    if (bytes > static_cast<double>(free)) {
      const std::string needed = in_bytes(bytes);
      const std::string left = in_bytes(static_cast<double>(free));
      throw LimitError(fmt::format(
          "out of memory{}: {} needs {}{}, and {} is left of {}; allow more with --memory", how_far(), what,
          needed == left ? "over " : "", needed, left, in_bytes(static_cast<double>(memory_))));
    }
  } while (
      !claimed_->compare_exchange_weak(claimed, claimed - claim.bytes_ + static_cast<std::uint64_t>(bytes)));
  claim.claimed_ = claimed_;
  claim.bytes_ = static_cast<std::uint64_t>(bytes);
}

std::uint64_t Budget::memory_left() const { return memory_ - *claimed_; }

double Budget::seconds_left() const {
  if (deadline_ == Clock::time_point::max()) return std::numeric_limits<double>::infinity();
  return std::max(0.0, seconds_between(read_clock(), deadline_));
}

double Budget::seconds_spent() const { return seconds_between(start_, read_clock()); }

unsigned Budget::threads() const {
  return options_.threads == 0 ? usable_cores() : std::min(options_.threads, usable_cores());
}

}  // namespace nimber
