/// Long loops as a sieve: vector code finds which of 64 passes matter, and only those are run.
///
/// The lanes apply the filters that follow the `for`, as far as bounds prove them free of faults. Where a
/// move depends on a quotient such as n/m, which seldom changes, they also drop a pass whose parts and
/// parities are those of the pass two before it.
#include <array>

#include "core/vector_target.hpp"
#include "rules/build.hpp"
#include "rules/native/emitter.hpp"

namespace nimber::rules {
namespace {

constexpr int kShortestSieved = 2 * kLanes;
constexpr int kChunk = 32 * kLanes;
/// The loop over the passes that matter is so short that its own counting shows; a power of 2.
constexpr int kPassesAGroup = 4;
constexpr int kRepeatDistance = 2;

/// For each byte, the places of its set bits, ascending.
alignas(8) constexpr auto kSetBits = [] {
  std::array<std::array<std::uint8_t, 8>, 256> places{};
  for (std::size_t byte = 0; byte < places.size(); ++byte)
    for (std::uint8_t bit = 0, found = 0; bit < 8; ++bit)
      if ((byte >> bit & 1) != 0) places[byte][found++] = bit;
  return places;
}();

/// The constant vector `first, first + 1, ...`, with negative entries replaced by `otherwise`.
std::string lane_numbers(int first, int otherwise = 0) {
  std::string text;
  for (int lane = first; lane < first + kLanes; ++lane)
    text += fmt::format("{}i32 {}", text.empty() ? "" : ", ", lane < 0 ? otherwise : lane);
  return "<" + text + ">";
}

bool divides_by(const Expr& expr, int slot) {
  return any_part(expr, [slot](const Expr& part) {
    return part.op == Op::kDivide && uses_variable(part.operands[1], slot);
  });
}

}  // namespace

/// Collects the passes that matter of one chunk, and then runs them in a loop without a filter's branch.
void Emitter::sieve(std::span<const Clause> clauses, const Number& first, const Number& last,
                    const Body& rest, const Sum* move) {
  if (last.bounds.most - first.bounds.least < kShortestSieved) throw Unsupported();
  const auto outer_sieved = sieved_;
  const Assembly::Slot counters = out_.slot("i32", kChunk + kLanes);
  count_up(first, last, kChunk, [&](const Number& chunk) {
    const Assembly::Slot count = out_.slot_holding("i64", "0");
    const Number chunk_last =
        words_.minimum(words_.binary(Op::kAdd, chunk, words_.constant(kChunk - 1)), last);
    const auto collect = [&](const Number& start) {
      append_lanes(lanes_that_matter(clauses, start, last, move), start, counters, count);
    };
    const auto run = [&](const Number& index) {
      const Name counter = out_.load(out_.entry("i32", counters.address, index.name));
      const char* extend = chunk.bounds.least >= 0 ? "zext" : "sext";
      variables_[clauses.front().binder.slot] = {
          {out_.value("{} i32 {} to i64", extend, counter), chunk.bounds}};
      rest();
    };
    count_up(chunk, chunk_last, kLanes, collect, true);
    const Number kept{out_.load(count), {0, kChunk + kLanes}};
    const auto before = [&](const Number& end) {
      return words_.binary(Op::kSubtract, end, words_.constant(1));
    };
    const auto run_group = [&](const Number& index) {
      const auto run_one = [&](std::size_t i) {
        run(words_.binary(Op::kAdd, index, words_.constant(static_cast<int>(i))));
      };
      if (!unroll(kPassesAGroup, run_one)) throw Unsupported();
    };
    const Number grouped = words_.binary(Op::kBitAnd, kept, words_.constant(-kPassesAGroup));
    const bool has_groups =
        attempt([&] { count_up(words_.constant(0), before(grouped), kPassesAGroup, run_group, true); });
    count_up(has_groups ? grouped : words_.constant(0), before(kept), 1, run, true);
  });
  sieved_ = outer_sieved;
}

/// A bit for each pass from `start` on: without AVX-512, LLVM turns bits back into lanes one by one.
/// Adds the filters that it applies to `sieved_`.
Name Emitter::lanes_that_matter(std::span<const Clause> clauses, const Number& start, const Number& last,
                                const Sum* move) {
  const int slot = clauses.front().binder.slot;
  const auto outer_variables = variables_;
  const std::size_t outer_filters = sieved_.size();
  in_lanes_ = true;
  variables_[slot] = {lanes_.binary(Op::kAdd, lanes_.adopt(start), {lane_numbers(0), {0, kLanes - 1}, true})};
  const Number last_lane =
      words_.minimum(words_.binary(Op::kSubtract, last, start), words_.constant(kLanes - 1));
  Name kept = out_.value("lshr i64 -1, {}", out_.value("sub i64 {}, {}", kLanes - 1, last_lane.name));

  std::span<const Clause> later = clauses.subspan(1);
  bool quotient = false;
  const auto apply_next = [&] {
    const Clause& clause = later.front();
    if (clause.form == Clause::Form::kFor) throw Unsupported();
    if (clause.form == Clause::Form::kLet) {
      quotient |= divides_by(clause.expr, slot);
      return bind(clause.binder, clause.expr);
    }
    kept = out_.value("and i64 {}, {}", kept, lanes_.as_bits(condition(clause.expr)));
    sieved_.insert(&clause);
  };
  while (!later.empty() && attempt(apply_next)) later = later.subspan(1);
  const auto drop_repeats = [&] {
    for (const Summand& summand : *move)
      for (const Expr& argument : summand.arguments) quotient |= divides_by(argument, slot);
    if (!quotient) throw Unsupported();
    const Name follows_kept = out_.value("shl i64 {}, {}", kept, kRepeatDistance);
    const Name repeats = out_.value("and i64 {}, {}", follows_kept, repeats_earlier_move(*move));
    kept = out_.value("and i64 {}, {}", kept, out_.value("xor i64 {}, -1", repeats));
  };
  const bool drops_repeats = later.empty() && move != nullptr && attempt(drop_repeats);
  if (!drops_repeats && sieved_.size() == outer_filters) throw Unsupported();
  in_lanes_ = false;
  variables_ = outer_variables;
  return kept;
}

/// A bit for each lane whose move has the same effect as that of the lane `kRepeatDistance` before.
Name Emitter::repeats_earlier_move(const Sum& move) {
  Name repeats = "splat (i1 true)";
  const auto require_same = [&](const Number& plane) {
    const Name earlier = out_.value("shufflevector {0} {1}, {0} zeroinitializer, {0} {2}", lanes_.type(),
                                    plane.name, lane_numbers(-kRepeatDistance, kLanes));
    repeats = lanes_.logic("and", repeats, lanes_.compare(Op::kEqual, plane, {earlier, {}, true}));
  };
  for (const Summand& summand : move) {
    if (!summand.clauses.empty()) throw Unsupported();
    for (const Expr& argument : summand.arguments) require_same(number(argument));
    if (!summand.copies) continue;
    // Above 2, only the parity of the copies matters.
    const Number copies = number(*summand.copies);
    const Number parity = lanes_.binary(Op::kBitAnd, copies, lanes_.constant(1));
    require_same(lanes_.minimum(copies, lanes_.binary(Op::kBitOr, parity, lanes_.constant(2))));
  }
  return lanes_.as_bits(repeats);
}

/// Appends `start + lane` for each kept lane, without a branch. The kept lanes' numbers come from one
/// instruction of AVX-512, or else from a table, eight lanes at a time.
void Emitter::append_lanes(const Name& kept, const Number& start, const Assembly::Slot& counters,
                           const Assembly::Slot& count) {
  const Name starts = lanes_.adopt(start).name;
  const auto append = [&](int width, const Name& lanes, int first_lane, const Name& bits) {
    const std::string type = fmt::format("<{} x i32>", width);
    const Name base =
        out_.value("shufflevector {0} {1}, {0} poison, {2} zeroinitializer", lanes_.type(), starts, type);
    const Name found =
        out_.value("add {} {}, {}", type, out_.value("add {} {}, splat (i32 {})", type, base, first_lane),
                   out_.value("zext <{} x i8> {} to {}", width, lanes, type));
    out_.line("store {} {}, ptr {}, align 4", type, found,
              out_.entry("i32", counters.address, out_.load(count)).address);
    out_.update(count, "add", out_.intrinsic("ctpop", "i64", "i64 " + bits));
  };
  if (vector_target() == VectorTarget::kAvx512) {
    const std::string type = lanes_.type_of("i8");
    const Name numbers = out_.value("trunc {} {} to {}", lanes_.type(), lane_numbers(0), type);
    const Name mask = out_.value("bitcast i64 {} to {}", kept, lanes_.type_of("i1"));
    const std::string arguments =
        fmt::format("{0} {1}, {0} {1}, {2} {3}", type, numbers, lanes_.type_of("i1"), mask);
    return append(kLanes, out_.intrinsic("x86.avx512.mask.compress", type, arguments), 0, kept);
  }
  for (int lane = 0; lane < kLanes; lane += 8) {
    const Name byte = out_.value("and i64 {}, 255", out_.value("lshr i64 {}, {}", kept, lane));
    append(8, out_.load(out_.entry("<8 x i8>", address_of(kSetBits.data()), byte)), lane, byte);
  }
}

}  // namespace nimber::rules
