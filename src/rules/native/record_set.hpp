/// A set of short runs of words, each stored once, with 32 bits beside it for the owner's use.
///
/// A look-up reads one slot of a hash table and then the record. A caller with many look-ups prefetches
/// both, so that they wait for memory together. A record costs its words and 19 to 30 bytes.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include "core/growing_buffer.hpp"
#include "core/hash.hpp"

namespace nimber::rules {

class RecordSet {
 public:
  using Record = std::span<const std::uint64_t>;

  /// `what` is a string literal that names the records where they outgrow the budget.
  RecordSet(Budget& budget, std::string_view what);

  static std::uint32_t hash_of(Record record) {
    std::uint64_t hash = record.size();
    for (const std::uint64_t word : record) hash = hash_mix(hash, word);
    return static_cast<std::uint32_t>(hash_mix(hash, 0) >> kHalf);
  }
  [[gnu::always_inline]] void prefetch_slot(std::uint32_t hash) const {
    __builtin_prefetch(&slots_[hash >> shift_]);
  }
  [[gnu::always_inline]] void prefetch_record(std::uint32_t hash) const {
    __builtin_prefetch(&words_[static_cast<std::uint32_t>(slots_[next_slot(hash >> shift_, hash)])]);
  }

  /// Adds the record if it is new, with the note 0. No record has the place 0, but that has a note too.
  std::uint32_t place_of(Record record, std::uint32_t hash);
  std::uint32_t place_of(Record record) { return place_of(record, hash_of(record)); }
  /// Valid until a record is added.
  Record operator[](std::size_t place) const {
    return words_.span().subspan(place + 1, words_[place] >> kHalf);
  }

  std::uint32_t note(std::size_t place) const { return static_cast<std::uint32_t>(words_[place]); }
  void set_note(std::size_t place, std::uint32_t note) {
    words_[place] = words_[place] >> kHalf << kHalf | note;
  }

 private:
  static constexpr int kHalf = 32;

  /// The first slot from `index` on that is empty or has this hash.
  std::size_t next_slot(std::size_t index, std::uint32_t hash) const {
    for (;; ++index) {
      index &= slots_.size() - 1;
      if (slots_[index] >> kHalf == hash || slots_[index] == 0) return index;
    }
  }
  std::uint32_t append(Record record);
  void double_slots();

  Budget& budget_;
  std::string_view what_;
  GrowingBuffer<std::uint64_t> words_;  // For each record its length and note, and then its words.
  Buffer<std::uint64_t> slots_;         // A record's hash above its place, or 0.
  int shift_;
  std::size_t size_ = 0;
};

}  // namespace nimber::rules
