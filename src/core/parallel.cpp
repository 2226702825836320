#include "core/parallel.hpp"

#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

#include <algorithm>
#include <atomic>
#include <future>
#include <map>
#include <thread>
#include <vector>

namespace nimber {

namespace {

#ifdef NIMBER_THREAD_SANITIZER
/// For ThreadSanitizer, which cannot see how oneTBB's library orders its tasks.
void share_out(unsigned threads, std::size_t count, const std::function<void(std::size_t)>& task) {
  std::atomic<std::size_t> next = 0;
  const auto work = [&] {
    // Relaxed, so that taking a task orders nothing that the tasks do.
    for (std::size_t i = 0; (i = next.fetch_add(1, std::memory_order_relaxed)) < count;) task(i);
  };
  std::vector<std::future<void>> workers(std::min<std::size_t>(threads, count));
  for (std::future<void>& worker : workers) worker = std::async(std::launch::async, work);
  for (std::future<void>& worker : workers) worker.get();
}
#else
void share_out(unsigned threads, std::size_t count, const std::function<void(std::size_t)>& task) {
  // An arena is costly to make, and its workers stay warm between calls.
  thread_local std::map<unsigned, tbb::task_arena> arenas;
  tbb::task_arena& arena = arenas.try_emplace(threads, static_cast<int>(threads)).first->second;
  arena.execute([&] { tbb::parallel_for(std::size_t{0}, count, task, tbb::simple_partitioner()); });
}
#endif

/// Hands out the tasks of a round. The leader takes any that no helper does, so it waits only for one begun.
class Rounds {
 public:
  Rounds(std::size_t count, const std::function<void(std::size_t)>& task)
      : others_(static_cast<std::ptrdiff_t>(count) - 1), task_(task) {}

  void lead_one() {
    running_.store(others_, std::memory_order_relaxed);
    untaken_.store(others_, std::memory_order_release);
    task_(0);
    while (take_task()) continue;
    spin_until([&] { return running_.load(std::memory_order_acquire) == 0; });
  }

  void help() {
    while (!is_over_) spin_until([&] { return take_task() || is_over_; });
  }

  void end() { is_over_ = true; }

 private:
  bool take_task() {
    if (untaken_.load(std::memory_order_relaxed) <= 0) return false;
    const std::ptrdiff_t index = untaken_.fetch_sub(1, std::memory_order_acquire);
    if (index <= 0) return false;
    task_(static_cast<std::size_t>(index));
    running_.fetch_sub(1, std::memory_order_release);
    return true;
  }

  /// Yields now and then, in case the awaited thread has no core.
  static void spin_until(const auto& is_done) {
    constexpr unsigned kSpinsAYield = 1 << 10;
    for (unsigned spins = 1; !is_done(); ++spins) {
#ifdef __x86_64__
      __builtin_ia32_pause();
#endif
      if (spins % kSpinsAYield == 0) std::this_thread::yield();
    }
  }

  std::ptrdiff_t others_;
  const std::function<void(std::size_t)>& task_;
  std::atomic<std::ptrdiff_t> untaken_ = 0;
  std::atomic<std::ptrdiff_t> running_ = 0;
  std::atomic<bool> is_over_ = false;
};

}  // namespace

void parallel_for(const Budget& budget, std::size_t count, const std::function<void(std::size_t)>& task) {
  const unsigned threads = budget.threads();
  if (threads > 1 && count > 1) return share_out(threads, count, task);
  for (std::size_t i = 0; i < count; ++i) task(i);
}

void parallel_rounds(const Budget& budget, std::size_t count, const std::function<void(std::size_t)>& task,
                     const std::function<void(const std::function<void()>& round)>& lead) {
  alignas(64) Rounds rounds(count, task);
  std::atomic<bool> has_leader = false;
  parallel_for(budget, count, [&](std::size_t) {
    if (has_leader.exchange(true)) return rounds.help();
    try {
      lead([&] { rounds.lead_one(); });
    } catch (...) {
      rounds.end();
      throw;
    }
    rounds.end();
  });
}

}  // namespace nimber
