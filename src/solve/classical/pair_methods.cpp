/// The classical games of two numbers: Euclid and Fibonacci Nim.
#include <limits>

#include "core/format.hpp"
#include "solve/classical/methods.hpp"
#include "theorems/classical/euclid.hpp"
#include "theorems/classical/fibonacci_nim.hpp"

namespace nimber::solve {
namespace {

class EuclidMethod : public CitedMethod {
 public:
  explicit EuclidMethod(Planner& planner)
      : CitedMethod(planner, "Nivasch's theorem: the value is the floor of |a/b - b/a|") {}

  std::optional<Evaluation> evaluate(const Component& pair, Need /*need*/) override {
    if (!are_naturals(pair.arguments)) return std::nullopt;
    return cite(theorems::euclid_value(pair.arguments[0].integer(), pair.arguments[1].integer()));
  }

  bool moves_to(const Component& pair, const Integer& target, const MoveVisitor& visitor) override {
    const std::size_t larger = pair.arguments[0] > pair.arguments[1] ? 0 : 1;
    Component after = pair;
    for (const Integer& left : theorems::euclid_cuts_to(pair.arguments[1 - larger].integer(),
                                                        pair.arguments[larger].integer(), target)) {
      after.arguments[larger] = left;
      if (!visitor({0, {{after}}})) break;
    }
    return true;
  }

  std::optional<ProvedFormula> formula(bool outcomes) override {
    const std::vector<std::string> names = planner().ruleset().argument_names();
    return cite_formula(
        fmt::format("abs({0}*{0} - {1}*{1}) / ({0}*{1}) if {0}*{1} > 0 else 0", names[0], names[1]),
        outcomes);
  }
};

class FibonacciNimMethod : public CitedMethod {
 public:
  explicit FibonacciNimMethod(Planner& planner)
      : CitedMethod(planner, "Whinihan's theorem: a heap wins if its least Fibonacci part can be taken") {}

  std::optional<Evaluation> evaluate(const Component& heap, Need /*need*/) override {
    if (!are_naturals(heap.arguments)) return std::nullopt;
    return cite(winning_takes(heap, 1).empty() ? std::optional<Integer>(0) : std::nullopt);
  }

  bool moves_to(const Component& heap, const Integer& target, const MoveVisitor& visitor) override {
    if (!target.is_zero()) return false;
    for (const Integer& take : winning_takes(heap, std::numeric_limits<std::size_t>::max())) {
      if (!visitor({0, {{Component{0, {heap.arguments[0].integer() - take, 2 * take}}}}})) break;
    }
    return true;
  }

  /// A heap wins where the limit allows its least winning take.
  std::optional<Table> table(const TableRequest& request) override {
    if (!request.outcomes) return std::nullopt;
    TableBuilder builder(request.ranges, budget());
    for (Integer heap = request.ranges[0].first; heap <= request.ranges[0].last; ++heap) {
      const std::vector<Integer> least = winning_takes({0, {heap, heap}}, 1);
      for (Integer limit = request.ranges[1].first; limit <= request.ranges[1].last; ++limit) {
        budget().tick();
        builder.push(static_cast<std::uint64_t>(!least.empty() && least[0] <= limit));
      }
    }
    return cite_table(std::move(builder));
  }

 private:
  std::vector<Integer> winning_takes(const Component& heap, std::size_t wanted) {
    return theorems::fibonacci_nim_wins(heap.arguments[0].integer(), heap.arguments[1].integer(), wanted,
                                        budget());
  }
};

}  // namespace

std::unique_ptr<Method> make_euclid_method(Planner& planner) {
  return std::make_unique<EuclidMethod>(planner);
}

std::unique_ptr<Method> make_fibonacci_nim_method(Planner& planner) {
  return std::make_unique<FibonacciNimMethod>(planner);
}

}  // namespace nimber::solve
