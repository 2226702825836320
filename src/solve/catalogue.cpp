/// The catalogue: the files of games/, the families, and the few games that are written in C++.
#include "nimber/catalogue.hpp"

#include <unistd.h>

#include <algorithm>
#include <array>

#include "core/embedded_file.hpp"
#include "core/format.hpp"
#include "core/text.hpp"
#include "nimber/types/errors.hpp"
#include "rules/source.hpp"
#include "solve/classical/tartan_rules.hpp"
#include "solve/families.hpp"
#include "solve/game_source.hpp"
#include "solve/rulesets/factories.hpp"

namespace nimber {

std::span<const EmbeddedFile> catalogue_files();

namespace {

using solve::GameSource;

struct NativeGame {
  std::string_view name;
  /// What follows the colon; empty for a game without one.
  std::string_view argument;
  std::string_view description;
  /// A family writes rule text; any other game makes a ruleset, from its file or else its name.
  GameSource (*write_rules)(std::string_view) = nullptr;
  std::unique_ptr<solve::Ruleset> (*make_ruleset)(const std::string&, Budget&) = nullptr;
};

constexpr std::array<NativeGame, 11> kNativeGames{{
    {"subtract", "TAKES",
     "Take an amount from a set: 1,3,4 or 3..7, squares, primes, fibonacci, factorials, triangular.",
     solve::subtraction_game},
    {"allbut", "TAKES", "Take any amount but those of a set, such as 4,9.", solve::all_but_game},
    {"octal", "CODE", "Take, and leave up to two heaps, as a code such as 0.77 allows.", solve::octal_game},
    {"hex", "CODE", "Take, and leave up to three heaps, as a code such as 0.3F allows.",
     solve::hexadecimal_game},
    {"tartan", "GAME,GAME",
     "The product of two coin-turning games, such as ruler,turnips, on a grid of coins.", solve::tartan_game},
    {"graph", "FILE", "Slide tokens along the arcs of an edge list or DOT file, which may have cycles.",
     nullptr, solve::make_graph_ruleset},
    {"hackenbush", "FILE", "Cut an edge; what no longer hangs on the root falls.", nullptr,
     solve::make_hackenbush_ruleset},
    {"staircase", "FILE", "Move coins one step towards the root of a tree.", nullptr,
     solve::make_staircase_ruleset},
    {"cram", "", "Place a domino on a board, such as 5x7 or ..#/...", nullptr, solve::make_board_ruleset},
    {"chomp", "", "Bite a corner off a bar, such as 5x7; the poisoned square stays.", nullptr,
     solve::make_board_ruleset},
    {"node-kayles", "",
     "Remove a vertex and its neighbours: grid:3x8, petersen:11,2, queens:8, g6:TEXT, @FILE.", nullptr,
     solve::make_board_ruleset},
}};

std::string_view game_name_of(const EmbeddedFile& file) { return file.name.substr(0, file.name.rfind('.')); }

void require_file_access(std::string_view path, const Options& options) {
  if (options.may_read_files) return;
  throw InputError(
      fmt::format("{} names a file, and files are not read here; write out the rules", quote(path)));
}

std::optional<GameSource> find_named_game(std::string_view name, const Options& options) {
  const auto parts = split_once(name, ":");
  const std::string head = lower_case(parts ? parts->first : name);
  for (const EmbeddedFile& file : catalogue_files()) {
    if (!parts && game_name_of(file) == head) return GameSource{.rule_text = std::string(file.text)};
  }
  for (const NativeGame& game : kNativeGames) {
    if (game.name != head || (parts && game.argument.empty())) continue;
    if (!game.argument.empty() && (!parts || parts->second.empty())) {
      throw InputError(fmt::format("write {}:{}. {}", game.name, game.argument, game.description));
    }
    if (game.write_rules != nullptr) return game.write_rules(parts->second);
    if (parts) require_file_access(parts->second, options);
    return GameSource{.make_ruleset =
                          std::bind_front(game.make_ruleset, parts ? std::string(parts->second) : head)};
  }
  return std::nullopt;
}

[[noreturn]] void refuse_unknown_game(std::string_view name) {
  const auto head_of = [](std::string_view text) { return text.substr(0, text.find(':')); };
  std::vector<std::string> names;
  for (const CatalogueEntry& entry : catalogue()) names.emplace_back(head_of(entry.name));
  const std::string advice = did_you_mean(head_of(name), names);
  throw InputError(
      fmt::format("there is no game or file called {}{}", quote(name),
                  advice.empty() ? "; `nimber games` lists the games, and a rule holds `->`" : advice));
}

}  // namespace

std::vector<CatalogueEntry> catalogue() {
  std::vector<CatalogueEntry> entries;
  for (const EmbeddedFile& file : catalogue_files()) {
    const std::string_view comment = file.text.substr(1, file.text.find('\n'));
    entries.push_back({std::string(game_name_of(file)), std::string(trim(comment))});
  }
  for (const NativeGame& game : kNativeGames) {
    entries.push_back({fmt::format("{}{}{}", game.name, game.argument.empty() ? "" : ":", game.argument),
                       std::string(game.description)});
  }
  std::ranges::sort(entries, {}, &CatalogueEntry::name);
  return entries;
}

GameSource solve::find_game(std::string_view name, const Options& options) {
  if (name.contains("->")) return {.name = "rules", .rule_text = std::string(name)};
  const std::string path(name);
  if (std::optional<GameSource> source = find_named_game(name, options)) {
    source->name = path;
    return std::move(*source);
  }
  const bool looks_like_path = lower_case(name).ends_with(".game") || name.contains('/');
  if (!looks_like_path && !(options.may_read_files && access(path.c_str(), F_OK) == 0))
    refuse_unknown_game(name);
  require_file_access(name, options);
  return {.name = path, .rule_text = read_text_file(path, rules::kMaxSourceBytes)};
}

}  // namespace nimber
