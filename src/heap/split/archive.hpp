/// Moves a run's state to or from bytes, so that one function a class serves saving and loading.
///
/// Numbers keep the machine's layout. A checksum does not show that a run wrote the bytes, so each class
/// requires of what it loads all that its indexing relies on.
#pragma once

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <utility>
#include <vector>

#include "heap/split/basics.hpp"
#include "nimber/types/errors.hpp"

namespace nimber::heap::split {

class Archive {
 public:
  /// To be raised whenever any `exchange` function changes.
  static constexpr std::uint32_t kVersion = 1;

  enum class Direction : bool { kSave, kLoad };
  /// Reads the bytes when saving, and fills them when loading.
  using Transfer = std::function<void(std::span<std::byte>)>;

  Archive(Direction direction, Transfer transfer) : direction_(direction), transfer_(std::move(transfer)) {}

  [[nodiscard]] bool is_loading() const { return direction_ == Direction::kLoad; }

  template <class... Fields>
  void operator()(Fields&&... fields) {
    (exchange(fields), ...);
  }

  /// Throws `InputError` where a loaded state breaks the condition.
  void require(bool holds) const {
    if (is_loading() && !holds) throw InputError("no run can have saved this state");
  }
  /// Exchanges heaps, or counts of them. None is negative, or so large that sums of a few overflow.
  template <std::same_as<Heap>... Heaps>
  void heaps(Heaps&... heaps) {
    (exchange(heaps), ...);
    require(((heaps >= 0 && heaps <= kEndless / 16) && ...));
  }

 private:
  void exchange(bool& flag) {
    std::uint8_t byte = flag ? 1 : 0;
    exchange(byte);
    flag = byte != 0;
  }
  template <std::integral Number>
  void exchange(std::span<Number> numbers) {
    transfer_(std::as_writable_bytes(numbers));
  }
  template <std::integral Number>
  void exchange(Number& number) {
    exchange(std::span<Number>(&number, 1));
  }
  template <std::integral Number>
  void exchange(std::vector<Number>& numbers) {
    std::uint64_t size = numbers.size();
    exchange(size);
    // Piece by piece, so that a false size allocates no more than the state holds.
    for (std::uint64_t done = 0; done < size;) {
      const std::uint64_t piece = std::min<std::uint64_t>(size - done, 1 << 16);
      numbers.resize(std::max<std::size_t>(numbers.size(), done + piece));
      exchange(std::span(numbers).subspan(done, piece));
      done += piece;
    }
    numbers.resize(size);
  }

  Direction direction_;
  Transfer transfer_;
};

}  // namespace nimber::heap::split
