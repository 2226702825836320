/// Gives each component of a rule game a key of one word, and turns the key back into the component.
#pragma once

#include <cstdint>
#include <span>

#include "rules/ir.hpp"
#include "rules/native/component_records.hpp"

namespace nimber::search {

using rules::Key;
using rules::Word;

class StateKeys {
 public:
  /// Shares a key's bits among the arguments of each kind: evenly, but so that `sample` fits if it can.
  StateKeys(const rules::Program& program, const Component& sample, Budget& budget);

  Key key_of(const Component& component);
  /// For arguments that fit their bits.
  Key packed_key(std::uint32_t kind, std::span<const std::int64_t> arguments) const;
  /// Reuses the memory of `component`.
  void assign(Key key, Component& component);
  /// As `ComponentRecords::load`.
  std::uint32_t load(Key key, std::vector<rules::Flat>& arguments);

  /// Whether the key holds the arguments themselves, rather than the place of a record.
  bool is_packed(Key key) const { return (key & kind_mask_) != 0; }
  /// For a key that is not packed. The empty position has 0.
  std::size_t place_of(Key key) const { return key >> layout_.kind_bits; }
  /// These three are for packed keys.
  std::uint32_t kind_of(Key key) const { return static_cast<std::uint32_t>(key & kind_mask_) - 1; }
  std::span<const int> argument_bits(std::uint32_t kind) const { return layout_.argument_bits[kind]; }
  /// Calls `visit(index, argument)`, from the last argument to the first.
  template <class Visit>
  void unpack(Key key, const Visit& visit) const {
    const std::span<const int> bits = argument_bits(kind_of(key));
    key >>= layout_.kind_bits;
    for (std::size_t i = bits.size(); i-- > 0; key >>= bits[i])
      visit(i, static_cast<std::int64_t>(key & ((Key{1} << bits[i]) - 1)));
  }

  const rules::KeyLayout& layout() const { return layout_; }
  rules::ComponentRecords& records() { return records_; }

 private:
  rules::KeyLayout layout_;
  Key kind_mask_;
  rules::ComponentRecords records_;
  std::vector<std::int64_t> arguments_;
};

}  // namespace nimber::search
