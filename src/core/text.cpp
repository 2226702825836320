#include "core/text.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <memory>
#include <numeric>
#include <system_error>

#include "core/format.hpp"
#include "nimber/types/errors.hpp"

namespace nimber {
namespace {

/// The fewest letters to add, drop, change or swap with a neighbour. O(|a| |b|).
std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector rows(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
  std::iota(rows[0].begin(), rows[0].end(), 0);
  for (std::size_t i = 1; i <= a.size(); ++i) {
    rows[i][0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      const std::size_t changed = rows[i - 1][j - 1] + static_cast<std::size_t>(a[i - 1] != b[j - 1]);
      rows[i][j] = std::min({changed, rows[i - 1][j] + 1, rows[i][j - 1] + 1});
      const bool swapped = i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1];
      if (swapped) rows[i][j] = std::min(rows[i][j], rows[i - 2][j - 2] + 1);
    }
  }
  return rows.back().back();
}

/// By D. Lemire's "Quickly parsing eight digits": pairs, then fours, then all.
std::optional<std::int64_t> eight_digits(const char* text) {
  static_assert(std::endian::native == std::endian::little);
  constexpr std::uint64_t kOnes = 0x0101010101010101;
  std::uint64_t word = 0;
  std::memcpy(&word, text, sizeof word);
  word ^= kOnes * '0';
  if (((word | (word + kOnes * (0x80 - 10))) & (kOnes * 0x80)) != 0) return std::nullopt;
  word = (word * 10 + (word >> 8)) & 0x00FF00FF00FF00FF;
  word = (word * 100 + (word >> 16)) & 0x0000FFFF0000FFFF;
  return static_cast<std::int64_t>((word * 10'000 + (word >> 32)) & 0xFFFFFFFF);
}

struct FileCloser {
  void operator()(std::FILE* file) const { std::fclose(file); }
};

[[noreturn]] void refuse_unreadable(const std::string& path) {
  const std::string cause = std::generic_category().message(errno);
  throw InputError(fmt::format("cannot read {}: {}", quote(path), cause));
}

}  // namespace

bool is_digits(std::string_view text) {
  return !text.empty() && std::ranges::all_of(text, [](char letter) { return is_digit(letter); });
}

std::optional<std::int64_t> short_number(std::string_view text) {
  if (text.empty() || text.size() > 18) return std::nullopt;
  std::int64_t number = 0;
  for (; text.size() >= 8; text.remove_prefix(8)) {
    const std::optional<std::int64_t> part = eight_digits(&text.front());
    if (!part) return std::nullopt;
    number = number * 100'000'000 + *part;
  }
  for (const char letter : text) {
    if (!is_digit(letter)) return std::nullopt;
    number = number * 10 + (letter - '0');
  }
  return number;
}

std::string_view trim(std::string_view text) {
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}

std::string_view without_byte_order_mark(std::string_view text) {
  constexpr std::string_view kMark = "\xEF\xBB\xBF";
  return text.starts_with(kMark) ? text.substr(kMark.size()) : text;
}

std::string lower_case(std::string_view text) {
  std::string lowered(text);
  for (char& letter : lowered) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return lowered;
}

std::string with_quotes_undoubled(std::string_view cell) {
  std::string text;
  for (; !cell.empty(); cell.remove_prefix(cell.starts_with("\"\"") ? 2 : 1)) text += cell.front();
  return text;
}

std::optional<std::pair<std::string_view, std::string_view>> split_once(std::string_view text,
                                                                        std::string_view separator) {
  const std::size_t place = text.find(separator);
  if (place == std::string_view::npos) return std::nullopt;
  return std::pair(text.substr(0, place), text.substr(place + separator.size()));
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  while (const auto parts = split_once(text, {&separator, 1})) {
    pieces.push_back(parts->first);
    text = parts->second;
  }
  pieces.push_back(text);
  return pieces;
}

std::string did_you_mean(std::string_view word, std::span<const std::string> names) {
  constexpr std::size_t kLongestWord = 64;
  if (word.size() > kLongestWord) return "";
  std::string advice;
  std::size_t least = word.size() / 3 + 2;
  for (const std::string& name : names) {
    const std::size_t distance = edit_distance(lower_case(word), lower_case(name));
    if (distance >= least || distance >= word.size()) continue;
    least = distance;
    advice = fmt::format("; did you mean {}?", quote(name));
  }
  return advice;
}

std::string read_text_file(const std::string& path, std::uint64_t most_bytes) {
  const std::unique_ptr<std::FILE, FileCloser> file(std::fopen(path.c_str(), "rb"));
  if (!file) refuse_unreadable(path);
  std::string text;
  std::array<char, 1 << 14> block{};
  while (const std::size_t count = std::fread(block.data(), 1, block.size(), file.get())) {
    if (text.size() + count > most_bytes) {
      throw InputError(fmt::format("{} is longer than the limit of {}", quote(path),
                                   in_bytes(static_cast<double>(most_bytes))));
    }
    text.append(block.data(), count);
  }
  if (std::ferror(file.get()) != 0) refuse_unreadable(path);
  text.erase(0, text.size() - without_byte_order_mark(text).size());
  return text;
}

}  // namespace nimber
