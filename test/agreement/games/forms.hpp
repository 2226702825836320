/// Random text from forms with holes.
///
///     {a|b|c}   one of these, which may have holes      @    an expression in n
///     {2:9}     a number from 2 to 9                    ?    an expression in n and k
///     $p $q     numbers that stay the same throughout, with 1 <= p <= q
#pragma once

#include <string>
#include <string_view>

#include "agreement/specimen.hpp"

namespace nimber::agreement {

std::string filled_in(std::string_view form, Dice& dice);

/// The text less some pairs of brackets, so that precedence decides what it means.
std::string with_fewer_brackets(std::string text, Dice& dice);

}  // namespace nimber::agreement
