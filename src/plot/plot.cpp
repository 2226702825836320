/// Chooses the axes and the marks for each kind of plot.
#include "nimber/plot.hpp"

#include <algorithm>
#include <bit>

#include "core/box.hpp"
#include "core/format.hpp"
#include "core/text.hpp"
#include "plot/heat_map.hpp"
#include "plot/image_files.hpp"
#include "plot/scatter.hpp"
#include "solve/planner.hpp"

namespace nimber {
namespace {

using plots::Axis;

constexpr int kLeastPixels = 300;
constexpr int kMostPixels = 8000;
/// Sums of such values still fit a double.
constexpr std::uint64_t kMostPlottedBits = 900;

/// The shift under which the end of the table most often keeps its differences, and so the period where the
/// table shows one, with or without a saltus.
std::uint64_t likely_period(const Table& table) {
  const std::size_t longest = std::clamp<std::size_t>(table.size() / 3, 1, 2000);
  std::vector<Integer> rises;
  for (std::size_t i = table.size(); i-- > 1 && rises.size() < 2 * longest;) {
    rises.push_back(table[i].value_or(-1) - table[i - 1].value_or(-1));
  }
  std::pair<std::size_t, std::uint64_t> best{0, 1};
  for (std::size_t shift = 1; shift + longest <= rises.size(); ++shift) {
    std::size_t matches = 0;
    for (std::size_t i = 0; i < longest; ++i)
      matches += static_cast<std::size_t>(rises[i] == rises[i + shift]);
    if (matches > best.first) best = {matches, shift};
  }
  return best.second;
}

/// The split kernel's own division of the heaps, from the facts of its summary.
plots::Highlight rare_heaps(Game& game, const PlotRequest& request) {
  std::map<std::string, Integer> facts;
  for (const Summary::Fact& fact : game.summary({request.ranges}).facts) facts[fact.key] = fact.value;
  if (!facts.contains("mask")) {
    throw InputError(
        "no mask parts rare from common values here; that takes a game that splits heaps, and some thousands "
        "of them");
  }
  const auto mask = static_cast<std::uint64_t>(facts["mask"].small());
  const bool by_parity = facts.contains("mask_parity");
  const std::size_t phase = (request.ranges[0].first + facts["mask_parity"]).is_odd() ? 1 : 0;
  return {
      "rare", "common", [=](std::size_t index, double value) {
        return (std::popcount(static_cast<std::uint64_t>(value) & mask) + (by_parity ? index + phase : 0)) %
                   2 ==
               0;
      }};
}

class Plotter {
 public:
  Plotter(Game& game, const PlotRequest& request)
      : game_(game), request_(request), scene_{request.width, request.height} {}

  plots::Scene draw() && {
    Budget& budget = game_.planner().budget();
    const Table table = game_.table({request_.ranges, request_.kind == PlotKind::kLosing});
    if (table.entry_bytes() == 0 && summarize(table).largest.value_or(0).bit_length() > kMostPlottedBits)
      throw InputError("a value past 2^900 cannot be drawn; plot a lower range");
    const std::vector<Axis> axes = varying_axes();
    const bool is_scatter =
        axes.size() == 1 && (request_.kind == PlotKind::kValues || request_.kind == PlotKind::kRare);
    Axis across = axes.back();
    Axis up = axes.front();
    if (is_scatter) {
      up = {"value", 0, summarize(table).largest.value_or(0) + 1};
    } else if (axes.size() == 1) {
      const std::uint64_t fold =
          std::min<std::uint64_t>(request_.fold ? *request_.fold : likely_period(table), table.size());
      across = {fmt::format("place in a row of {}", with_commas(fold)), 0, fold};
      up = {up.name + " at the start of the row", up.first, (up.count - 1) / fold + 1, fold, true};
    }
    const plots::Area inside = plots::draw_frame(scene_, title(table), across, up);
    const plots::Legend legend =
        is_scatter
            ? plots::draw_scatter(scene_, inside, table, (up.count - 1).to_double(), highlight(), budget)
        : request_.kind == PlotKind::kLosing
            ? plots::draw_losses(scene_, inside, table, across, up, budget)
            : plots::draw_heat_map(scene_, inside, table, across, up, budget);
    plots::draw_legend(scene_, inside, legend);
    return std::move(scene_);
  }

 private:
  std::vector<Axis> varying_axes() {
    const std::vector<std::string> names = game_.argument_names();
    std::vector<Axis> axes;
    for (std::size_t i = 0; i < names.size(); ++i) {
      if (request_.ranges[i].size() > 1)
        axes.push_back({names[i], request_.ranges[i].first, request_.ranges[i].size()});
    }
    return axes;
  }

  plots::Highlight highlight() {
    if (request_.kind == PlotKind::kRare) return rare_heaps(game_, request_);
    return {"value 0", "other values", [](std::size_t /*index*/, double value) { return value == 0; }};
  }

  std::string title(const Table& table) {
    const std::string name = quote(game_.name());
    std::string text = name.substr(1, name.size() - 2);
    for (const auto& [parameter, value] : game_.parameters()) {
      if (value.is_integer()) text += fmt::format(", {} = {}", parameter, value);
    }
    const std::vector<std::string> names = game_.argument_names();
    for (std::size_t i = 0; i < names.size(); ++i) {
      if (request_.ranges[i].size() == 1)
        text += fmt::format(", {} = {}", names[i], request_.ranges[i].first);
    }
    return fmt::format("{}{}{}", text, game_.is_misere() ? ", misère" : "",
                       table.status == Status::kConjectured ? " (conjectured)" : "");
  }

  Game& game_;
  const PlotRequest& request_;
  plots::Scene scene_;
};

void check_plot_request(const PlotRequest& request) {
  if (std::min(request.width, request.height) < kLeastPixels ||
      std::max(request.width, request.height) > kMostPixels) {
    throw InputError(fmt::format("each side of a picture has {} to {} pixels", kLeastPixels, kMostPixels));
  }
  const auto varying =
      std::ranges::count_if(request.ranges, [](const Range& range) { return range.size() > 1; });
  if (varying < 1 || varying > 2)
    throw InputError("a plot needs one or two ranges such as 0..100; fix each other argument by a number");
  if (varying == 2 && (request.fold || request.kind == PlotKind::kFold || request.kind == PlotKind::kRare)) {
    throw InputError("a fold, and a plot of rare values, has one range; fix the other argument by a number");
  }
  if (request.fold == 0U) throw InputError("a fold has rows of at least 1");
}

/// The canvas and a scatter's counts for each pixel, and a heat map's sums for each of its cells.
double bytes_to_paint(const PlotRequest& request) {
  const double pixels = static_cast<double>(request.width) * request.height;
  return 7 * pixels + 20 * std::clamp(box_size(request.ranges).to_double(), 0.0, pixels);
}

}  // namespace

PlotKind parse_plot_kind(std::string_view name) {
  const std::vector<std::string> names{"values", "fold", "losing", "rare"};
  const auto found = std::ranges::find(names, lower_case(name));
  if (found != names.end()) return static_cast<PlotKind>(found - names.begin());
  throw InputError(
      fmt::format("there is no kind of plot {}; choose one of {}", quote(name), fmt::join(names, ", ")));
}

std::string plot(Game& game, const PlotRequest& request) {
  check_plot_request(request);
  Budget& budget = game.planner().budget();
  const Budget::Question question(budget, std::nullopt);
  const Claim claim = budget.claim(bytes_to_paint(request), "the picture");
  const plots::Scene scene = Plotter(game, request).draw();
  return request.format == ImageFormat::kSvg ? plots::to_svg(scene, budget) : plots::to_png(scene, budget);
}

}  // namespace nimber
