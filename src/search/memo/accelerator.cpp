#include "search/memo/accelerator.hpp"

#include <algorithm>
#include <atomic>
#include <bit>
#include <utility>

namespace nimber::search {
namespace {

using rules::NativeJob;
using rules::NativeResult;

/// Compiling waits for so much slow work, or else for a little that foretells as much as compiling takes.
constexpr double kSecondsBeforeCompiling = 0.01;
constexpr double kFewestSlowSeconds = 0.002;
constexpr double kCompilingSeconds = 0.04;
/// What LLVM adds to the resident memory. It is loaded only where twice as much is left.
constexpr double kCompilerBytes = 56 << 20;
constexpr std::int64_t kFirstCredit = 1000;
/// So many guesses are made at the forms of a kind's arguments.
constexpr int kMostListers = 4;
/// A table may grow this many times twofold before its code must be made again.
constexpr int kSpareBits = 2;
/// A search that has settled so many cells repays the code for rows, although none of its work was slow.
constexpr std::uint64_t kSettledBeforeRows = 8192;
constexpr std::uint64_t kLastRound = std::uint64_t{1} << 31;

}  // namespace

Accelerator::Accelerator(const rules::Program& program, StateKeys& keys, CellStore& store, Native policy,
                         Budget& budget)
    : program_(program),
      keys_(keys),
      store_(store),
      policy_(policy),
      budget_(budget),
      kinds_(program.kinds.size()),
      team_(store, budget, policy == Native::kAlways) {}

bool Accelerator::pays(double share_done) const {
  if (policy_ != Native::kWhenItPays) return policy_ == Native::kAlways;
  return slow_seconds_ >
         std::clamp(share_done * kCompilingSeconds, kFewestSlowSeconds, kSecondsBeforeCompiling);
}

void Accelerator::compile(Compiled& compiled, rules::NativeRequest request) {
  if (compiler_claim_.bytes() == 0 && static_cast<double>(budget_.memory_left()) < 2 * kCompilerBytes) {
    policy_ = Native::kNever;
    return;
  }
  if (!rules::has_native_compiler()) {
    static std::atomic<bool> told = false;
    if (!told.exchange(true))
      budget_.notice("LLVM 22 is not installed, so rules are interpreted, which is slower");
    policy_ = Native::kNever;
    return;
  }
  budget_.resize(compiler_claim_, kCompilerBytes, "the compiler");
  request.program = &program_;
  request.records = &keys_.records();
  request.budget = &budget_;
  request.layout = keys_.layout();
  compiled.code = rules::compile_natively(request);
  compiled.request = std::move(request);
  ++compiled.attempts;
  compiled.credit = compiled.code ? kFirstCredit : 0;
  is_used_ = is_used_ || compiled.code;
  slow_seconds_ = 0;
}

/// Takes the forms from `arguments_`, unless they have failed already.
void Accelerator::compile_lister(Compiled& lister, std::uint32_t kind, bool packed) {
  std::vector<rules::Form> forms;
  for (const rules::Flat& argument : arguments_) {
    const std::optional<rules::Form> form = keys_.records().pool().form_of(argument);
    if (!form) return;
    forms.push_back(*form);
  }
  if (lister.attempts > 0 && forms == lister.request.forms) return;
  const std::vector<int> bits =
      packed ? keys_.layout().argument_bits[kind] : std::vector<int>(forms.size(), 63);
  compile(lister, {.kind = kind, .job = NativeJob::kListMoves, .forms = std::move(forms), .bits = bits});
}

NativeResult Accelerator::list_moves(Key key, rules::NativeCall& call) {
  if (!is_used_ && !pays()) return NativeResult::kHandOver;
  const bool packed = keys_.is_packed(key);
  const std::uint32_t kind = keys_.load(key, arguments_);
  Compiled& lister = packed ? kinds_[kind].packed_lister : kinds_[kind].record_lister;
  if (lister.credit <= 0 && lister.attempts < kMostListers && pays()) compile_lister(lister, kind, packed);
  if (lister.credit <= 0) return NativeResult::kHandOver;
  Word* const first = call.top;
  call.arguments = arguments_.data();
  call.memo = store_.lines();
  keys_.records().begin_staging();
  const NativeResult result = lister.code->run(call);
  if (result == NativeResult::kDone) keys_.records().resolve({first, call.top}, keys_.layout().kind_bits);
  if (result == NativeResult::kHandOver) budget_.poll();
  lister.credit += result == NativeResult::kHandOver ? -1 : 4;
  return result;
}

bool Accelerator::has_table_code(Compiled& compiled, std::uint32_t kind, NativeJob job, bool is_worthwhile) {
  const std::vector<std::int64_t>& extents = store_.table(kind).extents;
  const bool small = store_.value_bits < rules::kSmallValues;
  const auto fits = [](std::int64_t extent, int bits) { return (extent - 1) >> bits == 0; };
  if (compiled.code && (small || !compiled.request.small_values) &&
      std::ranges::equal(extents, compiled.request.bits, fits))
    return true;
  // Code that has been outgrown is worth making again at once, and rules that gave none never give any.
  if (!compiled.code && (compiled.attempts > 0 || extents.empty() || !is_worthwhile)) return false;
  // Values that are nearly too large would soon need new code.
  rules::NativeRequest request{.kind = kind,
                               .job = job,
                               .small_values = store_.value_bits < rules::kSmallValues / 2,
                               .end_value = store_.end_value()};
  for (const std::int64_t extent : extents)
    request.bits.push_back(static_cast<int>(std::bit_width(static_cast<std::uint64_t>(extent - 1))) +
                           kSpareBits);
  compile(compiled, std::move(request));
  return compiled.code != nullptr;
}

bool Accelerator::can_fill(std::uint32_t kind, double share_done) {
  const bool has_settled_many = kinds_[kind].settler.code && cells_filled_ >= kSettledBeforeRows;
  return has_table_code(kinds_[kind].row_filler, kind, NativeJob::kFillRow,
                        has_settled_many || pays(share_done));
}

bool Accelerator::can_settle(std::uint32_t kind) {
  return has_table_code(kinds_[kind].settler, kind, NativeJob::kSettle, pays());
}

void Accelerator::lend_tables(rules::NativeCall& call) {
  call.value_limit = std::bit_ceil(std::max(store_.value_bits + 1, rules::kSmallValues));
  stamps_.grow(budget_, call.value_limit + 2, "the values of a component's options");
  if (round_ > kLastRound) {
    std::ranges::fill(stamps_.span(), 0);
    round_ = 1;
  }
  call.tables = store_.views();
  call.stamps = stamps_.data();
  call.round = round_;
}

void Accelerator::take_back_tables(const rules::NativeCall& call) {
  round_ = call.round;
  store_.value_bits |= static_cast<Cell>(call.value_bits);
}

void Accelerator::fill_row(std::uint32_t kind, std::span<std::int64_t> point, std::int64_t row_end) {
  const std::int64_t start = point.back();
  rules::NativeCall call{.point = point.data(), .row_end = row_end};
  rules::NativeCode& code = *kinds_[kind].row_filler.code;
  lend_tables(call);
  if (code.can_share() && budget_.threads() > 1)
    team_.fill_row(code, kind, call);
  else
    code.run(call);
  take_back_tables(call);
  cells_filled_ += static_cast<std::uint64_t>(point.back() - start);
}

bool Accelerator::settle(std::uint32_t kind, rules::NativeCall& call) {
  lend_tables(call);
  const NativeResult result = kinds_[kind].settler.code->run(call);
  take_back_tables(call);
  cells_filled_ += std::exchange(call.settled, 0);
  return result == NativeResult::kDone;
}

}  // namespace nimber::search
