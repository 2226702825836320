#include "nimber/plot.hpp"

#include <gmock/gmock.h>

#include "plot/heat_map.hpp"
#include "plot/image_files.hpp"

namespace nimber::plots {
namespace {

using testing::HasSubstr;

std::string svg_of(const char* name, PlotRequest request) {
  Game game(name);
  request.format = ImageFormat::kSvg;
  return plot(game, request);
}

std::size_t occurrences(const std::string& text, const std::string& part) {
  std::size_t count = 0;
  for (std::size_t place = 0; (place = text.find(part, place)) != std::string::npos; ++place) ++count;
  return count;
}

TEST(Plot, HasADotForEachHeapAndMarksTheLosses) {
  const std::string svg = svg_of("subtract:1,2", {{{0, 29}}});
  EXPECT_EQ(occurrences(svg, "<circle"), 30);
  EXPECT_EQ(occurrences(svg, "#d55e00"), 10 + 1);
}

TEST(Plot, FoldsAtThePeriodThatTheTableShows) {
  EXPECT_THAT(svg_of("dawson-kayles", {{{0, 700}}, PlotKind::kFold}), HasSubstr("row of 34<"));
  EXPECT_THAT(svg_of("lasker", {{{0, 100}}, PlotKind::kFold}), HasSubstr("row of 4<"));
}

TEST(Plot, PutsEachLossInItsCellWithTheOriginAtTheBottom) {
  Budget budget;
  Scene scene;
  const Table outcomes = Game("wythoff").table({{{0, 1}, {0, 2}}, true});
  draw_losses(scene, {0, 0, 100, 100}, outcomes, {"b", 0, 3}, {"a", 0, 2}, budget);
  EXPECT_THAT(scene.rasters[0].cells,
              testing::ElementsAre(kFaint, kFaint, kVermilion, kVermilion, kFaint, kFaint));
}

TEST(Plot, ShowsDensityForManyHeapsAndLabelsHugeOnes) {
  EXPECT_THAT(svg_of("kayles", {{{0, 200'000}}}), HasSubstr("log scale"));
  const Integer huge = Integer::parse("1e18");
  EXPECT_THAT(svg_of("kayles", {{{huge, huge + 50}}}), HasSubstr("n - 1,000,000,000,000,000,000<"));
  EXPECT_THAT(svg_of("officers", {{{0, 8000}}, PlotKind::kRare}), HasSubstr(">rare<"));
}

TEST(Plot, TextStaysText) {
  Budget budget;
  EXPECT_THAT(to_svg({.width = 9, .height = 9, .texts = {{0, 0, "<a>&"}}}, budget),
              HasSubstr(">&lt;a&gt;&amp;<"));
}

TEST(Plot, APngHasTheSizeAskedFor) {
  Game game("paper");
  const std::string png = plot(game, {.ranges = {{1, 9}, {1, 9}}, .width = 0x201, .height = 0x302});
  EXPECT_EQ(png.substr(1, 3), "PNG");
  EXPECT_EQ(png.substr(16, 8), std::string("\0\0\2\1\0\0\3\2", 8));
}

}  // namespace
}  // namespace nimber::plots
