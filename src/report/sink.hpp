/// Output that is gathered into blocks.
#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <utility>

namespace nimber::report {

/// Append to `text`, call `spill()` now and then, and `flush()` at the end.
class Sink {
 public:
  explicit Sink(std::function<void(std::string_view)> write) : write_(std::move(write)) {}

  void spill() {
    if (text.size() >= kBlockBytes) flush();
  }
  void flush() {
    write_(text);
    text.clear();
  }
  /// After a failure: the lines that are complete are answers, and the rest is dropped.
  void flush_whole_lines() {
    text.erase(text.rfind('\n') + 1);
    flush();
  }

  /// Appends `count` items at the cost of their bytes alone. `write(out, i)` may use `longest` bytes from
  /// `out`, and returns the end of item i.
  template <class Write>
  void append_items(std::size_t count, std::size_t longest, Write write) {
    const std::size_t batch = kBlockBytes / longest + 1;
    for (std::size_t i = 0; i < count; spill()) {
      const std::size_t end = std::min(count, i + batch);
      const std::size_t kept = text.size();
      text.resize(kept + (end - i) * longest);
      char* out = &text[kept];
      while (i < end) out = write(out, i++);
      text.resize(static_cast<std::size_t>(out - text.data()));
    }
  }

  std::string text;

 private:
  static constexpr std::size_t kBlockBytes = 1 << 16;
  std::function<void(std::string_view)> write_;
};

}  // namespace nimber::report
