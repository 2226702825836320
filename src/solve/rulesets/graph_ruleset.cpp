#include "solve/rulesets/graph_ruleset.hpp"

#include <utility>

#include "nimber/types/errors.hpp"
#include "search/graph/acyclic_values.hpp"
#include "solve/planner.hpp"
#include "solve/rulesets/factories.hpp"

namespace nimber::solve {
namespace {

class AcyclicGraphMethod final : public Method {
 public:
  explicit AcyclicGraphMethod(const GraphRuleset& tokens) : tokens_(tokens) {}

  std::string explain() override {
    return "The graph has no cycle, so one pass in topological order gives every value.";
  }

  std::optional<Evaluation> evaluate(const Component& component, Need /*need*/) override {
    return Evaluation{.value = tokens_.acyclic_value(tokens_.vertex_of(component)),
                      .reason = "the mex of each vertex, in topological order"};
  }

 private:
  const GraphRuleset& tokens_;
};

/// Takes the arcs and the index of the names, so that their memory is free before the values need any.
search::Digraph take_digraph(search::GraphFile& file, search::VertexNames& names, Budget& budget) {
  names.drop_index();
  search::ArcList arcs = std::move(file.arcs);
  for (std::size_t i = 0, count = file.undirected ? arcs.size() : 0; i < count; ++i)
    arcs.push_back({arcs[i].to, arcs[i].from});
  return {names.size(), arcs.span(), budget};
}

}  // namespace

GraphRuleset::GraphRuleset(search::GraphFile file, Budget& budget)
    : budget_(budget),
      names_(std::move(file.names)),
      graph_(take_digraph(file, names_, budget)),
      acyclic_values_(search::acyclic_values(graph_, budget)) {
  names_.restore_index();
}

std::string GraphRuleset::format(const Component& component) {
  return search::format_vertex(component.arguments.at(0));
}

Component GraphRuleset::at(std::vector<Datum> arguments) {
  return move_to(vertex_of({0, std::move(arguments)}), 0).to[0].component;
}

search::Vertex GraphRuleset::vertex_of(const Component& component) const {
  if (component.arguments.size() != 1) throw InputError("a token stands on one vertex; give its name alone");
  return search::find_vertex(names_, component.arguments[0]);
}

Move GraphRuleset::move_to(search::Vertex vertex, std::size_t term) const {
  return {term, {Term{Component{0, {search::vertex_datum(names_.name(vertex))}}}}};
}

bool GraphRuleset::for_each_move(const Component& component, const MoveVisitor& visitor) {
  for (const search::Vertex next : graph_.successors(vertex_of(component))) {
    budget_.tick();
    if (!visitor(move_to(next, 0))) return false;
  }
  return true;
}

std::unique_ptr<Method> GraphRuleset::make_method(Planner& /*planner*/) {
  return std::make_unique<AcyclicGraphMethod>(*this);
}

std::unique_ptr<SumMethod> GraphRuleset::make_loopy_method(Planner& planner) {
  return make_loopy_graph_method(*this, planner.is_misere(), budget_);
}

std::unique_ptr<Ruleset> make_graph_ruleset(const std::string& path, Budget& budget) {
  return std::make_unique<GraphRuleset>(search::read_graph_file(path, budget), budget);
}

}  // namespace nimber::solve
