/// A scene as the bytes of a file.
#pragma once

#include <string>

#include "core/budget.hpp"
#include "plot/scene.hpp"

namespace nimber::plots {

/// Throws `InputError` where Cairo is not installed.
std::string to_png(const Scene& scene, Budget& budget);
/// Text stays text, and rasters are embedded as PNG.
std::string to_svg(const Scene& scene, Budget& budget);

}  // namespace nimber::plots
