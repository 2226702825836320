#include "core/footprint.hpp"

namespace nimber {

constexpr std::size_t kBytesAnAllocation = 24;

std::size_t held_bytes(const std::vector<Datum>& data) {
  constexpr std::size_t kSharedHeader = 64;
  std::size_t bytes = kBytesAnAllocation + data.size() * sizeof(Datum);
  for (const Datum& datum : data) {
    if (datum.is_list()) {
      bytes += kSharedHeader + held_bytes(datum.list());
    } else if (datum.is_string()) {
      bytes += kSharedHeader + datum.string().size();
    } else if (!datum.integer().is_small()) {
      bytes += kSharedHeader + datum.integer().bit_length() / 8;
    }
  }
  return bytes;
}

std::size_t held_bytes(const Position& position) {
  std::size_t bytes = kBytesAnAllocation + position.size() * sizeof(Term);
  for (const Term& term : position) bytes += held_bytes(term.component.arguments);
  return bytes;
}

}  // namespace nimber
