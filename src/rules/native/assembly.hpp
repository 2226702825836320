/// Writes the body of one function in LLVM's assembly language.
///
/// What changes lives in stack slots, which LLVM turns into registers, so no one writes a phi node.
#pragma once

#include <fmt/format.h>

#include <cstddef>
#include <functional>
#include <set>
#include <string>
#include <string_view>
#include <utility>

namespace nimber::rules {

/// A register, a constant or a label, as an operand.
using Name = std::string;

/// Thrown where native code cannot be written for something; the catcher rewinds and tries another way.
struct Unsupported {};

class Assembly {
 public:
  /// The label that hands the component over to the interpreter.
  static constexpr const char* kHandOver = "%hand_over";

  template <class... Arguments>
  void line(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
    append(fmt::vformat(format, fmt::make_format_args(arguments...)));
  }
  /// An instruction that has a result.
  template <class... Arguments>
  Name value(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
    return define(fmt::vformat(format, fmt::make_format_args(arguments...)));
  }
  /// Calls `llvm.NAME`, overloaded on `type`; `arguments` are typed.
  Name intrinsic(std::string_view name, std::string_view type, std::string_view arguments,
                 std::string_view result = {});

  /// A stack slot of `count` entries, whose type is then that of every `load` and `store`.
  struct Slot {
    Name address;
    std::string type;
  };
  Slot slot(std::string type, std::size_t count = 1);
  Slot slot_holding(std::string type, const Name& initial);
  Name load(const Slot& slot) { return value("load {}, ptr {}", slot.type, slot.address); }
  void store(const Slot& slot, const Name& stored) {
    line("store {} {}, ptr {}", slot.type, stored, slot.address);
  }
  /// `slot = slot OPERATION operand`. Returns the new value.
  Name update(const Slot& slot, std::string_view operation, const Name& operand);
  /// The entry `index` of the array at `base`.
  Slot entry(std::string type, const Name& base, const Name& index);
  /// The member at `offset` of the object at `base`.
  Slot field(std::string type, const Name& base, std::size_t offset);

  void prefetch(const Name& address);

  Name label() { return fmt::format("%b{}", next_++); }
  /// Starts a block, into which the current one falls.
  void start(const Name& label);
  /// What follows a jump is dead code, until the next `start`.
  void jump(const Name& label);
  void jump_unless(const Name& condition, const Name& label);
  /// The same, for a condition that nearly always holds.
  void expect(const Name& condition, const Name& label = kHandOver);
  /// What `write` writes runs only where such a condition fails.
  void rarely_unless(const Name& condition, const std::function<void()>& write);
  void leave(int result);

  std::size_t mark() const { return body_.size(); }
  void rewind(std::size_t mark) { body_.resize(mark); }

  /// The module, whose one function takes the pointer `%call` and returns an i32.
  std::string finish() const;

 private:
  void append(std::string_view text);
  Name define(std::string_view text);
  void branch(const Name& condition, const Name& label, std::string_view weights);

  std::string slots_;
  std::string body_;
  std::set<std::string> declarations_;
  int next_ = 0;
};

/// The address of something in this process, as a constant.
Name address_of(const void* pointer);

}  // namespace nimber::rules
