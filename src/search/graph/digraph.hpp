/// Directed graphs on the vertices 0..n-1, in flat arrays.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "core/growing_buffer.hpp"

namespace nimber::search {

using Vertex = std::uint32_t;
/// The most vertices, and the most arcs, of a graph.
inline constexpr std::size_t kMaxGraphSize = 2'000'000'000;

struct Arc {
  Vertex from = 0;
  Vertex to = 0;
};

/// Arcs in the order of their arrival, at 8 bytes each.
using ArcList = GrowingBuffer<Arc>;

/// The successors of every vertex, one list after another: 4 bytes an arc and 4 a vertex.
class Digraph {
 public:
  /// Requires that every end is below `vertex_count`. Keeps the order of each vertex's arcs. O(n + m).
  Digraph(std::size_t vertex_count, std::span<const Arc> arcs, Budget& budget);

  std::size_t vertex_count() const { return starts_.size() - 1; }
  std::size_t arc_count() const { return starts_[vertex_count()]; }
  std::span<const Vertex> successors(Vertex vertex) const {
    return {targets_.data() + starts_[vertex], targets_.data() + starts_[vertex + 1]};
  }
  /// The end of every arc.
  std::span<const Vertex> targets() const { return targets_.span(); }
  /// The graph with every arc turned round. O(n + m).
  Digraph reversed(Budget& budget) const;

  /// For a loop that visits `entries[next]` for the successors of `queue[index]`, index after index: asks the
  /// memory, in three stages, for those that come soon. `step` is -1 for a loop that runs backwards.
  /// Inlined by force, since g++ may drop calls to a function that only prefetches.
  template <class Entry>
  [[gnu::always_inline]] void prefetch(std::span<const Vertex> queue, std::size_t index, const Entry* entries,
                                       std::ptrdiff_t step = 1) const {
    if (const std::size_t far = index + 24 * step; far < queue.size())
      __builtin_prefetch(&starts_[queue[far]]);
    if (const std::size_t near = index + 12 * step; near < queue.size()) {
      __builtin_prefetch(targets_.data() + starts_[queue[near]]);
      __builtin_prefetch(targets_.data() + starts_[queue[near] + 1]);
    }
    if (const std::size_t nearest = index + 3 * step; nearest < queue.size()) {
      for (const Vertex next : successors(queue[nearest])) __builtin_prefetch(entries + next);
    }
  }

 private:
  Digraph() = default;
  template <class ForEachArc>
  void fill(std::size_t vertex_count, std::size_t arc_count, const ForEachArc& for_each_arc, Budget& budget);

  Buffer<std::uint32_t> starts_;
  Buffer<Vertex> targets_;
};

}  // namespace nimber::search
