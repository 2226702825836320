#include "search/memo/move_stack.hpp"

#include <chrono>

namespace nimber::search {
namespace {

constexpr std::size_t kFirstWords = 1 << 12;
constexpr std::size_t kMostKeptWords = 1 << 20;
/// The clock is read for one interpreted component in so many.
constexpr std::uint64_t kTimedOneIn = 7;

}  // namespace

MoveStack::MoveStack(const rules::Program& program, StateKeys& keys, Accelerator& accelerator, Budget& budget)
    : keys_(keys), accelerator_(accelerator), budget_(budget), lister_(program, budget) {}

bool MoveStack::push_moves(Key key) {
  if (const rules::NativeResult result = push_natively(key); result != rules::NativeResult::kHandOver)
    return result == rules::NativeResult::kDone;
  if (++interpreted_ % kTimedOneIn != 0) return push_interpreted(key);
  const auto start = Budget::Clock::now();
  const bool has_value = push_interpreted(key);
  accelerator_.note_slow_work(kTimedOneIn *
                              std::chrono::duration<double>(Budget::Clock::now() - start).count());
  return has_value;
}

void MoveStack::release() {
  size_ = 0;
  if (words_.size() > kMostKeptWords) words_ = {};
}

void MoveStack::grow() {
  words_.grow(budget_, words_.size() + words_.size() / 2 + kFirstWords,
              "the moves that wait to be evaluated");
}

void MoveStack::lend_stack() {
  call_.bottom = words_.data();
  call_.top = words_.data() + size_;
  call_.limit = words_.data() + words_.size();
}

bool MoveStack::settle(std::uint32_t kind) {
  if (size_ + rules::kMostPushed > words_.size()) grow();
  lend_stack();
  const bool done = accelerator_.settle(kind, call_);
  size_ = static_cast<std::size_t>(call_.top - call_.bottom);
  return done;
}

rules::NativeResult MoveStack::push_natively(Key key) {
  for (;; grow()) {
    lend_stack();
    const rules::NativeResult result = accelerator_.list_moves(key, call_);
    if (result == rules::NativeResult::kDone) size_ = static_cast<std::size_t>(call_.top - call_.bottom);
    if (result != rules::NativeResult::kOutOfWords) return result;
  }
}

bool MoveStack::push_interpreted(Key key) {
  keys_.assign(key, component_);
  if (lister_.wins_at_once(component_)) return false;
  return lister_.for_each_move(component_, [this](const std::vector<Term>& terms) {
    if (terms.empty()) push(rules::kEmptyKey << rules::kWordFlagBits | rules::kOddCopies);
    for (const Term& term : terms)
      push(keys_.key_of(term.component) << rules::kWordFlagBits |
           (term.copies.is_odd() ? rules::kOddCopies : 0));
    words_[size_ - 1] |= rules::kEndsMove;
    return true;
  });
}

}  // namespace nimber::search
