/// How an export will answer: by which laws, and with which engine where they do not reach.
#pragma once

#include <cstdint>
#include <optional>

#include "export/classical_laws.hpp"

namespace nimber::exporter {

/// Each is a file of runtime/ that defines `look_up`.
enum class Engine : std::uint8_t {
  kTable,      ///< Heaps in order of size.
  kTakes,      ///< The same for a subtraction game, which finds its period as it runs.
  kGrid,       ///< Pairs, row by row.
  kPaper,      ///< Paper cutting, by its theorem.
  kMemo,       ///< Any components, as they are met.
  kGraph,      ///< Tokens on the input's arcs.
  kPositions,  ///< Whole positions, for misère and loopy play.
};

struct Plan {
  solve::judge::Contest contest;
  Engine engine = Engine::kMemo;
  /// Of the first kind. There is a law of outcomes only where there is none of values.
  std::optional<Law> values;
  std::optional<Law> outcomes;
  /// Misère play is decided from the values of normal play.
  bool tame = false;
  /// For `Engine::kPaper`, the period of the strips.
  std::optional<Period> strips;
};

/// Throws `InputError` for a game that the rule language cannot say.
Plan make_plan(Game& game, double search_seconds);

/// Whether the first values of a period are few enough to be written into the file.
bool is_listed(const Period& period);

/// Whether a question's sum is any number of single components of the first kind, and its value is not asked.
bool asks_of_first_kind(const rules::Expr& question);

}  // namespace nimber::exporter
