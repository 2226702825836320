/// The components that fit no key, each stored once as a run of bytes beside its cell.
///
/// The bytes are the kind and the flat arguments, with numbers in 7 bits a byte: a list of 12 small heaps
/// takes two words. Native code and the interpreter make the same bytes.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "nimber/types/position.hpp"
#include "rules/native/encoding.hpp"
#include "rules/native/flat.hpp"

namespace nimber::rules {

class ComponentRecords {
 public:
  explicit ComponentRecords(Budget& budget);

  /// Adds the component if it is new. Time: linear in its size.
  std::uint32_t place_of(const Component& component);
  /// Returns the kind. The arguments are valid until a component is added or loaded.
  std::uint32_t load(std::size_t place, std::vector<Flat>& arguments);
  /// Reuses the memory of `component`.
  void assign(std::size_t place, Component& component);

  /// The place 0 is that of the empty position.
  Cell cell(std::size_t place) const { return records_.note(place); }
  void set_cell(std::size_t place, Cell cell) { records_.set_note(place, cell); }

  /// Native code stages the components that its moves leave, and writes the place 1 for each. Then `resolve`
  /// looks them all up at once and puts their places into those words. `stage` returns 0.
  void begin_staging() { staged_size_ = 0; }
  std::int64_t stage(std::int64_t kind, const Flat* arguments, std::int64_t arity);
  void resolve(std::span<Word> words, int kind_bits);

  FlatPool& pool() { return pool_; }

 private:
  RecordSet::Record encode(std::int64_t kind, std::span<const Flat> arguments);

  Budget& budget_;
  FlatPool pool_;
  RecordSet records_;
  Buffer<std::uint64_t> staged_;  // For each component its length above its hash, and then its words.
  std::size_t staged_size_ = 0;
  std::vector<Flat> arguments_;
  std::vector<std::vector<std::int64_t>> spaces_;
  Buffer<std::int64_t> loaded_;
};

}  // namespace nimber::rules
