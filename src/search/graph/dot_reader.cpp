/// Graphviz's DOT language: chains of edges, subgraphs as their ends, and `strict`.
///
/// Attributes and ports say how to draw, and are passed over.
#include <algorithm>
#include <utility>
#include <vector>

#include "core/format.hpp"
#include "core/text.hpp"
#include "search/graph/arc_batch.hpp"
#include "search/graph/dot_lexer.hpp"

namespace nimber::search {
namespace {

class DotReader {
 public:
  DotReader(BlockReader& input, GraphFile& graph, Budget& budget)
      : lexer_(input, budget), graph_(graph), budget_(budget) {}

  void read() {
    const bool strict = accept_keyword("strict");
    graph_.undirected = accept_keyword("graph");
    if (!graph_.undirected && !accept_keyword("digraph")) refuse_token("'digraph' or 'graph'");
    if (lexer_.is_name()) read_name();
    expect('{');
    read_in_batches(graph_, budget_, [this](ArcBatch& batch) { return parse(batch); });
    accept(';');
    if (lexer_.token() != DotLexer::Token::kEnd) refuse_token("the end of the file, which holds one graph");
    if (strict) drop_repeats();
  }

 private:
  static constexpr int kMaxNesting = 64;

  /// Returns whether the graph has more statements.
  bool parse(ArcBatch& batch) {
    batch_ = &batch;
    while (!batch.is_full()) {
      if (accept('}')) return false;
      read_statement(0);
      mentioned_.clear();
    }
    return true;
  }

  void read_statement(int depth) {
    if (accept(';')) return;
    if (!accept_keyword("graph") && !accept_keyword("node") && !accept_keyword("edge")) read_chain(depth);
    while (accept('[')) {
      while (!accept(']')) {
        if (!accept(',') && !accept(';') && !accept('=')) read_name("an attribute or ']'");
      }
    }
  }

  /// Each end of an edge is the stretch of `mentioned_` that reading it adds.
  void read_chain(int depth) {
    std::size_t tails = mentioned_.size();
    read_end(depth);
    while (lexer_.token() == DotLexer::Token::kEdge) {
      if ((lexer_.text()[1] == '-') != graph_.undirected)
        lexer_.refuse("a 'digraph' joins its vertices by '->', and a 'graph' by '--'");
      lexer_.advance();
      drop_repeated_mentions(tails);
      const std::size_t heads = mentioned_.size();
      read_end(depth);
      drop_repeated_mentions(heads);
      for (std::size_t tail = tails; tail < heads; ++tail) {
        budget_.tick(mentioned_.size() - heads);
        for (std::size_t head = heads; head < mentioned_.size(); ++head)
          batch_->join(mentioned_[tail], mentioned_[head]);
      }
      tails = heads;
    }
  }

  /// An end is a set of vertices. Those that stay keep their order.
  void drop_repeated_mentions(std::size_t first) {
    if (mentioned_.size() - first < 2) return;
    const auto begin = mentioned_.begin() + static_cast<std::ptrdiff_t>(first);
    const auto identity = [&](Vertex index) {
      budget_.tick();
      return batch_->identity(index);
    };
    std::ranges::stable_sort(begin, mentioned_.end(), {}, identity);
    mentioned_.erase(std::ranges::unique(begin, mentioned_.end(), {}, identity).begin(), mentioned_.end());
    std::sort(mentioned_.begin() + static_cast<std::ptrdiff_t>(first), mentioned_.end());
  }

  void read_end(int depth) {
    if (accept_keyword("subgraph") || lexer_.is_sign('{')) return read_subgraph(depth);
    do {
      read_name("a vertex or '}'");
      if (accept('=')) return read_name("a value");
      mentioned_.push_back(batch_->mention(name_));
      while (accept(':')) read_name("a port");
    } while (accept(','));
  }

  void read_subgraph(int depth) {
    if (lexer_.is_name()) read_name();
    if (depth == kMaxNesting) lexer_.refuse(fmt::format("subgraphs may nest {} deep", kMaxNesting));
    expect('{');
    while (!accept('}')) read_statement(depth + 1);
  }

  void read_name(std::string_view wanted = "a name") {
    name_.clear();
    do {
      if (!lexer_.is_name()) refuse_token(wanted);
      name_ += lexer_.text();
      if (name_.size() > BlockReader::kLongestPiece) lexer_.refuse_long_name();
      lexer_.advance();
    } while (accept('+'));
  }

  /// Sorts the arcs by their starts, in linear time, and marks each end with the last start that had it.
  void drop_repeats() {
    for (Arc& arc : graph_.arcs.span()) {
      if (graph_.undirected && arc.to < arc.from) std::swap(arc.from, arc.to);
    }
    const Digraph sorted(graph_.names.size(), graph_.arcs.span(), budget_);
    graph_.arcs = ArcList(budget_, "the list of arcs");
    Buffer<Vertex> last_start(budget_, sorted.vertex_count(), "the graph");  // Plus 1.
    for (Vertex from = 0; from < sorted.vertex_count(); ++from) {
      budget_.tick();
      for (const Vertex to : sorted.successors(from)) {
        if (std::exchange(last_start[to], from + 1) != from + 1) graph_.arcs.push_back({from, to});
      }
    }
  }

  bool accept(char sign) {
    const bool found = lexer_.is_sign(sign);
    if (found) lexer_.advance();
    return found;
  }
  bool accept_keyword(std::string_view keyword) {
    const bool found = lexer_.is_keyword(keyword);
    if (found) lexer_.advance();
    return found;
  }
  void expect(char sign) {
    if (!accept(sign)) refuse_token(quote({&sign, 1}));
  }
  [[noreturn]] void refuse_token(std::string_view wanted) const {
    const bool ended = lexer_.token() == DotLexer::Token::kEnd;
    lexer_.refuse(
        fmt::format("expected {}, found {}", wanted, ended ? "the end of the file" : quote(lexer_.text())));
  }

  DotLexer lexer_;
  GraphFile& graph_;
  Budget& budget_;
  std::string name_;
  ArcBatch* batch_ = nullptr;
  std::vector<Vertex> mentioned_;  // Indices into the batch, in the statement that is being read.
};

}  // namespace

bool is_dot(std::string_view start) {
  start = trim(start);
  while (start.starts_with('#') || start.starts_with("//"))
    start = trim(start.substr(std::min(start.find_first_of("\r\n"), start.size())));
  if (start.starts_with("/*")) return true;
  const std::string word = lower_case(start.substr(0, start.find_first_of(" \t\r\n{\"")));
  if (word != "digraph" && word != "graph" && word != "strict") return false;
  return word == "digraph" || start.contains('{');
}

void read_dot(BlockReader& input, GraphFile& graph, Budget& budget) {
  DotReader(input, graph, budget).read();
}

}  // namespace nimber::search
