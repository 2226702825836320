#include "core/buffer.hpp"

#include <sys/mman.h>

#include <cstdlib>
#include <cstring>
#include <utility>

#include "core/format.hpp"
#include "nimber/types/errors.hpp"

namespace nimber {
namespace {

/// Fewer bytes come from the heap: mapping them would cost a small search more than its work.
constexpr std::size_t kLeastMapped = std::size_t{64} << 10;
constexpr std::size_t kHugePage = std::size_t{2} << 20;
#ifdef NIMBER_THREAD_SANITIZER
constexpr bool kMayRemap = false;  // It does not follow `mremap`, and would report the pages' last user.
#else
constexpr bool kMayRemap = true;
#endif

/// Null where the system refuses.
void* zeroed_block(std::size_t bytes) {
  constexpr std::size_t kCacheLine = 64;
  if (bytes >= kLeastMapped) {
    void* block = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    return block == MAP_FAILED ? nullptr : block;
  }
  const std::size_t whole_lines = (bytes / kCacheLine + 1) * kCacheLine;
  void* block = std::aligned_alloc(kCacheLine, whole_lines);
  return block == nullptr ? nullptr : std::memset(block, 0, whole_lines);
}

void free_block(void* block, std::size_t bytes) {
  if (bytes >= kLeastMapped) {
    munmap(block, bytes);
  } else {
    std::free(block);
  }
}

/// Null where the system refuses, and then the old block stays.
void* grown_block(void* block, std::size_t old_bytes, std::size_t new_bytes) {
  if (kMayRemap && old_bytes >= kLeastMapped) {
    void* grown = mremap(block, old_bytes, new_bytes, MREMAP_MAYMOVE);
    return grown == MAP_FAILED ? nullptr : grown;
  }
  void* grown = zeroed_block(new_bytes);
  if (grown == nullptr || block == nullptr) return grown;
  std::memcpy(grown, block, old_bytes);
  free_block(block, old_bytes);
  return grown;
}

}  // namespace

Pages::Pages(Pages&& other) noexcept
    : data_(std::exchange(other.data_, nullptr)), claim_(std::move(other.claim_)) {}

Pages& Pages::operator=(Pages&& other) noexcept {
  std::swap(data_, other.data_);
  std::swap(claim_, other.claim_);
  return *this;
}

Pages::~Pages() { free_block(data_, claim_.bytes()); }

void Pages::grow(Budget& budget, double bytes, std::string_view what) {
  const std::size_t old_bytes = claim_.bytes();
  if (data_ != nullptr && bytes <= static_cast<double>(old_bytes)) return;
  budget.resize(claim_, bytes, what);
  const std::size_t new_bytes = claim_.bytes();
  void* grown = grown_block(data_, old_bytes, new_bytes);
  if (grown == nullptr) {
    budget.resize(claim_, static_cast<double>(old_bytes), what);
    throw LimitError(fmt::format("out of memory: the system refused {} for {}", in_bytes(bytes), what));
  }
  if (new_bytes >= 2 * kHugePage) madvise(grown, new_bytes, MADV_HUGEPAGE);
  data_ = grown;
}

}  // namespace nimber
