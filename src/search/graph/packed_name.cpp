#include "search/graph/packed_name.hpp"

#include <cstring>
#include <functional>

#include "core/hash.hpp"
#include "core/text.hpp"

namespace nimber::search {
namespace {

static_assert(std::endian::native == std::endian::little);

/// Up to 8 bytes, by two loads that overlap.
std::uint64_t word_of_text(std::string_view text) {
  std::uint32_t low = 0;
  std::uint32_t high = 0;
  if (text.size() < 4) {
    for (std::size_t i = text.size(); i-- > 0;) low = low << 8 | static_cast<unsigned char>(text[i]);
    return low;
  }
  std::memcpy(&low, text.data(), 4);
  std::memcpy(&high, text.data() + text.size() - 4, 4);
  return low | std::uint64_t{high} << (8 * (text.size() - 4));
}

}  // namespace

PackedName PackedName::of(std::string_view name, std::uint32_t number_limit) {
  std::uint32_t number = 0;
  bool is_number = !name.empty() && name.size() <= 9 && (name[0] != '0' || name.size() == 1);
  for (std::size_t i = 0; is_number && i < name.size(); ++i) {
    is_number = is_digit(name[i]);
    number = 10 * number + static_cast<std::uint32_t>(name[i] - '0');
  }
  if (is_number && number < number_limit) return {.key = number};
  if (name.size() > sizeof word || name.ends_with('\0'))
    return {.key = static_cast<std::uint32_t>(std::hash<std::string_view>()(name)) | kText | kLong};
  const std::uint64_t letters = word_of_text(name);
  return {letters, static_cast<std::uint32_t>(hash_mix(hash_mix(0, letters), 0) % kLong) | kText};
}

}  // namespace nimber::search
