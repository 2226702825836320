/// Graph files, as edge lists and as DOT.
#include "fuzz/target.hpp"
#include "search/graph/graph_file.hpp"

namespace nimber::fuzz {
namespace {

void read_graph(std::string_view input) {
  write_file(scratch_folder() / "graph", input);
  Budget budget(tight_limits());
  const search::GraphFile graph = search::read_graph_file(scratch_folder() / "graph", budget);
  for (const search::Arc arc : graph.arcs.span())
    require(std::max(arc.from, arc.to) < graph.names.size(), "an arc joins vertices");
  const auto vertex_named = [&](const std::string& text) {
    return search::find_vertex(graph.names, search::parse_vertex(text));
  };
  for (search::Vertex vertex = 0; vertex < graph.names.size(); ++vertex)
    require_round_trip(search::format_vertex(search::vertex_datum(graph.names.name(vertex))), vertex_named,
                       vertex);
}

std::vector<std::string> graph_seeds() {
  return {"1 2\n2 3\n3 1\n007 4000000000\n",
          "# a comment\na -> b\nb\tc\nlone\n",
          "\xEF\xBB\xBFsource;target;weight\r\n\"New York\";Rome;2\r\n;;\r\nRome;Oslo;1\r\n",
          "from,to\na b,\"c,d\"\n",
          "strict digraph g { rankdir=LR; node [shape=box]; a -> {b c} -> \"d e\" [label=<x<b>y</b>>]; }",
          "/* one */ graph { // two\n subgraph s { a:p:n -- -1.5 } -- \"b\" + \"c\\\"\"\n# three\n}"};
}

}  // namespace

Target graphs_target() { return {"graphs", read_graph, graph_seeds}; }

}  // namespace nimber::fuzz
