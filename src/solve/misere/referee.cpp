#include "solve/misere/referee.hpp"

#include <algorithm>
#include <utility>

#include "core/format.hpp"
#include "core/table_builder.hpp"
#include "misere/quotient/periodic_moves.hpp"
#include "solve/moves.hpp"

namespace nimber::solve {
namespace {

/// A quotient that passes this order is most likely infinite.
constexpr std::size_t kMostQuotientOrder = 1500;
constexpr double kQuotientSeconds = 5;
/// A move of the search takes about a fifth of a microsecond.
constexpr std::uint64_t kShortSearchMoves = 100'000;
constexpr std::uint64_t kComponentValueMoves = 5'000'000;
constexpr std::uint64_t kDetailMovesEarned = 32;
constexpr int kLargestSearchedFirst = 64;
constexpr int kLargestTameValued = 1000;
/// The game tree of a larger heap fits in no memory.
constexpr int kLargestWithTree = 1'000'000'000;
constexpr int kLargestSplitWithTree = 100'000;

const Integer& heap_of(const Component& component) { return component.arguments[0].integer(); }

bool has_few_copies(const Position& position) {
  return std::ranges::all_of(position, [](const Term& term) { return term.copies.bit_length() <= 16; });
}

}  // namespace

Referee::Referee(Planner& planner)
    : planner_(planner),
      code_(std::get_if<shapes::TakeAndBreak>(&planner.shape())),
      components_(planner.ruleset(), planner.budget()),
      search_(components_.forms(), planner.budget()),
      genera_(components_.forms(), planner.budget()),
      heap_quotient_(planner, components_, kMostQuotientOrder),
      quotient_(components_.forms(), kMostQuotientOrder, planner.budget()),
      detail_moves_(kShortSearchMoves) {}

Verdict Referee::judge(const Position& position) {
  const std::optional<Integer> largest = largest_heap(position);
  std::optional<Verdict> verdict;
  if (largest > kLargestSearchedFirst) verdict = by_heap_quotient(position, *largest);
  if (!verdict) verdict = by_win_move(position);
  if (!verdict) {
    verdict = tame_verdict(position, [this](const Component& component) {
      const std::optional<misere::Sum> sum = components_.sum_of(component);
      return sum ? std::optional(components_.forms().traits(*sum)) : std::nullopt;
    });
  }
  const bool quotient_is_ready = largest && heap_quotient_.covers(*largest);
  if (!verdict && !quotient_is_ready && has_few_copies(position))
    verdict = by_search(position, kShortSearchMoves);
  if (!verdict) verdict = largest ? by_heap_quotient(position, *largest) : by_quotient(position);
  if (!verdict) verdict = by_search(position, misere::SumSearch::kNoLimit);
  return std::move(verdict).value();
}

void Referee::add_details(const Position& position, Answer& answer) {
  if (!has_few_copies(position) || !has_affordable_trees(position)) return;
  const bool alone = position.size() == 1 && position[0].copies == 1;
  try {
    const Budget::Slice slice(planner_.budget(), planner_.budget().seconds_left() / 2);
    const std::optional<misere::Sum> sum = components_.sum_of(position);
    if (!sum) return;
    detail_moves_ = std::min(kShortSearchMoves, detail_moves_ + kDetailMovesEarned);
    if (!answer.value) answer.value = search_.value(*sum, alone ? kComponentValueMoves : detail_moves_);
    const std::optional<misere::Genus> genus = genera_.find(*sum, detail_moves_ / 4);
    if (genus) answer.reason += "; genus " + genus->to_string();
    if (!genus || !answer.value) detail_moves_ /= 2;
  } catch (const LimitError&) {
    planner_.budget().poll();
  }
}

std::optional<Integer> Referee::value(const Component& component) {
  const std::optional<misere::Sum> sum = components_.sum_of(component);
  return sum ? std::optional<Integer>(search_.value(*sum).value()) : std::nullopt;
}

std::optional<Table> Referee::outcomes(const Range& heaps) {
  if (code_ == nullptr || heaps.last <= kLargestSearchedFirst) return std::nullopt;
  if (!heap_quotient_.covers(heaps.last))
    try_to_grow_quotient([&] { heap_quotient_.grow(heaps.last); }, false);
  if (!heap_quotient_.period()) return std::nullopt;
  const misere::Period period = *heap_quotient_.period();
  std::vector<std::uint64_t> wins(period.start + period.length);
  for (std::size_t heap = 0; heap < wins.size(); ++heap)
    wins[heap] = heap_quotient_.monoid().is_loss(heap_quotient_.element(heap).value()) ? 0 : 1;
  TableBuilder builder({heaps}, planner_.budget());
  std::uint64_t heap = period.reduce(heaps.first);
  for (std::size_t done = 0; done < builder.size(); ++done) {
    planner_.budget().tick();
    builder.push(wins[heap]);
    if (++heap == wins.size()) heap = period.start;
  }
  Table table = std::move(builder).finish();
  table.status = Status::kProved;
  table.reason = heap_quotient_.reason();
  return table;
}

bool Referee::wins_at_once(const Component& component) {
  return !is_past_computed_heaps(component) && !components_.sum_of(component);
}

bool Referee::for_each_winning_move(const Component& component, std::size_t term,
                                    const Verdict::MoveTest& wins, const MoveVisitor& visitor) {
  Move move{term, {}};
  if (!is_past_computed_heaps(component)) {
    const auto is_winning = [&](const Move& listed) {
      move.to = listed.to;
      return !listed.wins_at_once && wins(move);
    };
    return for_each_distinct_move(planner_, component, is_winning,
                                  [&](const Move&) { return visitor(move); });
  }
  const auto leaves_a_loss = [&](std::span<const Integer> heaps) {
    planner_.budget().tick(16);
    move.to.clear();
    for (const Integer& heap : heaps) move.to.push_back({Component::heap(heap)});
    return wins(move);
  };
  return misere::for_each_winning_break(heap_of(component), *code_, *heap_quotient_.period(), leaves_a_loss,
                                        [&](std::span<const Integer>) { return visitor(move); });
}

/// Nothing unless the position is all heaps of a game with a code.
std::optional<Integer> Referee::largest_heap(const Position& position) const {
  if (code_ == nullptr) return std::nullopt;
  Integer largest;
  for (const Term& term : position) {
    const Component& component = term.component;
    if (component.kind != 0 || !component.arguments[0].is_integer() || heap_of(component) < 0)
      return std::nullopt;
    largest = std::max(largest, heap_of(component));
  }
  return largest;
}

/// Whether its game trees are there already, or are cheap and likely to give a value at once.
bool Referee::has_affordable_trees(const Position& position) {
  const std::optional<Integer> largest = largest_heap(position);
  if (!largest || *largest <= kLargestSearchedFirst || !heap_quotient_.covers(*largest)) return true;
  if (!splits()) return *largest <= kLargestSplitWithTree;
  const auto is_tame = [this](const auto& heap) { return components_.forms().traits(heap.value()).tame; };
  return *largest <= kLargestTameValued && std::ranges::all_of(heap_quotient_.heaps(), is_tame);
}

bool Referee::splits() const {
  return std::ranges::any_of(code_->digits, [](int digit) { return digit >= 4; });
}

bool Referee::is_past_computed_heaps(const Component& component) const {
  if (!heap_quotient_.period()) return false;
  return largest_heap({{component}}) >= Integer(heap_quotient_.heaps().size());
}

std::optional<Verdict> Referee::by_win_move(const Position& position) {
  const auto has_no_tree = [this](const Term& term) { return !components_.sum_of(term.component); };
  if (std::ranges::none_of(position, has_no_tree)) return std::nullopt;
  const auto wins = [this, &position](const Move& move) {
    return loses_after(position, move, misere::SumSearch::kNoLimit);
  };
  return Verdict{outcome_answer(false, Status::kComputed, "a move wins the whole game at once"), wins};
}

std::optional<Verdict> Referee::by_heap_quotient(const Position& position, const Integer& largest) {
  const bool last_hope = largest > (splits() ? kLargestSplitWithTree : kLargestWithTree);
  if (!heap_quotient_.covers(largest)) try_to_grow_quotient([&] { heap_quotient_.grow(largest); }, last_hope);
  if (heap_quotient_.covers(largest)) {
    const auto element_of = [this](const Component& heap) { return heap_quotient_.element(heap_of(heap)); };
    return quotient_verdict(position, heap_quotient_.monoid(), element_of,
                            heap_quotient_.period() ? Status::kProved : Status::kComputed,
                            heap_quotient_.reason());
  }
  if (!last_hope) return std::nullopt;
  throw LimitError(
      fmt::format("heap {} is too large to search in misère play, and no period was found: at heap {}, {}",
                  largest, heap_quotient_.heaps().size(), quotient_failure_));
}

std::optional<Verdict> Referee::by_quotient(const Position& position) {
  for (const Term& term : position) {
    const misere::Sum sum = components_.sum_of(term.component).value();
    if (!quotient_.element(sum)) try_to_grow_quotient([&] { quotient_.include(sum); }, false);
    if (!quotient_.element(sum)) return std::nullopt;
  }
  const auto element_of = [this](const Component& component) {
    const std::optional<misere::Sum> sum = components_.sum_of(component);
    return sum ? quotient_.element(*sum) : std::nullopt;
  };
  return quotient_verdict(
      position, quotient_.monoid(), element_of, Status::kComputed,
      fmt::format("the misère quotient of its components, of order {}", quotient_.monoid().order()));
}

std::optional<Verdict> Referee::by_search(const Position& position, std::uint64_t most_moves) {
  const std::optional<bool> loses = search_.loses(components_.sum_of(position).value(), most_moves);
  if (!loses) return std::nullopt;
  const auto test_within = [this, &position](std::uint64_t moves) {
    return [this, &position, moves](const Move& move) { return loses_after(position, move, moves); };
  };
  return Verdict{outcome_answer(*loses, Status::kComputed, "a search of the whole sum in misère play"),
                 test_within(misere::SumSearch::kNoLimit), test_within(0)};
}

bool Referee::loses_after(const Position& position, const Move& move, std::uint64_t most_moves) {
  const std::optional<misere::Sum> sum = components_.sum_of(after(position, move));
  return sum && search_.loses(*sum, most_moves).value_or(false);
}

void Referee::try_to_grow_quotient(const std::function<void()>& grow, bool last_hope) {
  if (!quotient_failure_.empty() && !last_hope) return;
  const double seconds_left = planner_.budget().seconds_left();
  try {
    const Budget::Slice slice(planner_.budget(),
                              last_hope ? seconds_left : std::min(kQuotientSeconds, seconds_left / 2));
    grow();
  } catch (const LimitError& error) {
    planner_.budget().poll();
    quotient_failure_ = error.what();
  }
}

}  // namespace nimber::solve
