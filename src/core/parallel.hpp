/// Loops shared out among a budget's threads, by oneTBB.
#pragma once

#include <cstddef>
#include <functional>

#include "core/budget.hpp"

namespace nimber {

/// Calls `task(0)` to `task(count - 1)`, each once, on at most `budget.threads()` threads.
/// Tasks may run one after another, so none may wait for one that has not begun.
/// An exception of a task is thrown again here. A few microseconds of overhead; none with one thread.
void parallel_for(const Budget& budget, std::size_t count, const std::function<void(std::size_t)>& task);

/// For many short loops over one `task`. Calls `lead(round)` once, in which each `round()` does what
/// `parallel_for` would, with under a microsecond of overhead. The other threads spin meanwhile, so `lead`
/// should do little else. `task` must not throw.
void parallel_rounds(const Budget& budget, std::size_t count, const std::function<void(std::size_t)>& task,
                     const std::function<void(const std::function<void()>& round)>& lead);

}  // namespace nimber
