/// Chooses the theorem for a game's shape.
#include <variant>

#include "solve/methods/factories.hpp"
#include "solve/methods/shapes/shape_methods.hpp"

namespace nimber::solve {

std::unique_ptr<Method> make_theorem_method(Planner& planner) {
  const shapes::Shape* shape = &planner.shape();
  if (const auto* window = std::get_if<shapes::Window>(shape)) return make_window_method(planner, *window);
  if (const auto* game = std::get_if<shapes::NimWithSplit>(shape)) {
    return make_nim_with_split_method(planner, *game);
  }
  if (std::holds_alternative<shapes::PaperCut>(*shape)) return make_paper_method(planner);
  return make_for_rays(planner, make_wythoff_method);
}

}  // namespace nimber::solve
