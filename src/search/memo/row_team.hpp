/// Fills a row of a dense table whose cells have so many moves that threads can share each one.
///
/// Each thread runs the native code on its part of the rules' outer loops, and the mex is taken over the
/// options that any has met. That costs a microsecond or two a cell, so the team times both ways as it goes.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "rules/native/native_code.hpp"
#include "search/memo/cell_store.hpp"

namespace nimber::search {

class RowTeam {
 public:
  /// Under `always`, for tests, it shares every cell that it can.
  RowTeam(CellStore& store, Budget& budget, bool always) : store_(store), budget_(budget), always_(always) {}

  /// As `code.run(call)` for a `kFillRow` that `can_share()`, in the table of `kind`.
  void fill_row(rules::NativeCode& code, std::uint32_t kind, rules::NativeCall& call);

 private:
  struct alignas(64) Share {
    rules::NativeCall call;
    rules::NativeResult result = rules::NativeResult::kHandOver;
    Buffer<std::uint32_t> stamps;
  };

  std::size_t shares_that_pay() const;
  void note_pace(bool was_shared, std::int64_t cells, double seconds);
  bool make_room(std::size_t shares, std::uint64_t value_limit);
  void fill_together(rules::NativeCode& code, rules::NativeCall& call, std::span<Share> shares,
                     std::int64_t& next, Cell* cell);
  void begin_round();
  void close_cell(rules::NativeCall& call, std::span<const Share> shares, Cell& cell) const;
  std::uint64_t mex_of(std::span<const Share> shares) const;

  CellStore& store_;
  Budget& budget_;
  bool always_;
  std::vector<Share> shares_;
  std::uint32_t round_ = 0;
  std::int64_t cells_a_stretch_ = 1;
  double seconds_alone_ = 0;  // For one cell, when last timed.
  double seconds_shared_ = 0;
};

}  // namespace nimber::search
