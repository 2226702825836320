/// Decides when a search has run long enough to repay native code, and keeps that code.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "rules/native/native_code.hpp"
#include "search/memo/cell_store.hpp"
#include "search/memo/row_team.hpp"

namespace nimber::search {

enum class Native : std::uint8_t { kWhenItPays, kNever, kAlways };

class Accelerator {
 public:
  Accelerator(const rules::Program& program, StateKeys& keys, CellStore& store, Native policy,
              Budget& budget);

  /// Counts time that more native code would have saved. Compiling begins once that is about what it costs.
  void note_slow_work(double seconds) { slow_seconds_ += seconds; }
  bool is_used() const { return is_used_; }

  /// Lists a component's moves on the stack of `call`, or hands over.
  rules::NativeResult list_moves(Key key, rules::NativeCall& call);

  /// Whether `fill_row` has code for the kind's table. The slow work so far was `share_done` of all that it
  /// would save.
  bool can_fill(std::uint32_t kind, double share_done = 1);
  /// Evaluates fewer than 2^31 cells from `point` on, until `row_end` or a cell that it must hand over, and
  /// leaves `point` there.
  void fill_row(std::uint32_t kind, std::span<std::int64_t> point, std::int64_t row_end);

  bool can_settle(std::uint32_t kind);
  /// Works off some of the stack of `call`, whose top is in the kind's table. Returns false where it hands
  /// over the component that is then on top.
  bool settle(std::uint32_t kind, rules::NativeCall& call);
  /// By those two jobs.
  std::uint64_t cells_filled() const { return cells_filled_; }

 private:
  struct Compiled {
    std::unique_ptr<rules::NativeCode> code;
    rules::NativeRequest request;
    int attempts = 0;
    std::int64_t credit = 0;  // Of a lister: it falls when the code hands over, and rises when it does not.
  };
  struct KindCode {
    Compiled packed_lister;
    Compiled record_lister;
    Compiled row_filler;
    Compiled settler;
  };

  bool pays(double share_done = 1) const;
  void compile(Compiled& compiled, rules::NativeRequest request);
  void compile_lister(Compiled& lister, std::uint32_t kind, bool packed);
  bool has_table_code(Compiled& compiled, std::uint32_t kind, rules::NativeJob job, bool is_worthwhile);
  void lend_tables(rules::NativeCall& call);
  void take_back_tables(const rules::NativeCall& call);

  const rules::Program& program_;
  StateKeys& keys_;
  CellStore& store_;
  Native policy_;
  Budget& budget_;
  Claim compiler_claim_;
  double slow_seconds_ = 0;
  bool is_used_ = false;
  std::vector<KindCode> kinds_;
  RowTeam team_;
  std::vector<rules::Flat> arguments_;
  Buffer<std::uint32_t> stamps_;
  std::uint64_t round_ = 1;
  std::uint64_t cells_filled_ = 0;
};

}  // namespace nimber::search
