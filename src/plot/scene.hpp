/// A picture as plain shapes, which one writer turns into SVG and another into PNG.
///
/// Coordinates are pixels from the top left. Rasters lie under boxes, boxes under dots, and text on top.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace nimber::plots {

/// 0xRRGGBB.
using Colour = std::uint32_t;

struct Area {
  double x = 0;
  double y = 0;
  double width = 0;
  double height = 0;
};

struct Scene {
  /// Cells of one colour each, row by row from the top, stretched over an area without smoothing.
  struct Raster {
    Area area;
    int columns = 0;
    int rows = 0;
    std::vector<Colour> cells;
  };
  struct Box {
    Area area;
    Colour colour = 0;
  };
  struct Dot {
    double x = 0;
    double y = 0;
    double radius = 0;
    Colour colour = 0;
  };
  struct Text {
    /// Of the baseline.
    double x = 0;
    double y = 0;
    std::string text;
    /// How much of the text lies before `x`: 0, 0.5 or 1.
    double anchor = 0;
    double size = 13;
  };

  int width = 0;
  int height = 0;
  std::vector<Raster> rasters;
  std::vector<Box> boxes;
  std::vector<Dot> dots;
  std::vector<Text> texts;
};

inline constexpr Colour kPaper = 0xFFFFFF;
inline constexpr Colour kInk = 0x222222;

/// The entry of the Cairo module: hands the file's bytes to `write` for as long as that returns true, and
/// returns whether all went well.
using PngWriter = std::function<bool(std::string_view)>;
using PngPainter = bool(const Scene& scene, PngWriter write);

}  // namespace nimber::plots
