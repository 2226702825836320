#include "heap/split/history.hpp"

#include <cstring>

namespace nimber::heap::split {

void History::make_room(Budget& budget, Heap count) {
  constexpr std::size_t kHugePage = (std::size_t{2} << 20) / sizeof(Value);
  const auto needed = static_cast<std::size_t>(stored() + count + 2 * kValuePadding);
  if (needed <= values_.size()) return;
  // Growing moves no bytes, so small steps cost little and claim hardly more than is used.
  const std::size_t step = needed < kHugePage ? 2 * needed : kHugePage;
  values_.grow(budget, (needed + step - 1) / step * step, "the table of values");
}

void History::forget_middle(Cut kept) {
  if (kept.early + kept.late == stored()) return;
  std::memmove(late(gap_ + kept.early), late(size_ - kept.late), kept.late * sizeof(Value));
  early_ = kept.early;
  gap_ = size_ - kept.late - kept.early;
}

void History::exchange(Archive& archive, Budget& budget, Cut kept) {
  archive.heaps(size_, kept.early, kept.late);
  archive.require(kept.late > 0 && (kept.early == 0 ? kept.late == size_ : kept.early + kept.late < size_));
  if (archive.is_loading()) {
    early_ = kept.early;
    gap_ = size_ - kept.late - kept.early;
    make_room(budget, 0);
  }
  archive(std::span(late(gap_), kept.early), std::span(late(size_ - kept.late), kept.late));
}

}  // namespace nimber::heap::split
