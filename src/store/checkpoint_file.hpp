/// The file of one saved state: a label, a zstd stream, and an XXH3 checksum after each.
///
/// The label has its own checksum so that a cut-off file still says whose it is.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <string>

namespace nimber::store {

struct Label {
  std::uint32_t version = 0;  ///< of the state's format
  std::string game;           ///< the same for exactly the games that may share a state

  bool operator==(const Label&) const = default;
};

/// Takes the next bytes of a state when saving, and fills them when loading.
using Transfer = std::function<void(std::span<std::byte>)>;
/// Passes a whole state through the transfer, piece by piece.
using Exchange = std::function<void(const Transfer&)>;

/// Writes and syncs the file. Throws `std::system_error`.
void write_state(const std::filesystem::path& path, const Label& label, const Exchange& write);
/// Nothing where the file is missing or its label is damaged.
std::optional<Label> read_label(const std::filesystem::path& path);
/// Calls `read` only if the file has this label and its checksums hold. Returns whether the state was good:
/// `read` turns one down by throwing `InputError`, as its transfer does past the end.
bool read_state(const std::filesystem::path& path, const Label& label, const Exchange& read);

}  // namespace nimber::store
