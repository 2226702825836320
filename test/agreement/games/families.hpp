/// The makers of random games.
#pragma once

#include "agreement/specimen.hpp"

namespace nimber::agreement {

/// Rules from a grammar, with random expressions in them.
Specimen heap_rules(Dice& dice);
Specimen pair_rules(Dice& dice);
Specimen rules_of_several_kinds(Dice& dice);
Specimen sequence_rules(Dice& dice);
Specimen loopy_rules(Dice& dice);
/// Rules that are likely to have a kernel, a theorem or a formula, and those rules with a slip or two.
Specimen shaped_rules(Dice& dice);
Specimen classical_rules(Dice& dice);
Specimen near_miss(Dice& dice);

Specimen octal_code(Dice& dice);
Specimen hexadecimal_code(Dice& dice);
Specimen subtraction_set(Dice& dice);
Specimen all_but_set(Dice& dice);

Specimen acyclic_graph(Dice& dice);
Specimen cyclic_graph(Dice& dice);

Specimen cram_board(Dice& dice);
Specimen chomp_bar(Dice& dice);
Specimen node_kayles_graph(Dice& dice);

}  // namespace nimber::agreement
