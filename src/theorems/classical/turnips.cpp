/// Turnips. A move from place m (the coin less 1) with spacing d turns places m - d and m - 2d.
///
/// The spacings that reach a value are built ternary digit by digit from the lowest, with the borrows
/// of both subtractions. States that lead nowhere are remembered, so each move costs polynomial time.
#include <algorithm>
#include <array>
#include <set>
#include <string>
#include <utility>

#include "core/format.hpp"
#include "nimber/types/errors.hpp"
#include "theorems/classical/coins.hpp"

namespace nimber::theorems {
namespace {

/// The search for a move recurses once a digit.
constexpr std::size_t kMostTurnipDigits = 2000;

std::string ternary_from_lowest(const Integer& number) {
  std::string digits = number.to_string(3);
  std::ranges::reverse(digits);
  return digits;
}

class SpacingSearch {
 public:
  SpacingSearch(const Integer& coin, std::int64_t target, const TurnVisitor& visit, Budget& budget)
      : coin_(coin), digits_(ternary_from_lowest(coin - 1)), target_(target), visit_(visit), budget_(budget) {
    if (digits_.size() > kMostTurnipDigits) {
      throw LimitError(fmt::format("a move of Turnips is found for coins up to 3^{}", kMostTurnipDigits));
    }
  }

  bool run() {
    extend({}, 0, 1);
    return !stopped_;
  }

 private:
  struct State {
    std::size_t place = 0;
    std::array<int, 2> borrows{};
    /// Of the two turned coins: 0 until a digit 2 has come.
    std::array<std::int64_t, 2> values{};
    bool spaced = false;

    auto operator<=>(const State&) const = default;
  };

  State with_digit(State state, int digit) const {
    for (int side = 0; side < 2; ++side) {
      const int difference = digits_[state.place] - '0' - (side + 1) * digit - state.borrows[side];
      state.borrows[side] = (2 - difference) / 3;
      if (difference + 3 * state.borrows[side] == 2 && state.values[side] == 0) {
        state.values[side] = odious_number(state.place).small();
      }
    }
    state.spaced = state.spaced || digit > 0;
    ++state.place;
    return state;
  }

  /// Returns whether any move goes through the state.
  bool extend(const State& state, const Integer& spacing, const Integer& unit) {
    budget_.tick(16);
    const std::int64_t lacking = state.values[0] ^ state.values[1] ^ target_;
    const bool on_target = lacking == 0;
    // A coin that has no value yet can only get the odious number of this place or of a later one.
    const bool may_come =
        odious_number(lacking / 2) == lacking && std::cmp_greater_equal(lacking / 2, state.place);
    if (const auto open = std::ranges::count(state.values, 0);
        !on_target && (open == 0 || (open == 1 && !may_come)))
      return false;
    if (state.place == digits_.size()) {
      if (!on_target || !state.spaced || state.borrows[1] > 0) return false;
      stopped_ = !visit_(std::array{coin_ - 2 * spacing, coin_ - spacing});
      return true;
    }
    if (dead_ends_.contains(state)) return false;
    bool found = false;
    for (int digit = 0; digit < 3 && !stopped_; ++digit) {
      found = extend(with_digit(state, digit), spacing + digit * unit, 3 * unit) || found;
    }
    if (found) return true;
    budget_.resize(claim_, static_cast<double>(claim_.bytes() + 2 * sizeof(State)), "the search for a move");
    dead_ends_.insert(state);
    return false;
  }

  Integer coin_;
  std::string digits_;
  std::int64_t target_;
  const TurnVisitor& visit_;
  Budget& budget_;
  Claim claim_;
  std::set<State> dead_ends_;
  bool stopped_ = false;
};

class Turnips : public CoinRow {
 public:
  explicit Turnips(Budget& budget) : budget_(budget) {}

  std::optional<Integer> value(const Integer& coin) override {
    if (coin.is_small()) {
      for (std::int64_t rest = coin.small() - 1, place = 0; rest > 0; rest /= 3, ++place) {
        if (rest % 3 == 2) return odious_number(place);
      }
      return 0;
    }
    const std::size_t place = ternary_from_lowest(coin - 1).find('2');
    return place == std::string::npos ? Integer() : odious_number(place);
  }
  Integer option_bound(const Integer& coin) override { return 4 * coin.bit_length() + 1; }
  bool turns_to(const Integer& coin, const Integer& target, const TurnVisitor& visit) override {
    if (coin.is_zero() || target >= option_bound(coin)) return true;
    return SpacingSearch(coin, target.small(), visit, budget_).run();
  }

 private:
  Budget& budget_;
};

}  // namespace

std::unique_ptr<CoinRow> make_turnips(Budget& budget) { return std::make_unique<Turnips>(budget); }

}  // namespace nimber::theorems
