#include "search/boards/strip.hpp"

#include <algorithm>
#include <array>

#include "core/mex_set.hpp"

namespace nimber::search {
namespace {

constexpr std::size_t kRowPreperiod = 52;
constexpr std::size_t kRowPeriod = 34;

/// The value that a move at `place` leaves of a row.
template <class ValueOfRow>
std::uint32_t value_left_of_row(std::size_t length, std::size_t place, const ValueOfRow& value_of_row) {
  const auto side = [&](std::size_t places) { return value_of_row(places > 0 ? places - 1 : 0); };
  return side(place) ^ side(length - 1 - place);
}

std::uint32_t row_value(std::size_t length) {
  static const auto first_values = [] {
    std::array<std::uint32_t, kRowPreperiod + kRowPeriod> values{};
    MexSet reached;
    for (std::size_t row = 0; row < values.size(); ++row) {
      for (std::size_t place = 0; place < row; ++place)
        reached.add(value_left_of_row(row, place, [&](std::size_t shorter) { return values[shorter]; }));
      values[row] = static_cast<std::uint32_t>(reached.take());
    }
    return values;
  }();
  return first_values[length < kRowPreperiod ? length
                                             : kRowPreperiod + (length - kRowPreperiod) % kRowPeriod];
}

}  // namespace

std::optional<Strip> as_strip(std::span<const std::size_t> places,
                              const std::function<std::vector<std::size_t>(std::size_t)>& neighbours) {
  Strip strip{{places.front()}, true};
  for (const std::size_t place : places) {
    const std::size_t degree = neighbours(place).size();
    if (degree > 2) return std::nullopt;
    if (degree < 2 && strip.is_ring) strip = {{place}, false};
  }
  std::vector<std::size_t>& order = strip.places;
  while (order.size() < places.size()) {
    const std::vector<std::size_t> next = neighbours(order.back());
    order.push_back(order.size() > 1 && next.front() == order[order.size() - 2] ? next.back() : next.front());
  }
  return strip;
}

Piece strip_piece(const Strip& moves) {
  const std::size_t length = moves.places.size();
  const auto value_left = [&](std::size_t place) {
    return moves.is_ring ? row_value(length - 3) : value_left_of_row(length, place, row_value);
  };
  Piece::Theorem theorem{.reason = "a path or ring is Dawson's chess, which has period 34 (Guy and Smith)",
                         .value = moves.is_ring ? (value_left(0) == 0 ? 1U : 0U) : row_value(length)};
  theorem.moves.reserve(length);
  for (std::size_t place = 0; place < length; ++place)
    theorem.moves.push_back({static_cast<std::uint32_t>(moves.places[place]), value_left(place)});
  return {.theorem = std::move(theorem)};
}

}  // namespace nimber::search
