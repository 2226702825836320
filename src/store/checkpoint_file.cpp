#include "store/checkpoint_file.hpp"

#include <xxhash.h>
#include <zstd.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <memory>
#include <stdexcept>
#include <vector>

#include "nimber/types/errors.hpp"
#include "store/checkpoint_io.hpp"

namespace nimber::store {
namespace {

constexpr std::size_t kPieceBytes = std::size_t{1} << 18;
constexpr std::uint32_t kLongestGame = std::uint32_t{1} << 26;

/// The game's name follows this.
struct Header {
  std::array<char, 8> magic{'n', 'i', 'm', 'b', 'e', 'r', '\r', '\n'};
  std::uint32_t version = 0;
  std::uint32_t game_bytes = 0;
  std::uint64_t checksum = 0;  ///< of the version and the game
};

template <class Object, class Result>
using Owned = std::unique_ptr<Object, Result (*)(Object*)>;

class Checksum {
 public:
  Checksum() { XXH3_64bits_reset(state_.get()); }
  void add(const void* data, std::size_t size) { XXH3_64bits_update(state_.get(), data, size); }
  [[nodiscard]] std::uint64_t value() const { return XXH3_64bits_digest(state_.get()); }

 private:
  Owned<XXH3_state_t, XXH_errorcode> state_{XXH3_createState(), XXH3_freeState};
};

std::uint64_t checksum_of(const Label& label) {
  return XXH3_64bits_withSeed(label.game.data(), label.game.size(), label.version);
}

std::size_t checked_zstd(std::size_t result) {
  if (ZSTD_isError(result) != 0)
    throw std::runtime_error(std::string("checkpoint: ") + ZSTD_getErrorName(result));
  return result;
}

template <class Plain>
bool read_plain(std::istream& file, Plain& plain) {
  return static_cast<bool>(file.read(reinterpret_cast<char*>(&plain), sizeof plain));
}

std::optional<Label> read_label_from(std::istream& file) {
  Header header;
  if (!read_plain(file, header) || header.magic != Header{}.magic || header.game_bytes > kLongestGame)
    return std::nullopt;
  Label label{header.version, std::string(header.game_bytes, '\0')};
  if (!file.read(label.game.data(), header.game_bytes) || checksum_of(label) != header.checksum)
    return std::nullopt;
  return label;
}

/// Whether the rest of the file is a stream and its checksum. Leaves the file where it was.
bool is_sound(std::istream& file) {
  const std::streamoff start = file.tellg();
  const std::streamoff end = file.seekg(0, std::ios::end).tellg();
  file.seekg(start);
  Checksum checksum;
  std::uint64_t expected = 0;
  std::vector<char> piece(kPieceBytes);
  for (std::streamoff left = end - start - std::streamoff{sizeof expected}; left > 0; left -= file.gcount()) {
    if (!file.read(piece.data(), std::min(left, std::ssize(piece)))) return false;
    checksum.add(piece.data(), file.gcount());
  }
  return read_plain(file, expected) && expected == checksum.value() && file.seekg(start);
}

}  // namespace

void write_state(const std::filesystem::path& path, const Label& label, const Exchange& write) {
  const File file(path, O_WRONLY | O_CREAT | O_TRUNC);
  const Header header{.version = label.version,
                      .game_bytes = static_cast<std::uint32_t>(label.game.size()),
                      .checksum = checksum_of(label)};
  file.write(std::as_bytes(std::span(&header, 1)));
  file.write(std::as_bytes(std::span(label.game)));

  const Owned<ZSTD_CCtx, std::size_t> stream(ZSTD_createCCtx(), ZSTD_freeCCtx);
  // Values seldom repeat in runs, so short matches only cost time: entropy coding does the work.
  checked_zstd(ZSTD_CCtx_setParameter(stream.get(), ZSTD_c_compressionLevel, 1));
  checked_zstd(ZSTD_CCtx_setParameter(stream.get(), ZSTD_c_minMatch, 7));
  Checksum checksum;
  std::vector<std::byte> piece(kPieceBytes);
  const auto compress = [&](ZSTD_inBuffer& in, ZSTD_EndDirective directive) {
    ZSTD_outBuffer out{piece.data(), piece.size(), 0};
    const std::size_t held_back = checked_zstd(ZSTD_compressStream2(stream.get(), &out, &in, directive));
    checksum.add(piece.data(), out.pos);
    file.write(std::span(piece).first(out.pos));
    return held_back;
  };
  write([&](std::span<std::byte> bytes) {
    for (ZSTD_inBuffer in{bytes.data(), bytes.size(), 0}; in.pos < in.size;) compress(in, ZSTD_e_continue);
  });
  for (ZSTD_inBuffer nothing{}; compress(nothing, ZSTD_e_end) > 0;) continue;
  const std::uint64_t sum = checksum.value();
  file.write(std::as_bytes(std::span(&sum, 1)));
  file.sync();
}

std::optional<Label> read_label(const std::filesystem::path& path) {
  std::ifstream file(path, std::ios::binary);
  return read_label_from(file);
}

bool read_state(const std::filesystem::path& path, const Label& label, const Exchange& read) {
  std::ifstream file(path, std::ios::binary);
  if (read_label_from(file) != label || !is_sound(file)) return false;
  const Owned<ZSTD_DCtx, std::size_t> stream(ZSTD_createDCtx(), ZSTD_freeDCtx);
  std::vector<char> piece(kPieceBytes);
  ZSTD_inBuffer in{piece.data(), 0, 0};
  const Transfer decompress = [&](std::span<std::byte> bytes) {
    for (ZSTD_outBuffer out{bytes.data(), bytes.size(), 0}; out.pos < out.size;) {
      if (in.pos == in.size)
        in = {piece.data(), static_cast<std::size_t>(file.read(piece.data(), std::ssize(piece)).gcount()), 0};
      const std::size_t before = out.pos;
      const std::size_t result = ZSTD_decompressStream(stream.get(), &out, &in);
      const bool has_ended = result == 0 || (in.size == 0 && out.pos == before);
      if (ZSTD_isError(result) != 0 || (has_ended && out.pos < out.size))
        throw InputError("the state is shorter than its format says");
    }
  };
  try {
    read(decompress);
  } catch (const InputError&) {
    return false;
  }
  return true;
}

}  // namespace nimber::store
