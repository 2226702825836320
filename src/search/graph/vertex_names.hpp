/// The names of a graph's vertices, numbered in the order of their first mention.
///
/// A name that is a small number indexes an array, at 8 bytes a vertex. Any other goes into
/// an open hash table, at about 40 bytes beside a text of more than 8.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "search/graph/packed_name.hpp"

namespace nimber::search {

class VertexNames {
 public:
  /// Numbers below about `number_limit` count as small.
  VertexNames(std::uint64_t number_limit, Budget& budget);

  /// For `PackedName::of`.
  std::uint32_t number_limit() const { return number_limit_; }
  /// Sets the vertex of each name, adding those that are new. Their waits for memory overlap.
  void add_all(std::span<PackedName> names, const char* store);

  std::optional<Vertex> find(std::string_view name) const;
  std::string name(Vertex vertex) const;
  std::size_t size() const { return spellings_.size(); }

  /// Frees 4 bytes a small number for a while. `find` and `add_all` need them restored.
  void drop_index();
  void restore_index();

 private:
  Vertex add_number(std::uint32_t number);
  Vertex add_text(PackedName name, std::string_view text);
  std::size_t home_of(std::uint32_t key) const { return key & (slots_.size() - 1); }
  /// The first slot from `index` on, going round, that is empty or has this key.
  std::size_t next_with(std::uint32_t key, std::size_t index) const;
  /// The slot that holds the name, or the empty one where it belongs.
  std::size_t slot_of(const PackedName& name, std::string_view text) const;
  void fill_slot(std::size_t index, const PackedName& name);
  void double_slots();
  const char* long_texts() const { return long_texts_.span().data(); }

  Budget* budget_;
  std::uint32_t number_limit_;
  GrowingBuffer<std::uint32_t> spellings_;  // For each vertex its number, or its slot with `kText` set.
  GrowingBuffer<Vertex> by_number_;         // The vertex plus 1.
  GrowingBuffer<char> long_texts_;
  Buffer<PackedName> slots_;  // An empty one has the key 0.
  std::size_t text_count_ = 0;
};

}  // namespace nimber::search
