/// The rules of one kind as machine code, made by a module that is loaded on first need.
///
/// The code works in 64 bits and reports no faults. At anything unusual, be it an overflow, a division
/// by zero or a component that it cannot look up, it hands the component over to the interpreter.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "core/budget.hpp"
#include "rules/ir.hpp"
#include "rules/native/component_records.hpp"

namespace nimber::rules {

enum class NativeJob : std::uint8_t {
  kListMoves,
  /// Evaluates a row of a dense table, for as long as each cell needs only cells that are known.
  kFillRow,
  /// Works off the stack of a search, for as long as its top lies in the kind's dense table.
  kSettle,
};
inline constexpr Cell kSmallValues = 64;
/// The most unknown parts that kSettle pushes for one component; it needs room for so many.
inline constexpr std::size_t kMostPushed = 32;
/// A share of a loop is counted in so many parts.
inline constexpr std::int64_t kWholeShare = 1 << 16;

struct NativeRequest {
  /// The program is bound. These three must outlive the code.
  const Program* program = nullptr;
  ComponentRecords* records = nullptr;
  Budget* budget = nullptr;
  KeyLayout layout;

  std::uint32_t kind = 0;
  NativeJob job = NativeJob::kListMoves;
  /// The i-th argument has `forms[i]`, and is below 2^bits[i] if that is an integer.
  std::vector<Form> forms;
  std::vector<int> bits;
  /// Whether the values in all tables are below kSmallValues, so that a register holds the set of options.
  bool small_values = false;
  /// The value of the empty position, and of a component without a move.
  Cell end_value = 0;
};

/// What the code reads and updates. Every number is a 64-bit word.
struct NativeCall {
  /// The stack. kListMoves and kSettle move `top`, which is one past the last word.
  Word* bottom = nullptr;
  Word* top = nullptr;
  Word* limit = nullptr;

  /// For kListMoves: the component, and where its parts will be looked up.
  const Flat* arguments = nullptr;
  MemoLines memo;

  /// kFillRow starts at `point`, and leaves in its last argument where it stopped: at most `row_end`.
  std::int64_t* point = nullptr;
  std::int64_t row_end = 0;
  /// Given less than a whole share, code that `can_share()` runs only this part of each rule's outer loop,
  /// for the cell at `point`. It stores no cell: it stamps the options or sets their bits, and returns
  /// kMarked.
  std::uint64_t share_from = 0;
  std::uint64_t share_to = kWholeShare;
  std::uint64_t small_options = 0;
  std::uint64_t has_move = 0;

  /// The rest is for kFillRow and kSettle. There is a table for each kind.
  const TableView* tables = nullptr;
  /// A power of two above every value in the tables, and that many stamps and two more, none above `round`.
  std::uint64_t value_limit = 0;
  std::uint32_t* stamps = nullptr;
  std::uint64_t round = 0;
  /// Gains every bit of every value that is found, also of one that is handed over for reaching the limit.
  std::uint64_t value_bits = 0;
  /// Counts the values that kSettle stores.
  std::uint64_t settled = 0;
};

enum class NativeResult : std::uint8_t { kDone, kHandOver, kWinsAtOnce, kOutOfWords, kMarked };

class NativeCode {
 public:
  virtual ~NativeCode() = default;
  /// Polls the budget, and hands over when it is spent.
  virtual NativeResult run(NativeCall& call) = 0;
  /// Whether it has a long loop to share, and several threads may run it at once.
  virtual bool can_share() const = 0;
};

/// Whether the module and LLVM are installed. The first call loads them, in about 10 ms.
bool has_native_compiler();

/// Null without the compiler, or where a variable would hold what native code cannot read. About 20 ms.
std::unique_ptr<NativeCode> compile_natively(const NativeRequest& request);

}  // namespace nimber::rules
