#include "pattern/digits/regular.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

#include "core/format.hpp"
#include "pattern/digits/numeration.hpp"
#include "pattern/digits/relations.hpp"

namespace nimber::pattern {
namespace {

constexpr std::size_t kMostParts = 20;
constexpr std::size_t kMostEquationsStated = 48;
/// Each relation is fitted to at most this many values.
constexpr std::int64_t kMostEquations = 1024;
constexpr std::size_t kSpareEquations = 10;

/// G(step * x + offsets[0], step * y + offsets[1]) as a function of x and y.
struct Part {
  std::int64_t step = 1;
  std::array<std::int64_t, 2> offsets{};
};

struct Recurrence {
  /// For each part.
  std::vector<std::int64_t> at_origin;
  /// For each part and last letter, its value from what is left of the arguments: a relation to the constant
  /// 1, each argument, and then the parts.
  std::vector<std::vector<Relation>> steps;
  std::vector<std::string> equations;
};

class RecurrenceLaw final : public Law {
 public:
  RecurrenceLaw(int base, Recurrence recurrence)
      : base_(base),
        recurrence_(std::move(recurrence)),
        weights_(recurrence_.steps.size()),
        next_(weights_) {}

  std::optional<Integer> at(const Point& point) override {
    affine_.assign(1, 1);
    for (const Datum& argument : point) {
      if (argument.integer().bit_length() > Numeration::kMaxBits) return std::nullopt;
      affine_.push_back(argument.integer());
    }
    std::ranges::fill(weights_, 0);
    weights_[0] = scale_ = 1;
    total_ = 0;
    while (!std::ranges::all_of(weights_, &Integer::is_zero) &&
           !(affine_[1].is_zero() && affine_.back().is_zero()))
      rewrite(take_last_letter());
    for (std::size_t part = 0; part < weights_.size(); ++part)
      total_ += weights_[part] * recurrence_.at_origin[part];
    return total_ / scale_;
  }
  void describe(Pattern& pattern) const override { pattern.recurrence = recurrence_.equations; }

 private:
  std::size_t take_last_letter() {
    std::int64_t letter = 0;
    for (Integer& argument : std::span(affine_).subspan(1)) {
      letter = letter * base_ + (argument % base_).small();
      argument /= base_;
    }
    return letter;
  }

  void rewrite(std::size_t letter) {
    std::int64_t denominator = 1;
    for (std::size_t part = 0; part < weights_.size(); ++part) {
      if (!weights_[part].is_zero() && recurrence_.steps[part][letter].denominator != 1)
        denominator = std::lcm(denominator, recurrence_.steps[part][letter].denominator);
    }
    scale_ *= denominator;
    total_ *= denominator;
    for (std::size_t part = 0; part < weights_.size(); ++part) {
      if (weights_[part].is_zero()) continue;
      const Relation& step = recurrence_.steps[part][letter];
      const Integer weight = std::exchange(weights_[part], 0) * (denominator / step.denominator);
      for (std::size_t index = 0; index < step.coefficients.size(); ++index) {
        if (step.coefficients[index] == 0) continue;
        if (index < affine_.size()) {
          total_ += weight * step.coefficients[index] * affine_[index];
        } else {
          next_[index - affine_.size()] += weight * step.coefficients[index];
        }
      }
    }
    weights_.swap(next_);
  }

  int base_;
  Recurrence recurrence_;
  // The value is (total_ + the sum of weights_[i] times part i) / scale_, at the arguments in `affine_`.
  std::vector<Integer> weights_;
  std::vector<Integer> next_;  // All 0 between rewritings.
  std::vector<Integer> affine_;
  Integer total_;
  Integer scale_;
};

class RecurrenceLearner {
 public:
  RecurrenceLearner(const Evidence& evidence, int base)
      : grid_(*evidence.grid),
        names_(evidence.samples.names),
        base_(base),
        axes_(names_.size()),
        letters_(axes_ == 1 ? base : base * base) {}

  std::optional<Recurrence> learn(Budget& budget) {
    // A step may add a part, which then needs steps of its own.
    // NOLINTNEXTLINE(modernize-loop-convert)
    for (std::size_t index = 0; index < parts_.size(); ++index) {
      recurrence_.at_origin.push_back(value(parts_[index], 0, 0));
      recurrence_.steps.emplace_back();
      for (int letter = 0; letter < letters_; ++letter) {
        budget.poll();
        if (!add_step(refined(parts_[index], letter))) return std::nullopt;
      }
    }
    for (const Part& part : parts_) {
      recurrence_.equations.push_back(
          fmt::format("G({}) = {}", fmt::join(part.offsets.begin(), part.offsets.begin() + axes_, ", "),
                      value(part, 0, 0)));
    }
    drop_repeats(recurrence_.equations);
    return std::move(recurrence_);
  }

 private:
  static void drop_repeats(std::vector<std::string>& lines) {
    for (auto line = lines.begin(); line != lines.end(); ++line)
      lines.erase(std::remove(line + 1, lines.end(), *line), lines.end());
  }
  int digit(int letter, std::size_t axis) const {
    return axis + 1 == axes_ ? letter % base_ : axis < axes_ ? letter / base_ : 0;
  }
  Part refined(const Part& part, int letter) const {
    return {part.step * base_,
            {part.offsets[0] + part.step * digit(letter, 0), part.offsets[1] + part.step * digit(letter, 1)}};
  }
  std::int64_t value(const Part& part, std::int64_t x, std::int64_t y) const {
    return grid_.at(part.step * x + part.offsets[0], part.step * y + part.offsets[1]);
  }

  /// Writes a part in terms of the known ones, or else makes it a known one. False where the grid runs out.
  bool add_step(const Part& part) {
    const std::int64_t width = std::min(grid_.width() / part.step, axes_ == 1 ? kMostEquations : 32);
    const std::int64_t height = axes_ == 1 ? 1 : std::min(grid_.height() / part.step, kMostEquations / 32);
    std::vector<Column> columns(1 + axes_ + parts_.size());
    if (std::cmp_less(width * height, columns.size() + kSpareEquations)) return false;
    Column target;
    for (std::int64_t x = 0; x < width; ++x) {
      for (std::int64_t y = 0; y < height; ++y) {
        const std::array<std::int64_t, 3> affine{1, x, y};
        for (std::size_t index = 0; index < columns.size(); ++index)
          columns[index].push_back(index <= axes_ ? affine[index] : value(parts_[index - 1 - axes_], x, y));
        target.push_back(value(part, x, y));
      }
    }
    std::optional<Relation> relation = find_relation(columns, target);
    if (relation) {
      recurrence_.equations.push_back(spelled(part) + " = " + spelled(*relation));
    } else {
      relation = Relation{Column(columns.size())};
      relation->coefficients.push_back(1);
      parts_.push_back(part);
    }
    recurrence_.steps.back().push_back(*relation);
    return parts_.size() <= kMostParts && recurrence_.equations.size() <= kMostEquationsStated;
  }

  std::string spelled(const Part& part) const {
    std::vector<std::string> arguments;
    for (std::size_t axis = 0; axis < axes_; ++axis) {
      arguments.push_back((part.step > 1 ? fmt::format("{}*", part.step) : "") + names_[axis] +
                          (part.offsets[axis] > 0 ? fmt::format("+{}", part.offsets[axis]) : ""));
    }
    return fmt::format("G({})", fmt::join(arguments, ", "));
  }
  std::string spelled(const Relation& relation) const {
    std::string sum;
    for (std::size_t index = relation.coefficients.size(); index-- > 0;) {
      const std::int64_t size = std::abs(relation.coefficients[index]);
      if (size == 0) continue;
      const bool is_negative = relation.coefficients[index] < 0;
      sum += sum.empty() ? (is_negative ? "-" : "") : (is_negative ? " - " : " + ");
      if (index == 0 || size > 1) sum += std::to_string(size) + (index > 0 ? "*" : "");
      if (index > 0) sum += index <= axes_ ? names_[index - 1] : spelled(parts_[index - 1 - axes_]);
    }
    if (sum.empty()) return "0";
    return relation.denominator == 1 ? sum : fmt::format("({}) / {}", sum, relation.denominator);
  }

  const Grid& grid_;
  const std::vector<std::string>& names_;
  int base_;
  std::size_t axes_;
  int letters_;
  std::vector<Part> parts_{Part()};
  Recurrence recurrence_;
};

}  // namespace

std::unique_ptr<Law> guess_recurrence(const Evidence& evidence, int base, Budget& budget) {
  if (std::ranges::contains(evidence.grid->values, kNoValue)) return nullptr;
  std::optional<Recurrence> recurrence = RecurrenceLearner(evidence, base).learn(budget);
  return recurrence ? std::make_unique<RecurrenceLaw>(base, std::move(*recurrence)) : nullptr;
}

}  // namespace nimber::pattern
