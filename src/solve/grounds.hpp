/// How the status and the reason of a whole follow from those of its parts.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>

#include "nimber/types/answer.hpp"

namespace nimber::solve {

/// Keeps the weaker status, and each distinct reason while they are few.
inline void add_grounds(Status& status, std::string& reason, Status part_status,
                        std::string_view part_reason) {
  constexpr std::size_t kLongestReasons = 400;
  const bool has_room = part_status > status || reason.size() < kLongestReasons;
  status = std::max(status, part_status);
  if (!has_room || reason.contains(part_reason)) return;
  reason.append(reason.empty() ? "" : "; ").append(part_reason);
}

}  // namespace nimber::solve
