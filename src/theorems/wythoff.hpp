/// Who wins Wythoff's game, in exact integers.
///
/// A pair loses when its smaller heap is floor(d * phi), for the difference d and the golden ratio phi
/// (Wythoff, 1907). See docs/theorems.md.
#pragma once

#include <array>
#include <vector>

#include "nimber/types/table.hpp"
#include "shapes/shape.hpp"

namespace nimber::theorems {

using HeapPair = std::array<Integer, 2>;

bool is_wythoff(const shapes::Rays& rays);
bool wythoff_loses(const Integer& a, const Integer& b);
/// The one heap that makes a losing pair with `heap`.
Integer wythoff_partner(const Integer& heap);
/// The losing pairs that one move leaves: at most three.
std::vector<HeapPair> wythoff_losing_options(const Integer& a, const Integer& b);
/// The losing pairs in a box of natural numbers. O(1).
Integer count_wythoff_losses(const Range& a, const Range& b);

}  // namespace nimber::theorems
