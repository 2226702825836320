/// The Grundy values of any acyclic rule game, from its rules alone.
///
/// A depth-first search with a hashed memo can answer anything. Where its components lie in a small box, or a
/// table is asked for, they move to a dense table, and where they fill the box, native code goes through it
/// row by row. A cell that needs a later one goes back to the search, so the order of the rows is a bet and
/// never a premise.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "nimber/types/table.hpp"
#include "search/memo/depth_first.hpp"
#include "search/memo/tabler.hpp"

namespace nimber::search {

class RuleSearch {
 public:
  /// `program` is bound, and it and the budget outlive the search. `sample` is a component like those
  /// that will be asked for. `end_value` is that of the empty position and of a component without a move: 1
  /// gives misère values, where each move leaves at most one component and none is a `win`.
  RuleSearch(const rules::Program& program, const Component& sample, Budget& budget,
             Native native = Native::kWhenItPays, std::uint32_t end_value = 0);

  /// None for a component with a `win` move.
  std::optional<std::uint32_t> value(const Component& component);

  /// The first kind's values over a box that is not negative. Nothing where the box lies too far out for a
  /// dense table.
  std::optional<Table> table(const std::vector<Range>& ranges);

  bool uses_dense_table() const { return store_.has_tables(); }
  bool uses_native_code() const { return accelerator_.is_used(); }

 private:
  void observe(Key key);
  void sweep(std::uint32_t kind, std::span<const std::int64_t> last);
  void evaluate_cell(std::span<const std::int64_t> point);
  void complete_row(std::span<std::int64_t> point, std::size_t count, std::size_t done, std::size_t total);

  Budget& budget_;
  StateKeys keys_;
  CellStore store_;
  Tabler tabler_;
  Accelerator accelerator_;
  DepthFirst search_;
  DepthFirst::Observer observer_;
  std::int64_t rows_credit_ = 0;  // Rises with each cell of a table that needed no later one, and else falls.
};

}  // namespace nimber::search
