#include "core/block_reader.hpp"

#include <algorithm>
#include <cstring>
#include <istream>
#include <utility>

#include "core/format.hpp"
#include "core/text.hpp"
#include "nimber/types/errors.hpp"

namespace nimber {
namespace {

constexpr std::size_t kBytesPerRead = std::size_t{1} << 16;

BlockReader::Source source_of(std::istream& stream, const std::string& name) {
  return [&stream, name](std::span<char> room) {
    stream.read(room.data(), std::ssize(room));
    if (stream.bad()) throw InputError(fmt::format("cannot read {}", name));
    return static_cast<std::size_t>(stream.gcount());
  };
}

}  // namespace

BlockReader::BlockReader(std::istream& stream, const std::string& name)
    : BlockReader(source_of(stream, name), name, kLongestPiece) {}

BlockReader::BlockReader(Source source, std::string name, std::size_t longest_piece)
    : source_(std::move(source)), name_(std::move(name)), longest_piece_(longest_piece) {
  read_more();
  if (peek().substr(0, kPadding).contains('\0'))
    throw InputError(fmt::format("{} is UTF-16 or not text at all; save it as UTF-8", name_));
  begin_ = end_ - without_byte_order_mark(peek()).size();
}

std::string_view BlockReader::next(std::string_view breaks) {
  for (std::size_t searched = 0;; read_more()) {
    const std::string_view held = peek();
    const std::size_t found = held.substr(searched).find_last_of(breaks);
    const bool has_break = found != std::string_view::npos;
    if (ended_ || has_break || (breaks.empty() && !held.empty())) {
      const std::string_view block = has_break && !ended_ ? held.substr(0, searched + found + 1) : held;
      begin_ += block.size();
      return block;
    }
    if (held.size() > longest_piece_) {
      throw InputError(fmt::format("{} runs on for over {} without a break, from {}", name_,
                                   in_bytes(static_cast<double>(longest_piece_)), quote(held)));
    }
    searched = held.size();
  }
}

void BlockReader::read_more() {
  if (begin_ > 0) std::memmove(&storage_[kPadding], peek().data(), end_ - begin_);
  end_ -= std::exchange(begin_, 0);
  storage_.resize(std::max(storage_.size(), end_ + kBytesPerRead + 2 * kPadding));
  const std::size_t count = source_({&storage_[kPadding + end_], kBytesPerRead});
  end_ += count;
  ended_ = count == 0;
}

}  // namespace nimber
