/// The native job that lists a component's moves as words, for a search to look up.
#include "rules/native/job_writer.hpp"

namespace nimber::rules {
namespace {

class MoveListerWriter final : JobWriter {
 public:
  MoveListerWriter(const NativeRequest& request, Runtime& runtime) : JobWriter(request, runtime) {}

  std::string write() {
    const Assembly::Slot words = field("ptr", offsetof(NativeCall, top));
    next_ = out_.slot_holding("ptr", out_.load(words));
    end_ = out_.load(field("ptr", offsetof(NativeCall, limit)));
    memo_ = out_.load(field("ptr", offsetof(NativeCall, memo) + offsetof(MemoLines, first)));
    memo_shift_ = out_.load(field("i64", offsetof(NativeCall, memo) + offsetof(MemoLines, shift)));
    const Name moved = out_.label();
    const Name wins = out_.label();
    write_rules(load_arguments(), moved, wins);
    out_.start(moved);
    out_.store(words, out_.load(next_));
    leave(NativeResult::kDone);
    out_.start(wins);
    leave(NativeResult::kWinsAtOnce);
    out_.start(full_);
    leave(NativeResult::kOutOfWords);
    out_.start(Assembly::kHandOver);
    leave(NativeResult::kHandOver);
    return out_.finish();
  }

 private:
  std::vector<Value> load_arguments() {
    const Name array = out_.load(field("ptr", offsetof(NativeCall, arguments)));
    std::vector<Value> arguments;
    for (std::size_t i = 0; i < request_.forms.size(); ++i) {
      const Name address = out_.field("i8", array, i * sizeof(Flat)).address;
      Value& argument = arguments.emplace_back(emitter_.sequences().loaded(address, request_.forms[i]));
      if (argument.form.is_integer())
        argument.number = emitter_.words().restricted(argument.number, bounds_of(i));
    }
    return arguments;
  }

  void push(const Name& word) {
    const Name next = out_.load(next_);
    out_.expect(out_.value("icmp ne ptr {}, {}", next, end_), full_);
    out_.store({next, "i64"}, word);
    out_.store(next_, out_.entry("i64", next, "1").address);
  }

  void push_term(const Name& key, const Name& odd) {
    push(out_.value("or i64 {}, {}", out_.value("shl i64 {}, {}", key, kWordFlagBits),
                    out_.value("select i1 {}, i64 {}, i64 0", odd, kOddCopies)));
  }

  void prefetch(const Name& key) {
    const auto times_factor = [&](const Name& word) {
      return out_.value("mul i64 {}, {}", word, static_cast<std::int64_t>(kKeyHashFactor));
    };
    const Name product = times_factor(key);
    const Name hash =
        times_factor(out_.value("xor i64 {}, {}", product, out_.value("lshr i64 {}, 32", product)));
    const Name line =
        out_.entry("[64 x i8]", memo_, out_.value("lshr i64 {}, {}", hash, memo_shift_)).address;
    out_.prefetch(line);
    out_.prefetch(out_.value("getelementptr i8, ptr {}, i64 64", line));
  }

  void begin_move(const Sum& /*sum*/) override { move_start_ = out_.load(next_); }

  Name in_reach(int kind, std::size_t index, const Number& argument) override {
    return out_.value("icmp ult i64 {}, {}", argument.name, Key{1} << key_bits(kind, index));
  }

  void add_term(int kind, std::span<const Number> arguments, const Name& odd) override {
    const Name key = packed_key(kind, arguments);
    prefetch(key);
    push_term(key, odd);
  }

  void add_distant_term(int kind, std::span<const Value> arguments, const Name& odd) override {
    call_member<&ComponentRecords::stage>(
        out_, request_.records,
        fmt::format("i64 {}, ptr {}, i64 {}", kind, emitter_.sequences().stored(arguments),
                    arguments.size()));
    push_term(std::to_string(Key{1} << request_.layout.kind_bits), odd);
  }

  void end_move() override {
    const Name has_terms = out_.label();
    out_.jump_unless(out_.value("icmp eq ptr {}, {}", out_.load(next_), move_start_), has_terms);
    push_term(std::to_string(kEmptyKey), "true");
    out_.start(has_terms);
    out_.update(out_.entry("i64", out_.load(next_), "-1"), "or", std::to_string(kEndsMove));
  }

  Name full_ = out_.label();
  Assembly::Slot next_;
  Name end_;
  Name memo_;
  Name memo_shift_;
  Name move_start_;
};

}  // namespace

WrittenJob write_move_lister(const NativeRequest& request, Runtime& runtime) {
  return {MoveListerWriter(request, runtime).write()};
}

}  // namespace nimber::rules
