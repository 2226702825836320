/// The native jobs that fill a dense table, with the look-ups and the mex in their loops.
///
/// In a row no look-up is tested. The cells that a component reads are and-ed together, and if one was not
/// known, that shows at the end, and the component is handed over. From the stack of a search, a component
/// pushes those that it finds unknown, and is evaluated again after them.
#include <algorithm>
#include <map>

#include "rules/build.hpp"
#include "rules/native/job_writer.hpp"

namespace nimber::rules {
namespace {

constexpr const char* kComponentsPerCall = "16384";
/// A shorter loop is not worth a second copy.
constexpr int kShortestRun = 16;

bool is_linear_in(const Expr& expr, int slot) {
  if (expr.op == Op::kVariable || !uses_variable(expr, slot)) return true;
  const auto linear = [slot](const Expr& operand) { return is_linear_in(operand, slot); };
  const auto varies = [slot](const Expr& operand) { return uses_variable(operand, slot); };
  const bool scales = expr.op == Op::kMultiply && !std::ranges::all_of(expr.operands, varies);
  return (scales || expr.op == Op::kAdd || expr.op == Op::kSubtract) &&
         std::ranges::all_of(expr.operands, linear);
}

/// Linear, or that divided or shifted by a constant.
bool is_monotone_in(const Expr& expr, int slot) {
  const bool shrinks =
      (expr.op == Op::kDivide || expr.op == Op::kShiftRight) && expr.operands[1].op == Op::kConstant;
  return shrinks ? is_monotone_in(expr.operands[0], slot) : is_linear_in(expr, slot);
}

/// The rule's last loop and the filters after it, if it is over a range along which each argument moves one
/// way. Otherwise nothing.
std::span<const Clause> final_run(const Rule& rule) {
  std::size_t end = rule.clauses.size();
  while (end > 0 && rule.clauses[end - 1].form == Clause::Form::kIf) --end;
  if (end == 0) return {};
  const Clause& loop = rule.clauses[end - 1];
  if (loop.form != Clause::Form::kFor || loop.expr.op != Op::kRange || !loop.binder.parts.empty()) return {};
  const auto moves_one_way = [&](const Summand& summand) {
    return summand.clauses.empty() && !summand.copies &&
           std::ranges::all_of(summand.arguments, [&](const Expr& argument) {
             return is_monotone_in(argument, loop.binder.slot);
           });
  };
  if (!std::ranges::all_of(rule.sum, moves_one_way)) return {};
  return std::span(rule.clauses).subspan(end - 1);
}

class TableFillerWriter final : JobWriter {
 public:
  TableFillerWriter(const NativeRequest& request, Runtime& runtime)
      : JobWriter(request, runtime),
        own_kind_(static_cast<int>(request.kind)),
        small_(request.small_values),
        settles_(request.job == NativeJob::kSettle) {}

  WrittenJob write() {
    stamps_ = out_.load(field("ptr", offsetof(NativeCall, stamps)));
    value_limit_ = out_.load(field("i64", offsetof(NativeCall, value_limit)));
    load_table(own_kind_);
    for (const Rule& rule : kind_.rules)
      for (const Summand& summand : rule.sum) load_table(summand.kind);
    const Name done = out_.label();
    if (settles_)
      write_stack_loop(done);
    else
      write_row_loop(done);
    out_.start(done);
    leave(NativeResult::kDone);
    out_.start(Assembly::kHandOver);
    leave(NativeResult::kHandOver);
    return {out_.finish(), small_ && has_runs_, emitter_.has_shared_a_loop()};
  }

 private:
  struct LoadedTable {
    Name cells;
    std::vector<Name> extents;
  };

  void load_table(int kind) {
    if (tables_.contains(kind)) return;
    const Kind& described = request_.program->kinds[static_cast<std::size_t>(kind)];
    has_wins_ |= std::ranges::any_of(described.rules, &Rule::wins);
    const Name views = out_.load(field("ptr", offsetof(NativeCall, tables)));
    const std::size_t view = static_cast<std::size_t>(kind) * sizeof(TableView);
    LoadedTable& table = tables_[kind];
    table.cells = out_.load(out_.field("ptr", views, view + offsetof(TableView, cells)));
    const Name extents = out_.load(out_.field("ptr", views, view + offsetof(TableView, extents)));
    for (std::size_t i = 0; i < described.arguments.size(); ++i)
      table.extents.push_back(out_.load(out_.entry("i64", extents, std::to_string(i))));
  }

  Assembly::Slot cell_at(int kind, std::span<const Number> arguments) {
    const LoadedTable& table = tables_.at(kind);
    Name index = "0";
    for (std::size_t i = 0; i < arguments.size(); ++i)
      index = out_.value("add i64 {}, {}", out_.value("mul i64 {}, {}", index, table.extents[i]),
                         arguments[i].name);
    return out_.entry("i32", table.cells, index);
  }

  Name has_bit(const Name& cell, Cell bit) {
    return out_.value("icmp ne i32 {}, 0", out_.value("and i32 {}, {}", cell, bit));
  }
  Name is_unknown(const Name& cell) { return out_.value("xor i1 {}, true", has_bit(cell, kKnownBit)); }

  void write_row_loop(const Name& done) {
    const Name point = out_.load(field("ptr", offsetof(NativeCall, point)));
    std::vector<Number> arguments;
    Assembly::Slot place;
    for (std::size_t i = 0; i < request_.bits.size(); ++i) {
      place = out_.entry("i64", point, std::to_string(i));
      arguments.push_back({out_.load(place), bounds_of(i)});
    }
    const Name row_end = out_.load(field("i64", offsetof(NativeCall, row_end)));
    share_from_ = {out_.load(field("i64", offsetof(NativeCall, share_from))), {0, kWholeShare - 1}};
    share_to_ = {out_.load(field("i64", offsetof(NativeCall, share_to))), {1, kWholeShare}};
    const Name again = out_.label();
    const Name known = out_.label();
    out_.start(again);
    arguments.back().name = out_.load(place);
    out_.jump_unless(out_.value("icmp slt i64 {}, {}", arguments.back().name, row_end), done);
    const Assembly::Slot cell = cell_at(own_kind_, arguments);
    out_.jump_unless(is_unknown(out_.load(cell)), known);
    all_read_ = out_.slot_holding("i32", "-1");
    write_cell(arguments, cell, [&] { out_.expect(has_bit(out_.load(all_read_), kKnownBit)); });
    out_.start(known);
    out_.store(place, out_.value("add i64 {}, 1", arguments.back().name));
    out_.jump(again);
  }

  void write_stack_loop(const Name& done) {
    const Assembly::Slot top_field = field("ptr", offsetof(NativeCall, top));
    const Name bottom = out_.load(field("ptr", offsetof(NativeCall, bottom)));
    const Name limit = out_.load(field("ptr", offsetof(NativeCall, limit)));
    const Assembly::Slot left = out_.slot_holding("i64", kComponentsPerCall);
    const Name again = out_.label();
    const Name known = out_.label();
    out_.start(again);
    const Name top = out_.load(top_field);
    pushed_limit_ = out_.entry("i64", top, std::to_string(kMostPushed)).address;
    out_.expect(out_.value("icmp ne ptr {}, {}", top, bottom), done);
    out_.expect(out_.value("icmp ule ptr {}, {}", pushed_limit_, limit), done);
    const Assembly::Slot entry = out_.entry("i64", top, "-1");
    const std::vector<Number> arguments = arguments_in(out_.load(entry), done);
    const Assembly::Slot cell = cell_at(own_kind_, arguments);
    out_.jump_unless(is_unknown(out_.load(cell)), known);
    // An open cell under a word that did not open it is a cycle.
    static_assert(kOpenCell == kOpened);
    const Name opened =
        out_.value("trunc i64 {} to i32", out_.value("and i64 {}, {}", out_.load(entry), kOpened));
    out_.expect(out_.value("icmp eq i32 {}, {}", out_.load(cell), opened));
    out_.expect(out_.value("icmp sge i64 {}, 0", out_.update(left, "sub", "1")), done);
    pushed_ = out_.slot_holding("ptr", top);
    write_cell(arguments, cell, [&] {
      const Name complete = out_.label();
      out_.jump_unless(out_.value("icmp ne ptr {}, {}", out_.load(pushed_), top), complete);
      out_.update(entry, "or", std::to_string(kOpened));
      out_.store(cell, std::to_string(kOpenCell));
      out_.store(top_field, out_.load(pushed_));
      out_.jump(again);
      out_.start(complete);
    });
    out_.update(field("i64", offsetof(NativeCall, settled)), "add", "1");
    out_.start(known);
    out_.store(top_field, entry.address);
    out_.jump(again);
  }

  /// Jumps to `otherwise` unless the word is a component in this kind's table.
  std::vector<Number> arguments_in(const Name& word, const Name& otherwise) {
    int shift = kWordFlagBits + request_.layout.kind_bits;
    const Name low_bits = out_.value("and i64 {}, {}", word, (Word{1} << shift) - 1 - kOpened);
    out_.expect(out_.value("icmp eq i64 {}, {}", low_bits, (own_kind_ + 1) << kWordFlagBits), otherwise);
    std::vector<Number> arguments(request_.bits.size());
    for (std::size_t i = arguments.size(); i-- > 0; shift += key_bits(own_kind_, i)) {
      const Name high_bits = out_.value("lshr i64 {}, {}", word, std::min(shift, 63));
      arguments[i] = {out_.value("and i64 {}, {}", high_bits, (Key{1} << key_bits(own_kind_, i)) - 1),
                      bounds_of(i)};
      out_.expect(in_reach(own_kind_, i, arguments[i]), otherwise);
    }
    return arguments;
  }

  /// `require_known` writes what leaves a component that has read an unknown cell.
  void write_cell(std::span<const Number> arguments, const Assembly::Slot& cell,
                  const Emitter::Body& require_known) {
    const Name moved = out_.label();
    const Name wins = out_.label();
    const Name done = out_.label();
    options_ = out_.slot_holding("i64", "0");
    has_move_ = out_.slot_holding("i1", request_.end_value == 0 ? "true" : "false");
    if (!small_)
      round_ = out_.value("trunc i64 {} to i32",
                          out_.update(field("i64", offsetof(NativeCall, round)), "add", "1"));
    std::vector<Value> values;
    for (const Number& argument : arguments) values.push_back({argument});
    write_rules(values, moved, wins);
    out_.start(moved);
    require_known();
    leave_if_shared(NativeResult::kMarked);
    const Name value =
        out_.value("select i1 {}, i64 {}, i64 {}", out_.load(has_move_), mex(), request_.end_value);
    out_.update(field("i64", offsetof(NativeCall, value_bits)), "or", value);
    out_.expect(out_.value("icmp ult i64 {}, {}", value, value_limit_));
    out_.store(cell, out_.value("or i32 {}, {}", out_.value("trunc i64 {} to i32", value), kKnownBit));
    out_.jump(done);
    out_.start(wins);
    leave_if_shared(NativeResult::kWinsAtOnce);
    out_.store(cell, std::to_string(kKnownBit | kWinsBit));
    out_.start(done);
  }

  void leave_if_shared(NativeResult result) {
    if (!emitter_.has_shared_a_loop()) return;
    const Name parts = out_.value("sub i64 {}, {}", share_to_.name, share_from_.name);
    out_.rarely_unless(out_.value("icmp eq i64 {}, {}", parts, kWholeShare), [&] {
      out_.store(field("i64", offsetof(NativeCall, small_options)), out_.load(options_));
      out_.store(field("i64", offsetof(NativeCall, has_move)),
                 emitter_.words().from_condition(out_.load(has_move_)).name);
      leave(result);
    });
  }

  void write_rule(const Rule& rule) override {
    const auto outer_loop = std::ranges::find(rule.clauses, Clause::Form::kFor, &Clause::form);
    if (!settles_ && outer_loop != rule.clauses.end()) emitter_.share(*outer_loop, share_from_, share_to_);
    pushes_ = settles_;
    const std::span<const Clause> run = final_run(rule);
    // A search often meets unknown parts, and a filtered loop is too dear to run twice for them.
    if (run.empty() || (settles_ && run.size() > 1)) return JobWriter::write_rule(rule);
    emitter_.passes({rule.clauses.data(), run.data()}, [&] { write_run(run, rule.sum); });
  }

  /// Where both ends of a run are in reach, so is all between them, and the loop needs no test. A
  /// second copy of it has the tests, and pushes the parts that the first has found unknown.
  void write_run(std::span<const Clause> run, const Sum& sum) {
    const Clause& loop = run.front();
    const auto write_loop = [&](bool reached) {
      pushes_ = settles_ && !reached;
      emitter_.passes(run, [&] { write_move(sum, reached); });
    };
    const Number first = emitter_.number(loop.expr.operands[0]);
    const Number last = emitter_.number(loop.expr.operands[1]);
    if (last.bounds.most - first.bounds.least < kShortestRun) return write_loop(false);
    has_runs_ = true;
    const Name tested = out_.label();
    const Name done = out_.label();
    out_.jump_unless(emitter_.words().compare(Op::kLessEqual, first, last), done);
    for (const Expr& end : loop.expr.operands) {
      const Clause at_end{Clause::Form::kLet, loop.binder, end};
      emitter_.passes({&at_end, 1}, [&] { expect_in_reach(sum, tested); });
    }
    if (settles_) all_read_ = out_.slot_holding("i32", "-1");
    write_loop(true);
    if (settles_) out_.expect(has_bit(out_.load(all_read_), kKnownBit), tested);
    out_.jump(done);
    out_.start(tested);
    write_loop(false);
    out_.start(done);
  }

  void expect_in_reach(const Sum& sum, const Name& otherwise) {
    for (const Summand& summand : sum) {
      for (std::size_t i = 0; i < summand.arguments.size(); ++i) {
        const Value argument = emitter_.any_value(summand.arguments[i]);
        out_.expect(argument.form.is_integer() ? in_reach(summand.kind, i, argument.number) : "false",
                    otherwise);
      }
    }
  }

  Name mex() {
    if (small_)
      return out_.intrinsic(
          "cttz", "i64", fmt::format("i64 {}, i1 false", out_.value("xor i64 {}, -1", out_.load(options_))));
    const Assembly::Slot value = out_.slot_holding("i64", "-1");
    const Name again = out_.label();
    out_.start(again);
    Name next = out_.update(value, "add", "1");
    out_.jump_unless(out_.value("icmp ne i32 {}, {}", out_.load(out_.entry("i32", stamps_, next)), round_),
                     again);
    return next;
  }

  void begin_move(const Sum& sum) override {
    sum_ = out_.slot_holding("i32", std::to_string(sum.empty() ? request_.end_value : 0));
    any_read_ = out_.slot_holding("i32", "0");
  }

  Name in_reach(int kind, std::size_t index, const Number& argument) override {
    return out_.value("icmp ult i64 {}, {}", argument.name, tables_.at(kind).extents[index]);
  }

  void add_distant_term(int /*kind*/, std::span<const Value> /*arguments*/, const Name& /*odd*/) override {
    out_.jump(Assembly::kHandOver);
  }

  void push(const Name& key) {
    const Name next = out_.load(pushed_);
    out_.expect(out_.value("icmp ne ptr {}, {}", next, pushed_limit_));
    out_.store({next, "i64"}, out_.value("shl i64 {}, {}", key, kWordFlagBits));
    out_.store(pushed_, out_.entry("i64", next, "1").address);
  }

  void add_term(int kind, std::span<const Number> arguments, const Name& odd) override {
    const Name cell = out_.load(cell_at(kind, arguments));
    if (pushes_)
      out_.rarely_unless(has_bit(cell, kKnownBit), [&] { push(packed_key(kind, arguments)); });
    else
      out_.update(all_read_, "and", cell);
    out_.update(any_read_, "or", cell);
    out_.update(sum_, "xor", out_.value("select i1 {}, i32 {}, i32 0", odd, cell));
  }

  /// A move into a `win` sets no bit, or the stamp past the limit.
  void end_move() override {
    out_.store(has_move_, "true");
    const Name masked = out_.value("and i32 {}, {}", out_.load(sum_), small_ ? kSmallValues - 1 : kValueMask);
    const Name value = out_.value("zext i32 {} to i64", masked);
    const Name left_out = has_wins_ ? has_bit(out_.load(any_read_), kWinsBit) : "false";
    if (small_) {
      out_.update(options_, "or",
                  out_.value("select i1 {}, i64 0, i64 {}", left_out, out_.value("shl i64 1, {}", value)));
      return;
    }
    const Name stamped = out_.value("select i1 {}, i64 {}, i64 {}", left_out,
                                    out_.value("add i64 {}, 1", value_limit_), value);
    out_.store(out_.entry("i32", stamps_, stamped), round_);
  }

  int own_kind_;
  bool small_;
  bool settles_;
  bool pushes_ = false;  // Whether the code being written tests each cell.
  bool has_wins_ = false;
  bool has_runs_ = false;
  std::map<int, LoadedTable> tables_;
  Name stamps_;
  Name value_limit_;
  Name round_;
  Number share_from_;
  Number share_to_;
  Assembly::Slot pushed_;  // The top of the stack, above the unknown parts so far.
  Name pushed_limit_;
  Assembly::Slot all_read_;  // The and of the cells that the component has read without a test.
  Assembly::Slot options_;   // A bit for each option's value, while values are small.
  Assembly::Slot has_move_;  // Or else the mex of no options is its value all the same.
  Assembly::Slot any_read_;  // The or of the cells that the move has read.
  Assembly::Slot sum_;
};

}  // namespace

WrittenJob write_table_filler(const NativeRequest& request, Runtime& runtime) {
  return TableFillerWriter(request, runtime).write();
}

}  // namespace nimber::rules
