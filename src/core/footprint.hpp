/// Roughly how many bytes of the heap a value holds, for claims on a budget. Shared parts count each time.
#pragma once

#include <cstddef>
#include <vector>

#include "nimber/types/position.hpp"

namespace nimber {

std::size_t held_bytes(const std::vector<Datum>& data);
std::size_t held_bytes(const Position& position);

}  // namespace nimber
