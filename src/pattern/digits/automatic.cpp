#include "pattern/digits/automatic.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <utility>

#include "core/format.hpp"

namespace nimber::pattern {
namespace {

constexpr std::size_t kMostStates = 64;
/// Two prefixes are merged only if at least this many values follow each.
constexpr std::int64_t kFewestWitnesses = 8;
constexpr int kNoState = -1;
/// An automaton takes as many digits in one leap as make at most this many letters.
constexpr int kMostLeaps = 256;

struct State {
  std::int64_t output = 0;
  /// By letter; `kNoState` where no number is spelled so.
  std::vector<int> next;
};

/// The highest power of a base whose digits on all axes are few enough to leap by.
Numeration widened(const Numeration& numeration, std::size_t axes) {
  if (numeration.is_zeckendorf()) return numeration;
  int radix = numeration.radix();
  while (power(radix * numeration.radix(), axes) <= kMostLeaps) radix *= numeration.radix();
  return Numeration::in_base(radix);
}

class AutomatonLaw final : public Law {
 public:
  AutomatonLaw(Numeration numeration, std::vector<State> states, std::vector<std::string> names,
               bool outcomes)
      : numeration_(std::move(numeration)),
        states_(std::move(states)),
        names_(std::move(names)),
        outcomes_(outcomes),
        wide_(widened(numeration_, names_.size())) {
    const int letters = names_.size() == 1 ? wide_.radix() : wide_.radix() * wide_.radix();
    leaps_.resize(states_.size());
    for (int state = 0; std::cmp_less(state, states_.size()); ++state) {
      for (int letter = 0; letter < letters; ++letter) leaps_[state][letter] = leap(state, letter);
    }
  }

  std::optional<Integer> at(const Point& point) override {
    const auto letters = wide_.spell(point);
    if (!letters) return std::nullopt;
    std::size_t state = 0;
    for (const int letter : *letters) state = leaps_[state][letter];
    const std::int64_t output = states_[state].output;
    return output == kNoValue ? std::nullopt : std::optional<Integer>(output);
  }

  void describe(Pattern& pattern) const override {
    pattern.recurrence = {fmt::format("Read the {} digits of {}, highest first, from state 0:",
                                      numeration_.name(), fmt::join(names_, " and "))};
    for (std::size_t index = 0; index < states_.size(); ++index) {
      const State& state = states_[index];
      std::vector<std::string> arrows;
      for (int letter = 0; std::cmp_less(letter, state.next.size()); ++letter) {
        if (state.next[letter] != kNoState)
          arrows.push_back(fmt::format("{} -> {}", spelled(letter), state.next[letter]));
      }
      pattern.recurrence.push_back(
          fmt::format("state {} ({}):  {}", index, output_text(state.output), fmt::join(arrows, "  ")));
    }
  }

 private:
  std::uint8_t leap(int state, int wide_letter) const {
    const int radix = numeration_.radix();
    const int first = wide_letter / wide_.radix();
    const int second = wide_letter % wide_.radix();
    for (int place = wide_.radix() / radix; place > 0; place /= radix)
      state = states_[state].next[first / place % radix * radix + second / place % radix];
    return static_cast<std::uint8_t>(state);
  }
  std::string spelled(int letter) const {
    if (names_.size() == 1) return std::to_string(letter);
    return fmt::format("{},{}", letter / numeration_.radix(), letter % numeration_.radix());
  }
  std::string output_text(std::int64_t output) const {
    if (output == kNoValue) return "no value";
    return !outcomes_ ? fmt::format("value {}", output) : output == 0 ? "loss" : "win";
  }

  Numeration numeration_;
  std::vector<State> states_;
  std::vector<std::string> names_;
  bool outcomes_;
  Numeration wide_;
  /// By state, and by a letter of `wide_`.
  std::vector<std::array<std::uint8_t, kMostLeaps>> leaps_;
};

class StateLearner {
 public:
  StateLearner(const Grid& grid, Numeration& numeration, Budget& budget)
      : grid_(grid),
        numeration_(numeration),
        budget_(budget),
        axes_(grid.extents.size()),
        digits_(numeration.length_of(std::ranges::min(grid.extents)) - 1) {}

  /// Breadth first, so that each state is known by its shortest prefix.
  std::optional<std::vector<State>> learn() {
    const int letters = axes_ == 1 ? numeration_.radix() : numeration_.radix() * numeration_.radix();
    std::vector<Prefix> prefixes(1);
    std::vector<State> states;
    for (std::size_t index = 0; index < prefixes.size(); ++index) {
      states.push_back({grid_.at(value(prefixes[index], 0, 0), value(prefixes[index], 1, 0)), {}});
      for (int letter = 0; letter < letters; ++letter) {
        Prefix longer = prefixes[index];
        const bool is_number = !clashes(longer, letter);
        longer.push_back(letter);
        if (prefixes.size() > kMostStates || !has_witnesses(longer)) return std::nullopt;
        const auto is_alike = [&](const Prefix& known) { return alike(known, longer); };
        const auto target =
            is_number ? std::ranges::find_if(prefixes, is_alike) - prefixes.begin() : kNoState;
        if (std::cmp_equal(target, prefixes.size())) prefixes.push_back(longer);
        states.back().next.push_back(static_cast<int>(target));
      }
    }
    return states;
  }

 private:
  using Prefix = std::vector<int>;

  int digit(int letter, std::size_t axis) const {
    if (axes_ == 1) return axis == 0 ? letter : 0;
    return axis == 0 ? letter / numeration_.radix() : letter % numeration_.radix();
  }
  /// The letter whose digits are 1 where the next digit must be 0.
  int barred(const Prefix& prefix) const {
    return numeration_.is_zeckendorf() && !prefix.empty() ? prefix.back() : 0;
  }
  bool clashes(const Prefix& prefix, int letter) const { return (barred(prefix) & letter) != 0; }

  /// The number that a prefix spells on an axis with `zeros` zeros after it.
  std::int64_t value(const Prefix& prefix, std::size_t axis, std::size_t zeros) {
    std::int64_t sum = 0;
    for (std::size_t index = 0; index < prefix.size(); ++index)
      sum += digit(prefix[index], axis) * numeration_.place(zeros + prefix.size() - 1 - index).small();
    return sum;
  }
  /// How many numbers of `length` digits may follow a prefix on an axis.
  std::int64_t endings(const Prefix& prefix, std::size_t axis, std::size_t length) {
    if (axis >= axes_ || length == 0) return 1;
    return numeration_.place(length - digit(barred(prefix), axis)).small();
  }
  bool has_witnesses(const Prefix& prefix) {
    if (prefix.size() + 2 > digits_) return false;
    const std::size_t length = digits_ - prefix.size();
    return endings(prefix, 0, length) * endings(prefix, 1, length) >= kFewestWitnesses;
  }

  bool alike(const Prefix& known, const Prefix& longer) {
    if (barred(known) != barred(longer)) return false;
    for (std::size_t length = 0; length + longer.size() <= digits_; ++length) {
      const std::array starts{value(known, 0, length), value(known, 1, length), value(longer, 0, length),
                              value(longer, 1, length)};
      const std::int64_t width = endings(longer, 0, length);
      const std::int64_t height = endings(longer, 1, length);
      budget_.tick(width * height);
      for (std::int64_t x = 0; x < width; ++x) {
        for (std::int64_t y = 0; y < height; ++y) {
          if (grid_.at(starts[0] + x, starts[1] + y) != grid_.at(starts[2] + x, starts[3] + y)) return false;
        }
      }
    }
    return true;
  }

  const Grid& grid_;
  Numeration& numeration_;
  Budget& budget_;
  std::size_t axes_;
  /// The most with which every number is inside the grid.
  std::size_t digits_;
};

}  // namespace

std::unique_ptr<Law> guess_automaton(const Evidence& evidence, Numeration numeration, Budget& budget) {
  std::optional<std::vector<State>> states = StateLearner(*evidence.grid, numeration, budget).learn();
  if (!states) return nullptr;
  return std::make_unique<AutomatonLaw>(std::move(numeration), std::move(*states), evidence.samples.names,
                                        evidence.samples.outcomes);
}

}  // namespace nimber::pattern
