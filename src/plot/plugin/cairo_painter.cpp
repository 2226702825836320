/// Paints a scene with Cairo, which is kept in a module because it is slow to load.
#include <cairo.h>

#include <memory>
#include <numbers>

#include "core/plugin.hpp"
#include "plot/scene.hpp"

namespace nimber::plots {
namespace {

using Surface = std::unique_ptr<cairo_surface_t, void (*)(cairo_surface_t*)>;

void use_colour(cairo_t* pen, Colour colour) {
  cairo_set_source_rgb(pen, (colour >> 16) / 255.0, (colour >> 8 & 0xFF) / 255.0, (colour & 0xFF) / 255.0);
}

void paint(cairo_t* pen, const Scene::Raster& raster) {
  // Cairo only reads a source.
  auto* bytes = reinterpret_cast<unsigned char*>(const_cast<Colour*>(raster.cells.data()));
  const Surface cells(
      cairo_image_surface_create_for_data(bytes, CAIRO_FORMAT_RGB24, raster.columns, raster.rows,
                                          raster.columns * static_cast<int>(sizeof(Colour))),
      cairo_surface_destroy);
  cairo_save(pen);
  cairo_translate(pen, raster.area.x, raster.area.y);
  cairo_scale(pen, raster.area.width / raster.columns, raster.area.height / raster.rows);
  cairo_set_source_surface(pen, cells.get(), 0, 0);
  cairo_pattern_set_filter(cairo_get_source(pen), CAIRO_FILTER_NEAREST);
  cairo_paint(pen);
  cairo_restore(pen);
}

void paint(cairo_t* pen, const Scene::Box& box) {
  use_colour(pen, box.colour);
  cairo_rectangle(pen, box.area.x, box.area.y, box.area.width, box.area.height);
  cairo_fill(pen);
}

void paint(cairo_t* pen, const Scene::Dot& dot) {
  use_colour(pen, dot.colour);
  cairo_arc(pen, dot.x, dot.y, dot.radius, 0, 2 * std::numbers::pi);
  cairo_fill(pen);
}

void paint(cairo_t* pen, const Scene::Text& text) {
  use_colour(pen, kInk);
  cairo_select_font_face(pen, "sans-serif", CAIRO_FONT_SLANT_NORMAL, CAIRO_FONT_WEIGHT_NORMAL);
  cairo_set_font_size(pen, text.size);
  cairo_text_extents_t extents{};
  cairo_text_extents(pen, text.text.c_str(), &extents);
  cairo_move_to(pen, text.x - text.anchor * extents.x_advance, text.y);
  cairo_show_text(pen, text.text.c_str());
}

cairo_status_t pass_on(void* write, const unsigned char* bytes, unsigned length) {
  const bool goes_on = (*static_cast<PngWriter*>(write))({reinterpret_cast<const char*>(bytes), length});
  return goes_on ? CAIRO_STATUS_SUCCESS : CAIRO_STATUS_WRITE_ERROR;
}

}  // namespace

NIMBER_PLUGIN_ENTRY bool nimber_paint_png(const Scene& scene, PngWriter write) {
  const Surface surface(cairo_image_surface_create(CAIRO_FORMAT_RGB24, scene.width, scene.height),
                        cairo_surface_destroy);
  const std::unique_ptr<cairo_t, void (*)(cairo_t*)> pen(cairo_create(surface.get()), cairo_destroy);
  use_colour(pen.get(), kPaper);
  cairo_paint(pen.get());
  for (const Scene::Raster& raster : scene.rasters) paint(pen.get(), raster);
  for (const Scene::Box& box : scene.boxes) paint(pen.get(), box);
  for (const Scene::Dot& dot : scene.dots) paint(pen.get(), dot);
  for (const Scene::Text& text : scene.texts) paint(pen.get(), text);
  return cairo_status(pen.get()) == CAIRO_STATUS_SUCCESS &&
         cairo_surface_write_to_png_stream(surface.get(), pass_on, &write) == CAIRO_STATUS_SUCCESS;
}

}  // namespace nimber::plots
