/// The kinds of ruleset. The budget must outlive each; all throw `InputError` on bad input.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "core/budget.hpp"
#include "nimber/types/datum.hpp"
#include "solve/ruleset.hpp"

namespace nimber::solve {

/// A game in the rule language. `origin` names the text in messages. Parameters may be left unset.
std::unique_ptr<Ruleset> make_rule_ruleset(std::string text, std::string origin, const Parameters& parameters,
                                           Budget& budget);
/// `cram`, `chomp` or `node-kayles`.
std::unique_ptr<Ruleset> make_board_ruleset(const std::string& name, Budget& budget);
/// Tokens on the graph in a file.
std::unique_ptr<Ruleset> make_graph_ruleset(const std::string& path, Budget& budget);
/// Green Hackenbush on the graph in a file.
std::unique_ptr<Ruleset> make_hackenbush_ruleset(const std::string& path, Budget& budget);
/// Staircase Nim on the tree in a file.
std::unique_ptr<Ruleset> make_staircase_ruleset(const std::string& path, Budget& budget);

}  // namespace nimber::solve
