/// Reads a stream of any length in blocks that fit the cache and never cut a word or a line.
#pragma once

#include <cstddef>
#include <functional>
#include <iosfwd>
#include <span>
#include <string>
#include <string_view>

namespace nimber {

class BlockReader {
 public:
  /// This many bytes on either side of a block may be loaded by vector code. Their contents are arbitrary.
  static constexpr std::size_t kPadding = 64;
  /// By default, the longest stretch without a break.
  static constexpr std::size_t kLongestPiece = std::size_t{2} << 20;
  /// Fills some of the room given, and returns how much: 0 only at the end.
  using Source = std::function<std::size_t(std::span<char>)>;

  /// Skips a byte-order mark. `name` stands for the stream in messages.
  BlockReader(std::istream& stream, const std::string& name);
  /// Never asks the source for more while it holds a whole block, so that it can serve a dialogue.
  BlockReader(Source source, std::string name, std::size_t longest_piece);

  /// The start of what `next` will return, cut anywhere.
  std::string_view peek() const { return {&storage_[kPadding + begin_], end_ - begin_}; }
  /// The next block, valid until the next call. It ends with one of `breaks` or with the stream, and anywhere
  /// if there are no `breaks`. Empty at the end. Throws `InputError` where the stream cannot be read.
  std::string_view next(std::string_view breaks);
  const std::string& name() const { return name_; }

 private:
  void read_more();

  Source source_;
  std::string name_;
  std::size_t longest_piece_;
  std::string storage_;
  std::size_t begin_ = 0;  // What is read and not yet returned.
  std::size_t end_ = 0;
  bool ended_ = false;
};

}  // namespace nimber
