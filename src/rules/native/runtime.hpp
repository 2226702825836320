/// What native code calls and reads while it runs. Above all it may ask the interpreter for any
/// expression, so that the rarer operations have one implementation.
#pragma once

#include <cstdint>
#include <deque>
#include <exception>
#include <vector>

#include "rules/interpreter.hpp"
#include "rules/native/assembly.hpp"
#include "rules/native/workspace.hpp"

namespace nimber::rules {

/// `call` is a member function as native code needs it: where that throws, it returns -1. The code then hands
/// over, and the interpreter meets the same fault or limit, and reports it.
template <auto Member>
struct Guarded;
template <class Owner, class... Arguments, std::int64_t (Owner::*Member)(Arguments...)>
struct Guarded<Member> {
  static std::int64_t call(Owner* owner, Arguments... arguments) noexcept {
    try {
      return (owner->*Member)(arguments...);
    } catch (const std::exception&) {
      return -1;
    }
  }
};

/// Writes a call of a member function that returns a natural number. `arguments` are typed.
template <auto Member>
Name call_member(Assembly& out, const void* owner, std::string_view arguments) {
  Name result =
      out.value("call i64 {}(ptr {}{}{})", address_of(reinterpret_cast<void*>(Guarded<Member>::call)),
                address_of(owner), arguments.empty() ? "" : ", ", arguments);
  out.expect(out.value("icmp sge i64 {}, 0", result));
  return result;
}

struct Runtime;

/// An expression for the interpreter to evaluate.
class Callback {
 public:
  /// Its free variables are in `slots`. Under `as_truth` it yields 0 or 1.
  Callback(Expr expr, bool as_truth, std::vector<int> slots, Runtime& runtime);

  /// Takes the variables in the order of `slots`, sets `result` and returns 0.
  std::int64_t run(const Flat* inputs);

  /// Native code reads these. A test such as `is_prime(k)` is asked of the same few numbers for every heap:
  /// so for a lone small input, `remembered[input]` is 0 or else 1 more than an earlier result.
  Flat result;
  const std::int64_t* remembered = nullptr;
  std::size_t remembered_size = 0;

 private:
  void remember(const Flat& input);

  Expr expr_;
  bool as_truth_;
  std::vector<int> slots_;
  Runtime& runtime_;
  Datum value_;
  std::vector<std::int64_t> space_;
  Buffer<std::int64_t> memory_;
};

/// Owns all that a piece of native code points to, but for the pool.
struct Runtime {
  Runtime(FlatPool& shared_pool, Budget& shared_budget)
      : pool(shared_pool), budget(shared_budget), interpreter(shared_budget) {}

  static std::int64_t is_spent(Runtime* self) noexcept;
  /// Of two natural numbers.
  static std::int64_t gcd_of(std::int64_t left, std::int64_t right) noexcept;
  /// Whether the code changes nothing here.
  bool is_only_read() const { return callbacks.empty() && workspaces.empty(); }

  FlatPool& pool;
  Budget& budget;
  Interpreter interpreter;
  std::deque<Callback> callbacks;
  std::deque<Workspace> workspaces;
  std::deque<std::vector<std::int64_t>> arrays;
};

}  // namespace nimber::rules
