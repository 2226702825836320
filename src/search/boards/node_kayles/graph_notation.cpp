#include "search/boards/node_kayles/graph_notation.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "core/format.hpp"
#include "core/text.hpp"
#include "nimber/types/errors.hpp"
#include "search/boards/grid.hpp"
#include "search/graph/graph_file.hpp"

namespace nimber::search {
namespace {

/// Whether two cells that lie so many rows and columns apart are neighbours.
using Reach = bool (*)(int rows, int columns);

Integer at_least(int least, const Integer& number) {
  if (number < least) throw InputError(fmt::format("{} is too small, the least being {}", number, least));
  return number;
}

template <Reach kReach>
NamedGraph chessboard_graph(std::string_view size) {
  const auto [rows, columns] = parse_sides(size);
  NamedGraph named{SimpleGraph(at_least(0, rows) * at_least(0, columns))};
  const auto cells = static_cast<int>(named.graph.size());
  const auto width = static_cast<int>(columns.small());
  for (int a = 0; a < cells; ++a) {
    named.names.push_back(fmt::format("({},{})", a / width + 1, a % width + 1));
    for (int b = 0; b < a; ++b) {
      if (kReach(a / width - b / width, std::abs(a % width - b % width))) named.graph.join(a, b);
    }
  }
  return named;
}

/// One number stands for a square board.
template <Reach kReach>
NamedGraph chess_piece_graph(std::string_view size) {
  const bool is_square = size.find_first_of("xX×") == std::string_view::npos;
  return chessboard_graph<kReach>(is_square ? fmt::format("{0}x{0}", size) : std::string(size));
}

constexpr bool is_grid_step(int rows, int columns) { return rows + columns == 1; }
constexpr bool is_king_step(int rows, int columns) { return std::max(rows, columns) == 1; }
constexpr bool is_knight_step(int rows, int columns) { return rows * columns == 2; }
constexpr bool is_queen_step(int rows, int columns) { return rows == 0 || columns == 0 || rows == columns; }

NamedGraph path_graph(std::string_view size) {
  SimpleGraph graph(at_least(0, Integer::parse(size)));
  for (std::size_t vertex = 1; vertex < graph.size(); ++vertex) graph.join(vertex - 1, vertex);
  return {graph};
}

NamedGraph cycle_graph(std::string_view size) {
  at_least(3, Integer::parse(size));
  NamedGraph named = path_graph(size);
  named.graph.join(0, named.graph.size() - 1);
  return named;
}

/// The outer ring is 0..n-1, and vertex n+i hangs from i.
NamedGraph petersen_graph(std::string_view numbers) {
  const auto both = split_once(numbers, ",");
  if (!both) throw InputError("it needs two numbers");
  SimpleGraph graph(at_least(3, Integer::parse(both->first)) * 2);
  const std::size_t ring = graph.size() / 2;
  const Integer skip = at_least(1, Integer::parse(both->second));
  if (skip >= ring) throw InputError("the second number must be less than the first");
  for (std::size_t i = 0; i < ring; ++i) {
    graph.join(i, (i + 1) % ring);
    graph.join(i, ring + i);
    graph.join(ring + i, ring + (i + static_cast<std::size_t>(skip.small())) % ring);
  }
  return {graph};
}

SimpleGraph graph_in_graph6_file(const std::string& path) {
  constexpr std::string_view kHeader = ">>graph6<<";
  const std::string contents = read_text_file(path, std::uint64_t{1} << 24);
  std::string_view text = trim(contents);
  if (text.starts_with(kHeader)) text = trim(text.substr(kHeader.size()));
  try {
    if (text.find_first_of("\r\n") == std::string_view::npos) return SimpleGraph::from_graph6(text);
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}: {}", quote(path), error.what()));
  }
  throw InputError(
      fmt::format("{} has several lines, and a component is one graph; to solve each, put g6: before "
                  "every line and pass them to --batch",
                  quote(path)));
}

NamedGraph graph_in_file(const std::string& path, Budget& budget) {
  if (!budget.options().may_read_files)
    throw InputError("files cannot be read here; give the graph as g6:TEXT");
  if (lower_case(path).ends_with(".g6")) return {graph_in_graph6_file(path)};
  const GraphFile file = read_graph_file(path, budget);
  NamedGraph named{SimpleGraph(file.names.size())};
  for (Vertex vertex = 0; vertex < file.names.size(); ++vertex)
    named.names.push_back(file.names.name(vertex));
  for (const Arc arc : file.arcs.span()) named.graph.join(arc.from, arc.to);
  return named;
}

struct GraphFamily {
  std::string_view name;
  std::string_view sample;
  NamedGraph (*make)(std::string_view);
};

constexpr std::array kGraphFamilies = {
    GraphFamily{"path", "10", path_graph},
    GraphFamily{"cycle", "10", cycle_graph},
    GraphFamily{"grid", "3x8", chessboard_graph<is_grid_step>},
    GraphFamily{"kings", "5", chess_piece_graph<is_king_step>},
    GraphFamily{"knights", "5", chess_piece_graph<is_knight_step>},
    GraphFamily{"queens", "8", chess_piece_graph<is_queen_step>},
    GraphFamily{"petersen", "11,2", petersen_graph},
};

[[noreturn]] void fail_graph_family(std::string_view text, std::string_view name) {
  std::vector<std::string> names;
  std::string samples;
  for (const GraphFamily& family : kGraphFamilies) {
    names.emplace_back(family.name);
    samples += fmt::format("{}:{}, ", family.name, family.sample);
  }
  throw InputError(
      fmt::format("graph {}: no family of graphs has this name; write one like {}g6:TEXT or @FILE{}",
                  quote(text), samples, did_you_mean(name, names)));
}

}  // namespace

NamedGraph parse_graph(std::string_view text, Budget& budget) {
  if (text.starts_with('@')) return graph_in_file(std::string(text.substr(1)), budget);
  const auto [spelt_name, rest] = split_once(text, ":").value_or(std::pair(text, std::string_view()));
  const std::string name = lower_case(spelt_name);
  if (name == "g6") return {SimpleGraph::from_graph6(rest)};
  const auto* family = std::ranges::find(kGraphFamilies, name, &GraphFamily::name);
  if (family == kGraphFamilies.end()) fail_graph_family(text, name);
  try {
    if (rest.empty()) throw InputError("its size is missing");
    return family->make(rest);
  } catch (const InputError& error) {
    throw InputError(
        fmt::format("graph {}: {}; write it like {}:{}", quote(text), error.what(), name, family->sample));
  }
}

}  // namespace nimber::search
