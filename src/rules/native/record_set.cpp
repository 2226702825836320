#include "rules/native/record_set.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <utility>

#include "nimber/types/errors.hpp"

namespace nimber::rules {
namespace {

constexpr int kFirstSlotBits = 8;

/// Unlike `std::equal`, this calls no `memcmp`, which would take longer than most records do.
bool same_words(RecordSet::Record left, RecordSet::Record right) {
  if (left.size() != right.size()) return false;
  for (std::size_t i = 0; i < left.size(); ++i)
    if (left[i] != right[i]) return false;
  return true;
}

}  // namespace

RecordSet::RecordSet(Budget& budget, std::string_view what)
    : budget_(budget),
      what_(what),
      words_(budget, what),
      slots_(budget, std::size_t{1} << kFirstSlotBits, what),
      shift_(kHalf - kFirstSlotBits) {
  words_.push_back(0);
}

std::uint32_t RecordSet::place_of(Record record, std::uint32_t hash) {
  if (10 * size_ >= 7 * slots_.size()) [[unlikely]]
    double_slots();
  std::size_t index = next_slot(hash >> shift_, hash);
  for (; slots_[index] != 0; index = next_slot(index + 1, hash))
    if (const auto place = static_cast<std::uint32_t>(slots_[index]); same_words((*this)[place], record))
      return place;
  const std::uint32_t place = append(record);
  slots_[index] = std::uint64_t{hash} << kHalf | place;
  ++size_;
  return place;
}

std::uint32_t RecordSet::append(Record record) {
  const std::size_t place = words_.size();
  if (place + record.size() >= std::numeric_limits<std::uint32_t>::max())
    throw LimitError(fmt::format("a search cannot hold more than 32 GB for {}", what_));
  std::uint64_t* header = words_.extend(1 + record.size());
  *header = std::uint64_t{record.size()} << kHalf;
  std::ranges::copy(record, header + 1);
  return static_cast<std::uint32_t>(place);
}

/// A slot's home is the top of its hash, so both tables are passed through in order.
void RecordSet::double_slots() {
  Buffer<std::uint64_t> wider(budget_, 2 * slots_.size(), what_);
  for (const std::uint64_t slot : slots_.span()) {
    budget_.tick();
    if (slot == 0) continue;
    std::size_t index = slot >> (kHalf + shift_ - 1);
    while (wider[index] != 0) index = (index + 1) & (wider.size() - 1);
    wider[index] = slot;
  }
  slots_ = std::move(wider);
  --shift_;
}

}  // namespace nimber::rules
