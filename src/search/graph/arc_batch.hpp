/// A stretch of a graph's file that is parsed, and whose names are not yet looked up.
///
/// Looking up many names at once hides the waits for memory, and lets a second thread parse meanwhile.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "search/graph/graph_file.hpp"

namespace nimber::search {

/// Aligned so that two threads' batches share no cache line.
class alignas(64) ArcBatch {
 public:
  ArcBatch(const VertexNames& names, Budget& budget) : number_limit_(names.number_limit()), budget_(budget) {}

  /// Returns an index that stands for the name in this batch. Requires a name of under 16 MiB.
  Vertex mention(std::string_view name);
  void join(Vertex from, Vertex to);
  /// Equal for the indices of equal names, and for no others.
  std::pair<std::uint32_t, std::string_view> identity(Vertex index) const {
    return {names_[index].key, names_[index].text(long_texts_.data())};
  }

  bool is_full() const { return names_.size() >= kFullCount; }
  /// Leaves the batch empty.
  void move_into(GraphFile& graph);

 private:
  static constexpr std::size_t kFullCount = 1 << 14;

  void claim_growth();

  std::uint32_t number_limit_;
  Budget& budget_;
  std::vector<PackedName> names_;
  std::string long_texts_;
  std::vector<Arc> arcs_;
  Claim claim_;
};

/// Adds to `graph` what `parse` puts into one batch after another, until it returns false for the last.
/// `parse` may run on another thread, and must leave the graph's names and arcs alone.
void read_in_batches(GraphFile& graph, Budget& budget, const std::function<bool(ArcBatch&)>& parse);

}  // namespace nimber::search
