#include "search/graph/arc_batch.hpp"

#include <array>

#include "core/parallel.hpp"

namespace nimber::search {

Vertex ArcBatch::mention(std::string_view name) {
  PackedName packed = PackedName::of(name, number_limit_);
  if (packed.is_long()) {
    packed.place(long_texts_.size(), name.size());
    long_texts_ += name;
  }
  names_.push_back(packed);
  claim_growth();
  return static_cast<Vertex>(names_.size() - 1);
}

void ArcBatch::join(Vertex from, Vertex to) {
  arcs_.push_back({from, to});
  claim_growth();
}

/// A vector that doubles takes three times its size for a moment.
void ArcBatch::claim_growth() {
  const std::size_t bytes =
      sizeof(PackedName) * names_.size() + long_texts_.size() + sizeof(Arc) * arcs_.size();
  if (2 * bytes > claim_.bytes())
    budget_.resize(claim_, 3.0 * static_cast<double>(bytes), "the list of arcs");
}

void ArcBatch::move_into(GraphFile& graph) {
  graph.names.add_all(names_, long_texts_.data());
  Arc* added = graph.arcs.extend(arcs_.size());
  for (const Arc arc : arcs_) *added++ = {names_[arc.from].vertex, names_[arc.to].vertex};
  names_.clear();
  long_texts_.clear();
  arcs_.clear();
}

void read_in_batches(GraphFile& graph, Budget& budget, const std::function<bool(ArcBatch&)>& parse) {
  std::array batches{ArcBatch(graph.names, budget), ArcBatch(graph.names, budget)};
  std::size_t parsed = 0;
  for (bool has_more = parse(batches[0]); has_more; parsed ^= 1) {
    parallel_for(budget, 2, [&](std::size_t task) {
      if (task == 0) return batches[parsed].move_into(graph);
      has_more = parse(batches[parsed ^ 1]);
    });
    budget.report("arcs", graph.arcs.size());
    budget.poll();
  }
  batches[parsed].move_into(graph);
}

}  // namespace nimber::search
