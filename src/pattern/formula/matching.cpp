#include "pattern/formula/matching.hpp"

#include <algorithm>

namespace nimber::pattern {
namespace {

constexpr std::size_t kCheapOperands = 96;

/// The cheapest match so far.
class Matcher {
 public:
  Matcher(const TermBank& bank, const Lanes& targets) : bank_(bank), targets_(targets) {
    ones_.fill(1);
    largest_ = std::ranges::max_element(targets) - targets.begin();
    for (std::size_t cheap = 0; cheap < std::min(kCheapOperands, bank.size()); ++cheap) note_roles(cheap);
  }

  /// Looks for the other operand of a sum, a difference or an xor that holds `term`.
  void undo(std::size_t term) {
    Lanes other;
    const Lanes& known = bank_.lanes(term);
    if (subtraction().apply(targets_, known, other)) offer(addition(), bank_.find(other), term);
    if (addition().apply(targets_, known, other)) offer(subtraction(), bank_.find(other), term);
    if (bank_.has_bit_operations() && exclusive_or().apply(targets_, known, other))
      offer(exclusive_or(), bank_.find(other), term);
  }

  /// Tries `term` in a product, a quotient or a remainder with each cheap operand.
  void pair_with_cheap(std::size_t term) {
    const auto multiplies = [](int a, int b, int target) { return a * b == target; };
    const auto divides = [](int a, int b, int target) { return a >= target * b && a < target * b + b; };
    const auto leaves = [](int a, int b, int target) {
      return b > std::max(target, 0) && (a - target) % b == 0;
    };
    for (const std::size_t factor : factors_) test(multiplication, term, factor, multiplies);
    for (const std::size_t divisor : divisors_) test(division, term, divisor, divides);
    for (const std::size_t modulus : moduli_) test(modulo, term, modulus, leaves);
    if (!is_positive(term)) return;
    for (const std::size_t dividend : dividends_) {
      test(division, dividend, term, divides);
      test(modulo, dividend, term, leaves);
    }
  }

  const std::optional<Formula>& best() const { return best_; }

 private:
  bool is_positive(std::size_t term) const { return Rows::where_less(bank_.lanes(term), ones_).is_empty(); }

  /// The targets rule most cheap operands out of most roles, whatever the other operand is.
  void note_roles(std::size_t cheap) {
    const Lanes& lanes = bank_.lanes(cheap);
    const auto divides = [](int a, int target) { return a == 0 ? target == 0 : target % a == 0; };
    if (std::ranges::equal(lanes, targets_, divides)) factors_.push_back(cheap);
    if (!bank_.is_constant(cheap)) dividends_.push_back(cheap);
    if (!is_positive(cheap)) return;
    divisors_.push_back(cheap);
    if ((~Rows::where_less(targets_, lanes)).is_empty()) moduli_.push_back(cheap);
  }

  /// `fits` rules out nearly every pair within a lane or two.
  template <class Fits>
  void test(const Operation& (*operation)(), std::size_t left, std::size_t right, Fits fits) {
    const Lanes& a = bank_.lanes(left);
    const Lanes& b = bank_.lanes(right);
    if (!fits(a[largest_], b[largest_], targets_[largest_])) return;
    for (std::size_t lane = 0; lane < kLanes; ++lane) {
      if (!fits(a[lane], b[lane], targets_[lane])) return;
    }
    Lanes result;
    if (operation().apply(a, b, result)) offer(operation(), left, right);
  }

  void offer(const Operation& operation, std::optional<std::size_t> left, std::size_t right) {
    if (!left || !bank_.allows(operation, *left, right)) return;
    const int cost = operation.cost + bank_.cost(*left) + bank_.cost(right);
    if (!best_ || cost < best_->cost)
      best_ = {operation.spell(bank_.expr(*left), bank_.expr(right)), cost, {}};
  }

  const TermBank& bank_;
  const Lanes& targets_;
  Lanes ones_;
  std::size_t largest_ = 0;
  std::vector<std::size_t> factors_;
  std::vector<std::size_t> divisors_;
  std::vector<std::size_t> moduli_;
  std::vector<std::size_t> dividends_;
  std::optional<Formula> best_;
};

}  // namespace

std::optional<Formula> match_term(const TermBank& bank, const Lanes& targets, Budget& budget) {
  if (const auto term = bank.find(targets)) return Formula{bank.expr(*term), bank.cost(*term), {}};
  Matcher matcher(bank, targets);
  for (std::size_t term = 0; term < bank.size(); ++term) {
    budget.tick(64);
    matcher.undo(term);
    matcher.pair_with_cheap(term);
  }
  return matcher.best();
}

}  // namespace nimber::pattern
