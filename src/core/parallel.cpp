#include "core/parallel.hpp"

#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

#include <algorithm>
#include <atomic>
#include <future>
#include <map>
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

}  // namespace

void parallel_for(const Budget& budget, std::size_t count, const std::function<void(std::size_t)>& task) {
  const unsigned threads = budget.threads();
  if (threads > 1 && count > 1) return share_out(threads, count, task);
  for (std::size_t i = 0; i < count; ++i) task(i);
}

}  // namespace nimber
