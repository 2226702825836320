/// The points of a box of ranges, in the order of a table: last axis fastest.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "nimber/types/table.hpp"

namespace nimber {

inline Integer box_size(std::span<const Range> ranges) {
  Integer size = 1;
  for (const Range& range : ranges) size *= range.size();
  return size;
}

inline std::vector<Integer> first_point(std::span<const Range> ranges) {
  std::vector<Integer> point;
  point.reserve(ranges.size());
  for (const Range& range : ranges) point.push_back(range.first);
  return point;
}

/// Steps to the next point. After the last one it returns false, and is back at the first.
inline bool step_point(std::span<Integer> point, std::span<const Range> ranges) {
  for (std::size_t axis = point.size(); axis-- > 0;) {
    if (++point[axis] <= ranges[axis].last) return true;
    point[axis] = ranges[axis].first;
  }
  return false;
}

}  // namespace nimber
