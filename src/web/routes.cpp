#include "web/routes.hpp"

#include <algorithm>

#include "core/format.hpp"
#include "core/json_writer.hpp"
#include "core/table_builder.hpp"
#include "nimber/catalogue.hpp"
#include "nimber/export.hpp"
#include "nimber/pattern.hpp"
#include "nimber/plot.hpp"
#include "report/table_files.hpp"
#include "web/turn_route.hpp"

namespace nimber::web {
namespace {

constexpr std::uint64_t kMostTableEntries = 10'000;

Response catalogue_route(const Form& /*form*/) {
  Response response{.type = "application/json"};
  JsonWriter json(response.body);
  json.begin_array();
  for (const CatalogueEntry& entry : catalogue()) {
    if (entry.name.contains(':')) continue;
    const Game game(entry.name);
    json.begin_object().key("name").string(entry.name).key("description").string(entry.description);
    json.key("rules").string(game.rule_text()).end_object();
  }
  json.end_array();
  return response;
}

/// A box too large to show is cut down to its first corner.
Response table_route(const Form& form) {
  Game game = form.game();
  std::vector<Range> ranges = form.ranges(game);
  while (box_size(ranges) > kMostTableEntries) {
    Range& longest = *std::ranges::max_element(ranges, {}, &Range::size);
    longest.last = longest.first + std::min(longest.size() / 2, Integer(kMostTableEntries)) - 1;
  }
  std::string table;
  report::Sink sink([&](std::string_view text) { table += text; });
  report::write_json(sink, game.table({ranges}));
  sink.flush();
  Response response{.type = "application/json"};
  JsonWriter json(response.body);
  json.begin_object().key("table").raw(table).key("names").begin_array();
  for (const std::string& name : game.argument_names()) json.string(name);
  json.end_array().end_object();
  return response;
}

Response plot_route(const Form& form) {
  constexpr std::uint64_t kWidest = 1600;
  Game game = form.game();
  const auto width = static_cast<int>(std::min(form.count("width").value_or(800), kWidest));
  PlotRequest request{
      form.ranges(game),       parse_plot_kind(form.text("kind")), {}, ImageFormat::kSvg, width,
      std::max(320, width / 2)};
  const bool is_folded =
      request.kind == PlotKind::kFold || (request.kind == PlotKind::kLosing && request.ranges.size() == 1);
  if (is_folded) request.fold = form.count("fold");
  return {.type = "image/svg+xml", .body = plot(game, request)};
}

Response pattern_route(const Form& form) {
  Game game = form.game();
  Pattern pattern = find_pattern(game, {.outcomes = !form.text("outcomes").empty(), .limit = 1 << 16});
  pattern.table.reset();
  Response response{.type = "application/json"};
  JsonWriter(response.body)
      .begin_object()
      .key("pattern")
      .raw(to_json(pattern))
      .key("text")
      .string(to_text(pattern))
      .end_object();
  return response;
}

Response export_route(const Form& form) {
  Game game = form.game();
  return {.type = "text/plain", .body = export_cpp(game)};
}

}  // namespace

Route find_route(std::string_view path) {
  const std::map<std::string_view, Route> routes{
      {"/api/games", catalogue_route}, {"/api/table", table_route},   {"/api/plot", plot_route},
      {"/api/pattern", pattern_route}, {"/api/export", export_route}, {"/api/turn", turn_route}};
  const auto found = routes.find(path);
  return found == routes.end() ? nullptr : found->second;
}

}  // namespace nimber::web
