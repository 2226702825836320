/// Answers components that are too large to compute by a law found on small ones, and finds their moves
/// by inverting it.
#include <algorithm>
#include <deque>
#include <set>

#include "core/format.hpp"
#include "nimber/types/errors.hpp"
#include "pattern/inversion/move_finder.hpp"
#include "rules/moves.hpp"
#include "solve/methods/factories.hpp"
#include "solve/patterns/law_book.hpp"

namespace nimber::solve {
namespace {

/// A conjecture's first queries are held against the rules, at the queried size.
constexpr int kCheckedQueries = 200;
/// An option up to this magnitude is computed where no law speaks for it.
constexpr double kComputedOption = 4096;

/// Lends move finders. A visitor of moves may ask further questions, and each walk needs one of its own.
class FinderPool {
 public:
  class Loan {
   public:
    explicit Loan(FinderPool& pool) : pool_(pool), finder_(pool.at(pool.lent_)) { ++pool.lent_; }
    Loan(const Loan&) = delete;
    Loan& operator=(const Loan&) = delete;
    ~Loan() { --pool_.lent_; }

    pattern::MoveFinder* operator->() const { return &finder_; }

   private:
    FinderPool& pool_;
    pattern::MoveFinder& finder_;
  };

  explicit FinderPool(Planner& planner) : planner_(planner) {}

  /// The rules as the finders walk them.
  const rules::Program& program() { return at(0).program(); }

 private:
  pattern::MoveFinder& at(std::size_t index) {
    if (index == finders_.size()) finders_.emplace_back(*planner_.ruleset().rules(), planner_.budget());
    return finders_[index];
  }

  Planner& planner_;
  std::deque<pattern::MoveFinder> finders_;
  std::size_t lent_ = 0;
};

class PatternMethod final : public Method {
 public:
  explicit PatternMethod(Planner& planner) : planner_(planner), book_(planner), finders_(planner) {}

  std::string explain() override {
    return "A position too large for these goes to a pattern, guessed from small positions and proved if "
           "possible.";
  }

  std::optional<Evaluation> evaluate(const Component& component, Need need) override {
    if (wins_at_once(component)) return Evaluation{.wins_at_once = true, .reason = "a move wins at once"};
    while (const auto reading = read(component, need == Need::kOutcome)) {
      LawBook::Entry& entry = *reading->entry;
      if (entry.status == Status::kConjectured && entry.checks++ < kCheckedQueries &&
          breaks_mex_rule(component, *reading)) {
        entry.is_refuted = true;
        continue;
      }
      Evaluation evaluation{reading->value, false, entry.status, entry.reason};
      if (entry.subject.outcomes && !reading->value.is_zero()) evaluation.value.reset();
      return evaluation;
    }
    return std::nullopt;
  }

  bool moves_to(const Component& component, const Integer& target, const MoveVisitor& visitor) override {
    const auto reading = read(component, target.is_zero());
    if (!reading) return false;
    const LawBook::Entry& entry = *reading->entry;
    std::set<Position> seen;
    const auto offer = [&](const Position& to) {
      if (value_of(to, entry) != target) return true;
      if (!seen.empty() && seen.contains(in_order(to))) return true;
      if (!visitor({0, to})) return false;
      seen.insert(in_order(to));
      return true;
    };
    const FinderPool::Loan finder(finders_);
    const pattern::MoveFinder::Visit visit = std::cref(offer);
    if (finder->has_favourite() && !finder->visit_favourite(component, aim_at(target, entry), visit))
      return true;
    if (!finder->visit_ends(component, visit)) return true;
    if (finder->saw_every_move()) {
      if (!seen.empty() || entry.status != Status::kConjectured || target >= reading->value)
        return !seen.empty();
      throw LimitError(fmt::format("a conjecture promises a move from {} that is not there: {}",
                                   quote(planner_.ruleset().format(component)), entry.reason));
    }
    if (!finder->visit_likely(component, aim_at(target, entry), visit)) return true;
    if (seen.empty()) return false;
    // Only trying every move can tell that there is no other.
    planner_.ruleset().for_each_move(component,
                                     [&](const Move& move) { return move.wins_at_once || offer(move.to); });
    return true;
  }

 private:
  const rules::Program& program() { return *planner_.ruleset().rules(); }

  static Position in_order(Position terms) {
    std::ranges::sort(terms);
    return terms;
  }

  bool wins_at_once(const Component& component) {
    if (std::ranges::none_of(program().kinds[component.kind].rules, &rules::Rule::wins)) return false;
    if (!lister_) lister_.emplace(finders_.program(), planner_.budget());
    return lister_->wins_at_once(component);
  }

  /// The planner asks about one component several times in a row.
  std::optional<LawBook::Reading> read(const Component& component, bool outcomes) {
    const bool is_known =
        last_reading_ && !last_reading_->entry->is_refuted && component == last_component_ &&
        (outcomes || !last_reading_->entry->subject.outcomes) &&
        (last_reading_->entry->status != Status::kConjectured || planner_.budget().options().guess);
    if (is_known) return last_reading_;
    last_reading_ = read_anew(component, outcomes);
    last_component_ = component;
    return last_reading_;
  }

  /// Without guessing, a proved law is sought even where a conjecture is known.
  std::optional<LawBook::Reading> read_anew(const Component& component, bool outcomes) {
    if (planner_.budget().options().guess) return book_.seek(component, outcomes, Status::kConjectured);
    auto proved = book_.seek(component, outcomes, Status::kProved);
    return proved ? proved : book_.look_up(component, outcomes, Status::kConjectured);
  }

  /// The value of what a move leaves, known as surely as `entry` is. Under a law of outcomes, any number but
  /// 0 stands for a win. Nothing where it is not known, or where the opponent would win at once.
  std::optional<Integer> value_of(const Position& terms, const LawBook::Entry& entry) {
    const bool outcomes = entry.subject.outcomes;
    Integer total;
    for (const Term& term : terms) {
      if (wins_at_once(term.component)) return std::nullopt;
      if (!term.copies.is_odd()) continue;
      const std::optional<Integer> value = value_of(term.component, outcomes, entry.status);
      if (!value || (outcomes && !value->is_zero() && !total.is_zero())) return std::nullopt;
      total ^= *value;
    }
    return total;
  }

  std::optional<Integer> value_of(const Component& component, bool outcomes, Status weakest) {
    if (auto reading = book_.look_up(component, outcomes, weakest)) return std::move(reading->value);
    if (magnitude(component) <= kComputedOption)
      return planner_.evaluate_exactly(component, outcomes ? Need::kOutcome : Need::kValue).value.value_or(1);
    auto reading = book_.seek(component, outcomes, weakest);
    return reading ? std::optional(reading->value) : std::nullopt;
  }

  /// For terms that no legal move need leave, so that an error of the rules there is none of the game's.
  std::optional<Integer> sketched_value(const Position& terms, const LawBook::Entry& entry) {
    try {
      return value_of(terms, entry);
    } catch (const InputError&) {
      return std::nullopt;
    }
  }

  /// The law's own gauges on the first component that a move leaves, and then the distance to the target.
  pattern::Aim aim_at(const Integer& target, const LawBook::Entry& entry) {
    const std::size_t own = entry.law->gauge_count();
    const auto gauge = [this, &target, &entry, own](std::size_t index,
                                                    const Position& terms) -> std::optional<Integer> {
      if (index < own) return terms.empty() ? std::nullopt : book_.gauge(entry, index, terms[0].component);
      const std::optional<Integer> value = sketched_value(terms, entry);
      return value ? std::optional(*value - target) : std::nullopt;
    };
    const auto is_met = [this, &entry, &target](const Position& terms) {
      return sketched_value(terms, entry) == target;
    };
    return {target, entry.subject.outcomes ? own : own + 1, gauge, is_met};
  }

  /// Whether some move keeps the claimed value, or all the moves are seen and miss a smaller one.
  bool breaks_mex_rule(const Component& component, const LawBook::Reading& claim) {
    const bool is_bare_win = claim.entry->subject.outcomes && !claim.value.is_zero();
    std::set<Integer> smaller;
    bool knows_all = true;
    const FinderPool::Loan finder(finders_);
    const bool none_keeps = finder->visit_ends(component, [&](const Position& terms) {
      const std::optional<Integer> value = value_of(terms, *claim.entry);
      knows_all = knows_all && value;
      if (value && *value < claim.value) smaller.insert(*value);
      return is_bare_win || value != claim.value;
    });
    return !none_keeps || (knows_all && finder->saw_every_move() && smaller.size() < claim.value);
  }

  Planner& planner_;
  LawBook book_;
  Component last_component_;
  std::optional<LawBook::Reading> last_reading_;
  FinderPool finders_;
  std::optional<rules::MoveLister> lister_;
};

}  // namespace

std::unique_ptr<Method> make_pattern_method(Planner& planner) {
  if (planner.ruleset().rules() == nullptr || planner.sum_method() != nullptr) return nullptr;
  return std::make_unique<PatternMethod>(planner);
}

}  // namespace nimber::solve
