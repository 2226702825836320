#include "search/memo/state_keys.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

namespace nimber::search {
namespace {

/// Hands the spare bits one by one to the argument that has the fewest.
std::vector<int> shared_bits(std::vector<int> bits, int available) {
  int used = std::accumulate(bits.begin(), bits.end(), 0);
  if (used > available) {
    std::ranges::fill(bits, 0);
    used = 0;
  }
  for (; used < available && !bits.empty(); ++used) ++*std::ranges::min_element(bits);
  return bits;
}

rules::KeyLayout layout_for(const rules::Program& program, const Component& sample) {
  rules::KeyLayout layout{.kind_bits = static_cast<int>(std::bit_width(program.kinds.size()))};
  for (const rules::Kind& kind : program.kinds) {
    std::vector<int> needed(kind.arguments.size());
    for (std::size_t i = 0; i < needed.size() && layout.argument_bits.size() == sample.kind; ++i)
      if (sample.arguments[i].is_integer())
        needed[i] = static_cast<int>(sample.arguments[i].integer().bit_length());
    layout.argument_bits.push_back(shared_bits(std::move(needed), rules::kKeyBits - layout.kind_bits));
  }
  return layout;
}

}  // namespace

StateKeys::StateKeys(const rules::Program& program, const Component& sample, Budget& budget)
    : layout_(layout_for(program, sample)), kind_mask_((Key{1} << layout_.kind_bits) - 1), records_(budget) {}

Key StateKeys::key_of(const Component& component) {
  const std::span<const int> bits = argument_bits(component.kind);
  arguments_.clear();
  for (std::size_t i = 0; i < bits.size(); ++i) {
    const Datum& argument = component.arguments[i];
    if (!argument.is_integer() || !argument.integer().is_small() ||
        argument.integer().small() >> bits[i] != 0)
      return Key{records_.place_of(component)} << layout_.kind_bits;
    arguments_.push_back(argument.integer().small());
  }
  return packed_key(component.kind, arguments_);
}

Key StateKeys::packed_key(std::uint32_t kind, std::span<const std::int64_t> arguments) const {
  Key packed = 0;
  for (std::size_t i = 0; i < arguments.size(); ++i)
    packed = packed << argument_bits(kind)[i] | static_cast<Key>(arguments[i]);
  return packed << layout_.kind_bits | (kind + 1);
}

void StateKeys::assign(Key key, Component& component) {
  if (!is_packed(key)) return records_.assign(place_of(key), component);
  component.kind = kind_of(key);
  component.arguments.resize(argument_bits(component.kind).size());
  unpack(key, [&](std::size_t index, std::int64_t argument) { component.arguments[index] = argument; });
}

std::uint32_t StateKeys::load(Key key, std::vector<rules::Flat>& arguments) {
  if (!is_packed(key)) return records_.load(place_of(key), arguments);
  arguments.resize(argument_bits(kind_of(key)).size());
  unpack(key, [&](std::size_t index, std::int64_t argument) { arguments[index] = {.size = argument}; });
  return kind_of(key);
}

}  // namespace nimber::search
