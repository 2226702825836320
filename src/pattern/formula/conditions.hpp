/// Conditions that tell two sets of rows apart.
///
/// A condition is a chain of comparisons between terms, `a and (b or c)`, in which each link settles some
/// rows and passes the rest on. The chain is found by a narrow beam search.
#pragma once

#include <optional>
#include <vector>

#include "pattern/formula/terms.hpp"

namespace nimber::pattern {

/// Keeps the best few of many ways to settle rows, each best at another price of a symbol in rows.
class Shortlist {
 public:
  void offer(std::size_t choice, int rows_settled, int cost);
  /// Without repeats.
  std::vector<std::size_t> choices() const;

 private:
  static constexpr std::array<double, 3> kPrices{0.02, 0.12, 0.4};
  std::array<double, kPrices.size()> scores_{};
  std::array<std::optional<std::size_t>, kPrices.size()> choices_;
};

struct Condition {
  rules::Expr expr;
  int cost = 0;
  Rows holds;
};

class Conditions {
 public:
  /// Compares the cheapest pairs of terms, eight for each term. The bank must outlive this.
  Conditions(const TermBank& bank, Budget& budget);

  /// A condition that holds on `yes`, fails on `no`, and costs at most `most_cost`.
  std::optional<Condition> separate(const Rows& yes, const Rows& no, int most_cost, int most_links = 4) const;

 private:
  struct Comparison {
    Rows holds;
    std::uint32_t left = 0;
    std::uint32_t right = 0;
    rules::Op op = rules::Op::kEqual;
    int symbols = 0;
  };

  /// Literal 2i is comparison i, and literal 2i + 1 its negation.
  Rows rows_of(std::size_t literal) const;
  Condition condition_of(std::size_t literal) const;
  int cost_of(const Comparison& comparison) const;

  const TermBank& bank_;
  Budget& budget_;
  /// In order of their symbols.
  Buffer<Comparison> comparisons_;
  std::size_t count_ = 0;
};

}  // namespace nimber::pattern
