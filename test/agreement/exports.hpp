/// Exported programs, which are compiled many at a time and asked about sums in the default contest format.
#pragma once

#include "agreement/trial.hpp"

namespace nimber::agreement {

struct ExportTrial {
  std::string source;
  std::string input;
  std::string expected;
};

/// Nothing for a game without an export.
std::optional<ExportTrial> prepare_export(Trial& trial);

/// For each, what went wrong; empty where it agrees.
std::vector<std::string> run_exports(std::span<const ExportTrial> trials);

}  // namespace nimber::agreement
