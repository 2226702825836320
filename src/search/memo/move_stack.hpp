/// The stack of a search: components that wait, and the moves of those under evaluation, as words.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "rules/moves.hpp"
#include "search/memo/accelerator.hpp"
#include "search/memo/state_keys.hpp"

namespace nimber::search {

class MoveStack {
 public:
  MoveStack(const rules::Program& program, StateKeys& keys, Accelerator& accelerator, Budget& budget);

  /// Pushes the moves of a component, by native code if it can. Returns false, with the stack as it was,
  /// where the component wins at once.
  bool push_moves(Key key);
  /// As `Accelerator::settle`.
  bool settle(std::uint32_t kind);

  void push(Word word) {
    if (size_ == words_.size()) [[unlikely]]
      grow();
    words_[size_++] = word;
  }
  void cut(std::size_t size) { size_ = size; }
  /// Empties the stack, and returns its memory to the budget if that is much.
  void release();

  std::size_t size() const { return size_; }
  Word& operator[](std::size_t index) { return words_[index]; }
  std::span<Word> from(std::size_t index) { return {words_.data() + index, size_ - index}; }

 private:
  void grow();
  void lend_stack();
  rules::NativeResult push_natively(Key key);
  bool push_interpreted(Key key);

  StateKeys& keys_;
  Accelerator& accelerator_;
  Budget& budget_;
  rules::MoveLister lister_;
  Buffer<Word> words_;
  std::size_t size_ = 0;
  rules::NativeCall call_;
  std::uint64_t interpreted_ = 0;
  Component component_;
};

}  // namespace nimber::search
