#include "plot/image_files.hpp"

#include <cmath>
#include <utility>

#include "core/format.hpp"
#include "core/plugin.hpp"
#include "nimber/types/errors.hpp"

namespace nimber::plots {
namespace {

std::string xml_text(std::string_view text) {
  std::string escaped;
  for (const char letter : text) {
    escaped += letter == '<'   ? "&lt;"
               : letter == '>' ? "&gt;"
               : letter == '&' ? "&amp;"
                               : std::string(1, letter);
  }
  return escaped;
}

/// RFC 4648.
std::string base64(std::string_view bytes) {
  constexpr std::string_view kDigits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string text;
  for (std::size_t i = 0; i < bytes.size(); i += 3) {
    std::uint32_t group = 0;
    for (std::size_t j = i; j < i + 3; ++j)
      group = group << 8 | (j < bytes.size() ? static_cast<unsigned char>(bytes[j]) : 0);
    for (std::size_t j = 0; j < 4; ++j)
      text += i + j <= bytes.size() ? kDigits[group >> (18 - 6 * j) & 63] : '=';
  }
  return text;
}

std::string svg_place(const Area& area) {
  return fmt::format(R"(x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}")", area.x, area.y, area.width,
                     area.height);
}

/// It is painted at its size on the page, since not every viewer can stretch without smoothing.
std::string svg_image(Scene::Raster raster, Budget& budget) {
  const Area place =
      std::exchange(raster.area, {0, 0, std::ceil(raster.area.width), std::ceil(raster.area.height)});
  Scene alone{static_cast<int>(raster.area.width), static_cast<int>(raster.area.height)};
  alone.rasters.push_back(std::move(raster));
  return fmt::format(
      R"(<image {} preserveAspectRatio="none" style="image-rendering:pixelated" href="data:image/png;base64,{}"/>)",
      svg_place(place), base64(to_png(alone, budget)));
}

}  // namespace

std::string to_png(const Scene& scene, Budget& budget) {
  auto* paint = reinterpret_cast<PngPainter*>(plugin_symbol("cairo", "nimber_paint_png"));
  if (paint == nullptr) throw InputError("pictures need Cairo; install libcairo2-dev and build nimber again");
  std::string png;
  const auto keep = [&](std::string_view bytes) {
    png += bytes;
    return !budget.is_spent();
  };
  if (paint(scene, keep)) return png;
  budget.poll();
  throw InputError("Cairo could not paint the picture; its title must be valid UTF-8");
}

std::string to_svg(const Scene& scene, Budget& budget) {
  std::vector<std::string> lines{
      fmt::format(R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}" )"
                  R"(font-family="sans-serif" fill="#{2:06x}">)",
                  scene.width, scene.height, kInk),
      fmt::format(R"(<rect width="100%" height="100%" fill="#{:06x}"/>)", kPaper)};
  for (const Scene::Raster& raster : scene.rasters) lines.push_back(svg_image(raster, budget));
  for (const auto& [area, colour] : scene.boxes)
    lines.push_back(fmt::format(R"(<rect {} fill="#{:06x}"/>)", svg_place(area), colour));
  for (const auto& [x, y, radius, colour] : scene.dots) {
    lines.push_back(
        fmt::format(R"(<circle cx="{:.1f}" cy="{:.1f}" r="{:.1f}" fill="#{:06x}"/>)", x, y, radius, colour));
  }
  for (const auto& [x, y, text, anchor, size] : scene.texts) {
    lines.push_back(fmt::format(R"(<text x="{:.1f}" y="{:.1f}" font-size="{}" text-anchor="{}">{}</text>)", x,
                                y, size,
                                anchor == 0   ? "start"
                                : anchor == 1 ? "end"
                                              : "middle",
                                xml_text(text)));
  }
  return fmt::format("{}\n</svg>\n", fmt::join(lines, "\n"));
}

}  // namespace nimber::plots
