/// Large zeroed arrays whose memory is claimed from a budget.
///
/// From 64 KiB they come straight from the system, in huge pages where it has them: untouched
/// pages cost nothing, and growing moves no bytes.
#pragma once

#include <cstddef>
#include <span>
#include <string_view>
#include <type_traits>

#include "core/budget.hpp"

namespace nimber {

/// Zeroed bytes, aligned to a cache line.
class Pages {
 public:
  Pages() = default;
  Pages(Pages&& other) noexcept;
  Pages& operator=(Pages&& other) noexcept;
  Pages(const Pages&) = delete;
  Pages& operator=(const Pages&) = delete;
  ~Pages();

  /// Keeps the contents, which may change address. Throws `LimitError`, naming `what`, and then changes
  /// nothing.
  void grow(Budget& budget, double bytes, std::string_view what);
  void* data() const { return data_; }

 private:
  void* data_ = nullptr;
  Claim claim_;
};

template <class T>
  requires std::is_trivially_copyable_v<T>
class Buffer {
 public:
  Buffer() = default;
  Buffer(Budget& budget, std::size_t size, std::string_view what) { grow(budget, size, what); }

  /// Makes it at least `size` long. New entries are zero; the old ones may change address.
  void grow(Budget& budget, std::size_t size, std::string_view what) {
    if (size <= size_) return;
    pages_.grow(budget, static_cast<double>(size) * sizeof(T), what);
    size_ = size;
  }

  std::size_t size() const { return size_; }
  T* data() { return static_cast<T*>(pages_.data()); }
  const T* data() const { return static_cast<const T*>(pages_.data()); }
  T& operator[](std::size_t index) { return data()[index]; }
  const T& operator[](std::size_t index) const { return data()[index]; }
  std::span<T> span() { return {data(), size_}; }
  std::span<const T> span() const { return {data(), size_}; }

 private:
  Pages pages_;
  std::size_t size_ = 0;
};

}  // namespace nimber
