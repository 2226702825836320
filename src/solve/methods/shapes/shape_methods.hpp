/// The method of each shape, and what they share.
#pragma once

#include <memory>
#include <span>
#include <string_view>

#include "solve/method.hpp"
#include "solve/planner.hpp"

namespace nimber::solve {

std::unique_ptr<Method> make_window_method(Planner& planner, const shapes::Window& window);
std::unique_ptr<Method> make_nim_with_split_method(Planner& planner, const shapes::NimWithSplit& game);
/// Null for any other rays than those of Wythoff.
std::unique_ptr<Method> make_wythoff_method(Planner& planner, const shapes::Rays& rays);
std::unique_ptr<Method> make_paper_method(Planner& planner);

std::unique_ptr<Method> make_take_set_method(Planner& planner, const shapes::TakeSet& set);
std::unique_ptr<Method> make_take_sequence_method(Planner& planner, const shapes::TakeSequence& sequence);
std::unique_ptr<Method> make_all_but_method(Planner& planner, const shapes::AllBut& game);
std::unique_ptr<Method> make_hex_method(Planner& planner, const shapes::TakeAndBreak& game);
std::unique_ptr<Method> make_rays_method(Planner& planner, const shapes::Rays& rays);

using RaysMethodMaker = std::unique_ptr<Method> (*)(Planner&, const shapes::Rays&);
/// What `make` gives, where the moves are those of rays, or differ from them only by swapping the heaps.
std::unique_ptr<Method> make_for_rays(Planner& planner, RaysMethodMaker make);

/// Whether all are integers of 0 or more.
bool are_naturals(const std::vector<Datum>& data);
/// Whether a shape speaks of the component: it is of the first kind, with natural numbers for arguments.
inline bool has_shape(const Component& component) {
  return component.kind == 0 && are_naturals(component.arguments);
}
inline const Integer& size_at(const Component& component, std::size_t index = 0) {
  return component.arguments[index].integer();
}

/// Passes on the move that leaves these heaps, and returns what the visitor does.
bool offer_heaps(const MoveVisitor& visitor, std::span<const Integer> heaps);
inline bool offer_heap(const MoveVisitor& visitor, const Integer& heap) {
  return offer_heaps(visitor, {&heap, 1});
}
Term pair_term(const Integer& a, const Integer& b);

Table with_status(Table table, Status status, std::string_view reason);

}  // namespace nimber::solve
