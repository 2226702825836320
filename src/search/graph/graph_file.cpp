#include "search/graph/graph_file.hpp"

#include <cerrno>
#include <filesystem>
#include <fstream>
#include <system_error>
#include <vector>

#include "core/format.hpp"
#include "core/text.hpp"
#include "nimber/types/errors.hpp"

namespace nimber::search {

GraphFile read_graph_file(const std::string& path, Budget& budget) {
  std::ifstream stream(path, std::ios::binary);
  if (!stream)
    throw InputError(fmt::format("cannot read {}: {}", quote(path), std::generic_category().message(errno)));
  // An array over the numbers then takes no more memory than the file has bytes. A pipe has no size.
  std::error_code no_size;
  const std::uintmax_t bytes = std::filesystem::file_size(path, no_size);
  GraphFile graph{VertexNames(no_size ? 1 << 20 : bytes / 4, budget), ArcList(budget, "the list of arcs")};
  BlockReader input(stream, path);
  (is_dot(input.peek()) ? read_dot : read_edge_list)(input, graph, budget);
  if (graph.names.size() == 0)
    throw InputError(fmt::format("{} has no vertex; write one arc a line, such as 'a b'", path));
  return graph;
}

Datum vertex_datum(std::string name) {
  if (is_digits(name) && (name[0] != '0' || name.size() == 1)) return Integer::from_digits(name);
  return Datum(std::move(name));
}

Vertex find_vertex(const VertexNames& names, const Datum& name) {
  constexpr std::size_t kMostOffers = 10'000;
  const std::string text = name.is_string() ? name.string() : name.to_string();
  if (const auto vertex = names.find(text)) return *vertex;
  std::vector<std::string> offers;
  for (Vertex vertex = 0; vertex < std::min(names.size(), kMostOffers); ++vertex)
    offers.push_back(names.name(vertex));
  std::string advice = name.is_string() ? did_you_mean(text, offers) : "";
  if (advice.empty()) advice = fmt::format("; its first is {}", quote(names.name(0)));
  throw InputError(fmt::format("the graph has no vertex {}{}", quote(text), advice));
}

std::string format_vertex(const Datum& name) {
  if (!name.is_string()) return name.to_string();
  const std::string& text = name.string();
  if (!text.empty() && text.find_first_of(" \t\n\v\f\r,+*'\"()[]") == std::string::npos) return text;
  const char mark = !text.contains('\'') ? '\'' : '"';
  return mark + text + mark;
}

Datum parse_vertex(std::string_view text) {
  text = trim(text);
  if (text.size() >= 2 && (text.front() == '\'' || text.front() == '"') && text.back() == text.front())
    text = text.substr(1, text.size() - 2);
  return vertex_datum(std::string(text));
}

}  // namespace nimber::search
