/// From rule text to a move function, by the manual alone: the twin of nimber's parser and interpreter.
#pragma once

#include <string_view>

#include "agreement/specimen.hpp"

namespace nimber::agreement {

/// Kinds are numbered as they are first named. A `judge` section must have been cut off.
MoveFunction literal_moves(std::string_view rules, Parameters parameters);

}  // namespace nimber::agreement
