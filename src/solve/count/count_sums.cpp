/// Counts sums: by the spectrum of the values where they add by xor, and else one by one.
#include <algorithm>

#include "core/box.hpp"
#include "core/format.hpp"
#include "nimber/count.hpp"
#include "solve/count/few_values.hpp"
#include "solve/count/zero_sums.hpp"
#include "solve/tables.hpp"

namespace nimber {
namespace {

Counts count_single_components(Game& game, const CountRequest& request) {
  const solve::Distribution distribution = solve::distribution_over(game, request.ranges, true);
  Counts counts{.losing = distribution.at(0), .status = distribution.status, .reason = distribution.reason};
  if (game.planner().sum_method() != nullptr) counts.drawn = distribution.at(static_cast<int>(Winner::kDraw));
  counts.winning = box_size(request.ranges) - counts.losing - counts.drawn;
  return counts;
}

/// The number of orders in which the terms' copies can stand.
Integer arrangements(const Position& position) {
  Integer count = 1;
  Integer placed;
  for (const Term& term : position) {
    for (Integer copy = 1; copy <= term.copies; ++copy) count = count * ++placed / copy;
  }
  return count;
}

/// Solves each multiset once, as a non-decreasing list of places in the table.
Counts count_by_solving(solve::Planner& planner, const CountRequest& request) {
  const Table table = solve::make_table(planner, {.ranges = request.ranges, .outcomes = true});
  const Claim claim = planner.budget().claim(8 * request.components.to_double(), "a sum");
  std::vector<std::size_t> places(static_cast<std::size_t>(request.components.small()));
  Counts counts{.reason = "each sum was solved"};
  for (std::uint64_t done = 0;; ++done) {
    planner.budget().report("sums", done);
    planner.budget().poll();
    Position position;
    for (std::size_t i = 0; i < places.size(); ++i) {
      const std::vector<Integer> point = table.point(places[i]);
      if (i == 0 || places[i] != places[i - 1])
        position.push_back({planner.ruleset().at({point.begin(), point.end()}), 0});
      ++position.back().copies;
    }
    const Answer answer = planner.sum_method()->solve(position, false);
    counts.status = std::max(counts.status, answer.status);
    Integer& tally = answer.winner == Winner::kFirst    ? counts.winning
                     : answer.winner == Winner::kSecond ? counts.losing
                                                        : counts.drawn;
    tally += request.unordered ? 1 : arrangements(position);
    const auto full = std::ranges::find(places, table.size() - 1);
    if (full == places.begin()) return counts;
    std::fill(full - 1, places.end(), *(full - 1) + 1);
  }
}

Counts count_by_spectrum(Game& game, const CountRequest& request) {
  Budget& budget = game.planner().budget();
  const solve::Distribution distribution = solve::distribution_over(game, request.ranges, false);
  const Integer size = box_size(request.ranges);
  const auto sequences = solve::cancelling_sequences(distribution, request.components, budget);
  Counts counts =
      sequences ? solve::count_zero_sums(*sequences, distribution.total(), size, request, budget)
                : solve::count_zero_sums(solve::spectrum_of(distribution, budget), size, request, budget);
  counts.status = distribution.status;
  counts.reason = distribution.reason;
  return counts;
}

}  // namespace

Counts count_sums(Game& game, const CountRequest& request) {
  solve::Planner& planner = game.planner();
  const Budget::Question question(planner.budget());
  if (request.components.sign() < 0)
    throw InputError(fmt::format("a sum cannot have {} components", request.components));
  if (request.modulus && request.modulus->sign() <= 0) {
    throw InputError(fmt::format("the modulus must be positive, not {}", *request.modulus));
  }
  Counts counts = request.components == 1           ? count_single_components(game, request)
                  : planner.sum_method() != nullptr ? count_by_solving(planner, request)
                                                    : count_by_spectrum(game, request);
  if (request.modulus) {
    for (Integer* count : {&counts.winning, &counts.losing, &counts.drawn}) *count %= *request.modulus;
  }
  return counts;
}

}  // namespace nimber
