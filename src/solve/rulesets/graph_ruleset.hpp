/// Tokens on a graph with named vertices: a move slides one token along an arc.
#pragma once

#include <optional>

#include "search/graph/graph_file.hpp"
#include "search/graph/loopy_values.hpp"
#include "solve/method.hpp"
#include "solve/ruleset.hpp"
#include "solve/rulesets/loopy_graph_method.hpp"

namespace nimber::solve {

class GraphRuleset final : public Ruleset, public TokenBoard {
 public:
  GraphRuleset(search::GraphFile file, Budget& budget);

  Component parse(std::string_view text) override { return at({search::parse_vertex(text)}); }
  std::string format(const Component& component) override;
  std::vector<std::string> argument_names() override { return {"vertex"}; }
  Component at(std::vector<Datum> arguments) override;
  bool for_each_move(const Component& component, const MoveVisitor& visitor) override;
  bool is_loopy() override { return !acyclic_values_; }
  std::unique_ptr<Method> make_method(Planner& planner) override;
  std::unique_ptr<SumMethod> make_loopy_method(Planner& planner) override;

  const search::Digraph& graph() const override { return graph_; }
  const search::VertexNames& names() const { return names_; }
  /// Throws `InputError` where the component is no vertex of the graph.
  search::Vertex vertex_of(const Component& component) const override;
  Move move_to(search::Vertex vertex, std::size_t term) const override;
  /// Requires a graph without a cycle.
  std::uint32_t acyclic_value(search::Vertex vertex) const { return (*acyclic_values_)[vertex]; }

 private:
  Budget& budget_;
  search::VertexNames names_;
  search::Digraph graph_;
  std::optional<Buffer<std::uint32_t>> acyclic_values_;
};

}  // namespace nimber::solve
