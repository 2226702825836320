/// A graph in Graphviz's DOT, with each vertex's value and the moves to a loss.
#include <array>
#include <iterator>
#include <ostream>

#include "core/format.hpp"
#include "nimber/dot.hpp"
#include "solve/planner.hpp"
#include "solve/rulesets/graph_ruleset.hpp"

namespace nimber {
namespace {

/// The text between the quotes of a DOT string.
std::string dot_escaped(std::string_view text) {
  std::string escaped;
  for (const char letter : text) {
    if (letter == '"' || letter == '\\') escaped += '\\';
    escaped += letter;
  }
  return escaped;
}

class DotWriter {
 public:
  DotWriter(solve::GraphRuleset& tokens, bool misere, Budget& budget)
      : tokens_(tokens), misere_(misere), budget_(budget) {
    if (tokens.is_loopy() || misere) loopy_.emplace(tokens.graph(), misere, budget).find_values();
  }

  void write(std::ostream& output) const {
    constexpr std::size_t kBlockBytes = 1 << 16;
    std::string text = "digraph values {\n  node [style=filled];\n";
    const auto end_line = [&] {
      budget_.tick(16);
      text += ";\n";
      if (text.size() < kBlockBytes) return;
      output << text;
      text.clear();
    };
    const search::Digraph& graph = tokens_.graph();
    for (search::Vertex vertex = 0; vertex < graph.vertex_count(); ++vertex) {
      const auto [label, colour] = look(vertex);
      fmt::format_to(std::back_inserter(text), R"(  "{0}" [label="{0}\n{1}", fillcolor="{2}"])", name(vertex),
                     label, colour);
      end_line();
    }
    for (search::Vertex from = 0; from < graph.vertex_count(); ++from) {
      const std::string start = "  \"" + name(from) + "\" -> \"";
      for (const search::Vertex to : graph.successors(from)) {
        text.append(start).append(name(to)).append(value(to) == 0U ? "\" [style=bold]" : "\"");
        end_line();
      }
    }
    output << text << "}\n";
  }

 private:
  std::string name(search::Vertex vertex) const { return dot_escaped(tokens_.names().name(vertex)); }

  std::optional<std::uint32_t> value(search::Vertex vertex) const {
    return loopy_ ? loopy_->value(vertex) : tokens_.acyclic_value(vertex);
  }

  std::pair<std::string, std::string_view> look(search::Vertex vertex) const {
    constexpr std::string_view kLoss = "salmon";
    constexpr std::array<std::string_view, 7> kWins{"lightblue", "palegreen", "khaki",   "plum",
                                                    "tan",       "turquoise", "lavender"};
    const std::optional<std::uint32_t> number = value(vertex);
    if (number == 0U) return {misere_ ? "loss" : "0", kLoss};
    if (number) return {std::to_string(*number), kWins[(*number - 1) % kWins.size()]};
    if (loopy_->winner(vertex) == Winner::kDraw) return {"draw", "lightgrey"};
    return {"win", "white"};
  }

  solve::GraphRuleset& tokens_;
  bool misere_;
  Budget& budget_;
  std::optional<search::LoopyValues> loopy_;
};

}  // namespace

void write_dot(Game& game, std::ostream& output) {
  auto* tokens = dynamic_cast<solve::GraphRuleset*>(&game.planner().ruleset());
  if (tokens == nullptr)
    throw InputError(fmt::format("{} is not a graph in a file; name one as graph:FILE", quote(game.name())));
  const Budget::Question question(game.planner().budget());
  DotWriter(*tokens, game.is_misere(), game.planner().budget()).write(output);
}

}  // namespace nimber
