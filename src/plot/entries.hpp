/// A table's entries as floating-point numbers, which is all that a picture needs.
#pragma once

#include "core/budget.hpp"
#include "nimber/types/table.hpp"

namespace nimber::plots {

/// Calls `visit(index, value)` for each entry that has a value.
template <class Visit>
void for_each_value(const Table& table, Budget& budget, const Visit& visit) {
  if (table.entry_bytes() == 0) {
    for (std::size_t i = 0; i < table.size(); ++i) {
      budget.tick(16);
      if (const auto value = table[i]) visit(i, value->to_double());
    }
    return;
  }
  table.visit([&]<class Entry>(std::span<const Entry> entries) {
    for (std::size_t i = 0; i < entries.size(); ++i) {
      budget.tick();
      if (entries[i] != Table::kNoValue<Entry>) visit(i, static_cast<double>(entries[i]));
    }
  });
}

}  // namespace nimber::plots
