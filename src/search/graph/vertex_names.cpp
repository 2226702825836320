#include "search/graph/vertex_names.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "nimber/types/errors.hpp"

namespace nimber::search {

constexpr std::string_view kNamesLabel = "the list of names";

VertexNames::VertexNames(std::uint64_t number_limit, Budget& budget)
    : budget_(&budget),
      number_limit_(static_cast<std::uint32_t>(std::min<std::uint64_t>(number_limit, PackedName::kLong))),
      spellings_(budget, kNamesLabel),
      by_number_(budget, kNamesLabel),
      long_texts_(budget, kNamesLabel),
      slots_(budget, 256, kNamesLabel) {}

std::size_t VertexNames::next_with(std::uint32_t key, std::size_t index) const {
  for (index &= slots_.size() - 1; slots_[index].key != 0 && slots_[index].key != key;)
    index = (index + 1) & (slots_.size() - 1);
  return index;
}

std::size_t VertexNames::slot_of(const PackedName& name, std::string_view text) const {
  // `==` would call memcmp, whose wide loads wait for cache lines that no name lies in.
  const auto is_name = [&](const PackedName& slot) {
    return name.is_long() ? std::ranges::equal(slot.text(long_texts()), text, std::equal_to<char>())
                          : slot.word == name.word;
  };
  std::size_t index = next_with(name.key, home_of(name.key));
  while (slots_[index].key != 0 && !is_name(slots_[index])) index = next_with(name.key, index + 1);
  return index;
}

void VertexNames::fill_slot(std::size_t index, const PackedName& name) {
  slots_[index] = name;
  spellings_[name.vertex] = static_cast<std::uint32_t>(index) | PackedName::kText;
}

void VertexNames::double_slots() {
  if (slots_.size() == PackedName::kLong)
    throw LimitError("a graph may have 600 million names that are not small numbers");
  const auto old = std::exchange(slots_, Buffer<PackedName>(*budget_, 2 * slots_.size(), kNamesLabel));
  for (const PackedName& name : old.span()) {
    if (name.key != 0) fill_slot(next_with(0, home_of(name.key)), name);
  }
}

Vertex VertexNames::add_number(std::uint32_t number) {
  if (number >= by_number_.size()) by_number_.extend(number + 1 - by_number_.size());
  if (by_number_[number] == 0) {
    spellings_.push_back(number);
    by_number_[number] = static_cast<Vertex>(size());
  }
  return by_number_[number] - 1;
}

Vertex VertexNames::add_text(PackedName name, std::string_view text) {
  const std::size_t index = slot_of(name, text);
  if (slots_[index].key != 0) return slots_[index].vertex;
  if (name.is_long()) {
    name.place(long_texts_.size(), text.size());
    std::ranges::copy(text, long_texts_.extend(text.size()));
  }
  name.vertex = static_cast<Vertex>(size());
  spellings_.extend(1);
  fill_slot(index, name);
  if (5 * ++text_count_ > 3 * slots_.size()) double_slots();
  return name.vertex;
}

void VertexNames::add_all(std::span<PackedName> names, const char* store) {
  constexpr std::size_t kLead =
      24;  // From asking for a slot to asking for its text, and from that to its use.
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (i + 2 * kLead < names.size()) {
      const PackedName& far = names[i + 2 * kLead];
      if (far.key < by_number_.size()) __builtin_prefetch(&by_number_[far.key]);
      if (!far.is_number()) {
        __builtin_prefetch(&slots_[home_of(far.key)]);
        __builtin_prefetch(&slots_[home_of(far.key + 1)]);
      }
    }
    if (i + kLead < names.size() && names[i + kLead].is_long()) {
      const std::uint32_t key = names[i + kLead].key;
      const std::string_view text = slots_[next_with(key, home_of(key))].text(long_texts());
      __builtin_prefetch(text.data());
      __builtin_prefetch(text.data() + text.size());
    }
    PackedName& name = names[i];
    name.vertex = name.is_number() ? add_number(name.key) : add_text(name, name.text(store));
  }
}

std::optional<Vertex> VertexNames::find(std::string_view name) const {
  const PackedName packed = PackedName::of(name, number_limit_);
  if (packed.is_number()) {
    if (packed.key >= by_number_.size() || by_number_[packed.key] == 0) return std::nullopt;
    return by_number_[packed.key] - 1;
  }
  const PackedName& slot = slots_[slot_of(packed, name)];
  return slot.key == 0 ? std::nullopt : std::optional(slot.vertex);
}

std::string VertexNames::name(Vertex vertex) const {
  const std::uint32_t spelling = spellings_[vertex];
  if (spelling < PackedName::kText) return std::to_string(spelling);
  return std::string(slots_[spelling - PackedName::kText].text(long_texts()));
}

void VertexNames::drop_index() { by_number_ = GrowingBuffer<Vertex>(*budget_, kNamesLabel); }

void VertexNames::restore_index() {
  std::uint32_t end = 0;
  for (const std::uint32_t spelling : spellings_.span())
    end = std::max(end, spelling < PackedName::kText ? spelling + 1 : 0);
  by_number_.extend(end);
  for (Vertex vertex = 0; vertex < size(); ++vertex) {
    if (spellings_[vertex] < end) by_number_[spellings_[vertex]] = vertex + 1;
  }
}

}  // namespace nimber::search
