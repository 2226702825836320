/// An independent piece of a board, ready for the search.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "search/boards/board_search.hpp"

namespace nimber::search {

struct Piece {
  /// What is known of a piece without a search.
  struct Theorem {
    struct Option {
      std::uint32_t move;   ///< The whole board's number for it.
      std::uint32_t value;  ///< What it leaves of the piece.
    };
    std::string_view reason;
    std::uint32_t value = 0;
    /// Among them one to each lower value.
    std::vector<Option> moves;
  };

  WidePart part;
  /// Names the meaning of the bits: pieces of one game with the same encoding may share a search.
  std::string encoding;
  /// Empty where the theorem has all the moves.
  std::function<std::unique_ptr<BoardSearch>(Budget&)> make_search;
  /// The whole board's number for each move from `part`.
  std::vector<std::uint32_t> moves;
  std::optional<Theorem> theorem;
};

}  // namespace nimber::search
