/// Evaluates a component after all that it leads to, on a stack of its own.
///
/// The stack holds components that wait. The one on top is opened: its moves are listed above it, then a
/// cursor into them and a word that ends the list. Each part that is not known yet is pushed in turn, and
/// then the list gives the value. So any acyclic game is done in O(components + terms of moves), in whatever
/// order it needs. Within a dense table native code works off the same stack, and keeps no lists.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>

#include "core/mex_set.hpp"
#include "search/memo/cell_store.hpp"
#include "search/memo/move_stack.hpp"

namespace nimber::search {

class DepthFirst {
 public:
  /// Hears of components that are about to be evaluated, and may store the cells of any.
  using Observer = std::function<void(Key)>;

  DepthFirst(const rules::Program& program, StateKeys& keys, CellStore& store, Accelerator& accelerator,
             Budget& budget);

  /// Returns the known cell of `root`. Throws an InputError that prints a cycle, if it meets one.
  /// Whatever is thrown, the values found so far stay in the store.
  Cell evaluate(Key root, const Observer& observer);

  /// The components that have been opened here or evaluated by native code.
  std::uint64_t work_done() const { return opened_ + accelerator_.cells_filled(); }

 private:
  void advance(const Observer& observer);
  void open(Key key);
  std::size_t next_unknown(std::size_t cursor, std::size_t end);
  std::size_t look_up(std::size_t begin);
  void push_farthest_last(Key key, std::size_t begin, std::size_t end, std::size_t count);
  void resume_list();
  void close(std::size_t begin, std::size_t end);
  /// Calls `visit` on the keys of the opened components, from the top down, until it returns false.
  void walk_path(const std::function<bool(Key)>& visit);
  void abandon();
  [[noreturn]] void report_cycle(Key key);

  const rules::Program& program_;
  StateKeys& keys_;
  CellStore& store_;
  Accelerator& accelerator_;
  Budget& budget_;
  MoveStack moves_;
  std::size_t sound_size_ = 0;  // Of the stack before the current step, which may leave a list unfinished.
  bool handed_over_ = false;    // Native code has declined the component on top.
  std::uint64_t opened_ = 0;
  std::uint64_t steps_ = 0;
  MexSet options_;
};

}  // namespace nimber::search
