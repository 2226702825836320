/// Chooses the kernel for a game's shape.
#include <variant>

#include "solve/methods/factories.hpp"
#include "solve/methods/shapes/shape_methods.hpp"

namespace nimber::solve {

std::unique_ptr<Method> make_kernel_method(Planner& planner) {
  const shapes::Shape* shape = &planner.shape();
  if (const auto* set = std::get_if<shapes::TakeSet>(shape)) return make_take_set_method(planner, *set);
  if (const auto* takes = std::get_if<shapes::TakeSequence>(shape)) {
    return make_take_sequence_method(planner, *takes);
  }
  if (const auto* game = std::get_if<shapes::AllBut>(shape)) return make_all_but_method(planner, *game);
  const auto* game = std::get_if<shapes::TakeAndBreak>(shape);
  if (game != nullptr && !game->is_octal() && !game->unequal) return make_hex_method(planner, *game);
  return make_for_rays(planner, make_rays_method);
}

}  // namespace nimber::solve
