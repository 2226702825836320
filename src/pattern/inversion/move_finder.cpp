#include "pattern/inversion/move_finder.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <span>

#include "nimber/types/errors.hpp"
#include "pattern/inversion/columns.hpp"
#include "pattern/inversion/factors.hpp"
#include "pattern/inversion/tuple_search.hpp"
#include "rules/build.hpp"
#include "rules/moves.hpp"
#include "rules/optimise.hpp"

namespace nimber::pattern {
namespace {

/// The choices taken from each end of a long range: on their own, and beside a line search.
constexpr int kEndChoices = 3;
constexpr int kEndChoicesBeside = 2;
/// A longer range is not listed in full.
constexpr int kShortRange = 32;
constexpr double kSmallProduct = 4096;
constexpr int kMostTerms = 4096;
constexpr int kInnerPasses = 3;
constexpr int kWideReach = 1 << 15;
constexpr std::size_t kLargestColumnModulus = 64;

bool counts_through_range(const rules::Clause& clause) {
  return clause.form == rules::Clause::Form::kFor && clause.expr.op == rules::Op::kRange &&
         clause.binder.slot >= 0;
}

bool holds_a_length(const rules::Expr& expr) {
  return (expr.op == rules::Op::kCall && expr.builtin == rules::Builtin::kLen) ||
         std::ranges::any_of(expr.operands, holds_a_length);
}

/// A range that ends at a list's length runs over its places, which are few enough and follow no order.
bool is_range_loop(const rules::Clause& clause) {
  return counts_through_range(clause) && !holds_a_length(clause.expr.operands[1]);
}

bool may_lower_several_heaps(const rules::Rule& rule) {
  return rules::is_one_component(rule.sum) && (std::ranges::any_of(rule.clauses, is_product_loop) ||
                                               std::ranges::count_if(rule.clauses, is_range_loop) > 1);
}

void append_numbers(const Datum& datum, std::vector<Integer>& numbers) {
  if (datum.is_integer()) numbers.push_back(datum.integer());
  if (!datum.is_list()) return;
  for (const Datum& entry : datum.list()) append_numbers(entry, numbers);
}

/// The entries of the first list, or else the arguments.
std::vector<Integer> heaps_in(const Component& component) {
  const auto list = std::ranges::find_if(component.arguments, &Datum::is_list);
  const Datum::List& heaps = list == component.arguments.end() ? component.arguments : list->list();
  std::vector<Integer> numbers;
  for (const Datum& heap : heaps) {
    if (!heap.is_integer() || heap.integer().sign() < 0) return {};
    numbers.push_back(heap.integer());
  }
  return numbers;
}

Component with_heaps(Component component, const std::vector<Integer>& heaps) {
  const auto list = std::ranges::find_if(component.arguments, &Datum::is_list);
  if (list == component.arguments.end()) return {component.kind, {heaps.begin(), heaps.end()}};
  *list = Datum(Datum::List(heaps.begin(), heaps.end()));
  return component;
}

/// The last choice from `inside` towards `outside` at which `exists` holds, if it holds for a run.
Integer last_existing(Integer inside, Integer outside, const std::function<bool(const Integer&)>& exists) {
  while (abs(outside - inside) > 1) {
    const Integer middle = (inside + outside) / 2;
    (exists(middle) ? inside : outside) = middle;
  }
  return inside;
}

constexpr std::array<bool (*)(const MoveLine&), 8> kLineSearches{
    propose_lifts,
    [](const MoveLine& line) { return propose_roots(line, 8); },
    propose_equal_arguments,
    [](const MoveLine& line) {
      return line.propose_around(line.first, 256) && line.propose_around(line.last, 256);
    },
    propose_round_numbers,
    [](const MoveLine& line) { return propose_at_random(line, 4096); },
    [](const MoveLine& line) { return propose_roots(line, kWideReach); },
    [](const MoveLine& line) {
      return line.propose_around(line.first, kWideReach) && line.propose_around(line.last, kWideReach);
    },
};

}  // namespace

MoveFinder::MoveFinder(const rules::Program& program, Budget& budget)
    : program_(rules::optimise(program, budget)),
      budget_(budget),
      interpreter_(budget),
      searches_(kLineSearches.begin(), kLineSearches.end()) {}

bool MoveFinder::visit_ends(const Component& component, const Visit& visit) {
  saw_every_move_ = true;
  visit_ = &visit;
  search_ = nullptr;
  destination_.reset();
  return is_stopped(component) || visit_rules(component);
}

bool MoveFinder::visit_rules(const Component& component) {
  return std::ranges::all_of(program_.kinds[component.kind].rules, [&](const rules::Rule& rule) {
    enter(component, rule);
    return rule.wins || descend(0);
  });
}

bool MoveFinder::visit_balancing(const Component& component) {
  if (std::ranges::none_of(program_.kinds[component.kind].rules, may_lower_several_heaps)) return true;
  const std::vector<Integer> heaps = heaps_in(component);
  for (std::size_t modulus = 2;
       heaps.size() > 1 && modulus <= std::min(heaps.size() + 1, kLargestColumnModulus); ++modulus) {
    budget_.poll();
    Destination destination{with_balanced_columns(heaps, modulus), heaps};
    if (!aim_->is_met({{with_heaps(component, destination.heaps)}})) continue;
    for (std::size_t index = 0; index < heaps.size(); ++index)
      destination.takes[index] -= destination.heaps[index];
    destination_ = std::move(destination);
    if (!visit_rules(component)) return false;
  }
  return true;
}

bool MoveFinder::visit_likely(const Component& component, const Aim& aim, const Visit& visit) {
  visit_ = &visit;
  aim_ = &aim;
  if (is_stopped(component)) return true;
  if (!visit_balancing(component)) return false;
  for (auto search = searches_.begin(); search != searches_.end(); ++search) {
    if (visit_searched(component, *search, search == searches_.begin())) continue;
    std::rotate(searches_.begin(), search, search + 1);
    has_favourite_ = true;
    return false;
  }
  return true;
}

bool MoveFinder::visit_favourite(const Component& component, const Aim& aim, const Visit& visit) {
  visit_ = &visit;
  aim_ = &aim;
  has_favourite_ = !is_stopped(component) && !visit_searched(component, searches_.front(), true);
  return !has_favourite_;
}

bool MoveFinder::visit_searched(const Component& component, Search search, bool with_products) {
  destination_.reset();
  search_ = search;
  for (const rules::Rule& rule : program_.kinds[component.kind].rules) {
    for (searched_clause_ = 0; !rule.wins && searched_clause_ < rule.clauses.size(); ++searched_clause_) {
      const rules::Clause& loop = rule.clauses[searched_clause_];
      if (!is_range_loop(loop) && !(with_products && is_product_loop(loop))) continue;
      enter(component, rule);
      if (!descend(0)) return false;
    }
  }
  return true;
}

void MoveFinder::enter(const Component& component, const rules::Rule& rule) {
  rule_ = &rule;
  std::ranges::copy(component.arguments, interpreter_.variables.begin());
}

bool MoveFinder::is_stopped(const Component& component) {
  return std::ranges::any_of(program_.kinds[component.kind].stops, [&](const rules::Rule& stop) {
    enter(component, stop);
    return !interpreter_.for_each_pass(stop.clauses, [] { return false; });
  });
}

bool MoveFinder::descend(std::size_t clause) {
  budget_.tick();
  if (clause == rule_->clauses.size()) return !build_terms() || (*visit_)(terms_);
  if (destination_ && counts_through_range(rule_->clauses[clause])) return descend_towards(clause);
  if (is_range_loop(rule_->clauses[clause])) return descend_range(clause);
  return is_product_loop(rule_->clauses[clause]) ? descend_product(clause) : descend_each(clause);
}

bool MoveFinder::descend_each(std::size_t clause) {
  return interpreter_.for_each_pass({&rule_->clauses[clause], 1},
                                    [this, clause] { return descend(clause + 1); });
}

bool MoveFinder::descend_product(std::size_t clause) {
  Factors factors(rule_->clauses[clause], interpreter_);
  const auto propose = [&](const MoveBox::Indices& tuple) {
    factors.bind(tuple);
    return descend(clause + 1);
  };
  if (destination_) {
    return std::ranges::all_of(std::array{&destination_->heaps, &destination_->takes},
                               [&](const auto* tuple) {
                                 const std::optional<MoveBox::Indices> indices = factors.indices_of(*tuple);
                                 return !indices || propose(*indices);
                               });
  }
  const bool is_searched = search_ != nullptr && clause == searched_clause_;
  if (factors.count() <= kSmallProduct) return is_searched || descend_each(clause);
  saw_every_move_ = false;
  const auto gauge = [&](std::size_t index, const MoveBox::Indices& tuple) {
    factors.bind(tuple);
    return sketch_after(clause, 0) ? aim_->gauge(index, terms_) : std::nullopt;
  };
  return !is_searched || propose_tuples({factors.sizes(), aim_->gauge_count, gauge, propose});
}

bool MoveFinder::descend_range(std::size_t clause) {
  const rules::Clause& loop = rule_->clauses[clause];
  const Integer first = interpreter_.integer(loop.expr.operands[0]);
  const Integer last = interpreter_.integer(loop.expr.operands[1]);
  const auto take = [&](const Integer& from, const Integer& to) {
    for (Integer choice = from; choice <= to; ++choice) {
      interpreter_.variables[loop.binder.slot] = choice;
      if (!descend(clause + 1)) return false;
    }
    return true;
  };
  const bool is_searched = search_ != nullptr && clause == searched_clause_;
  if (last - first < kShortRange) return is_searched || take(first, last);
  saw_every_move_ = false;
  if (is_searched) return search_line(clause, first, last);
  const int ends = search_ == nullptr ? kEndChoices : kEndChoicesBeside;
  for (int step = 0; step < ends; ++step) {
    if (!take(first + step, first + step) || !take(last - step, last - step)) return false;
  }
  return true;
}

/// Takes the places of the heaps that change, or else what they become and what they lose; and the ends of
/// the range, one of which may change nothing.
bool MoveFinder::descend_towards(std::size_t clause) {
  const rules::Clause& loop = rule_->clauses[clause];
  const Integer first = interpreter_.integer(loop.expr.operands[0]);
  const Integer last = interpreter_.integer(loop.expr.operands[1]);
  std::set<Integer> choices{first, last};
  for (std::size_t index = 0; index < destination_->takes.size(); ++index) {
    if (destination_->takes[index].is_zero()) continue;
    if (is_range_loop(loop)) {
      choices.insert({destination_->heaps[index], destination_->takes[index]});
    } else {
      choices.insert(index);
    }
  }
  return std::ranges::all_of(choices, [&](const Integer& choice) {
    interpreter_.variables[loop.binder.slot] = choice;
    return choice < first || choice > last || descend(clause + 1);
  });
}

bool MoveFinder::search_line(std::size_t clause, const Integer& first, const Integer& last) {
  const bool has_inner_loop =
      std::any_of(rule_->clauses.begin() + clause + 1, rule_->clauses.end(),
                  [](const rules::Clause& inner) { return inner.form == rules::Clause::Form::kFor; });
  for (int pass = 0; pass < (has_inner_loop ? kInnerPasses : 1); ++pass) {
    MoveLine line{first, last, aim_->target, numerations_, aim_->gauge_count};
    const auto exists = [&](const Integer& choice) { return sketch(clause, choice, pass); };
    const bool starts = exists(first);
    const bool ends = exists(last);
    if (starts && !ends) line.last = std::max(first + kShortRange, last_existing(first, last, exists));
    if (ends && !starts) line.first = std::min(last - kShortRange, last_existing(last, first, exists));
    line.gauge = [&](std::size_t gauge, const Integer& choice) {
      return sketch(clause, choice, pass) ? aim_->gauge(gauge, terms_) : std::nullopt;
    };
    line.arguments = [&](const Integer& choice) {
      std::vector<Integer> arguments;
      if (!sketch(clause, choice, pass) || terms_.empty()) return arguments;
      for (const Term* term : {&terms_.front(), &terms_.back()}) {
        for (const Datum& argument : term->component.arguments) append_numbers(argument, arguments);
        if (terms_.size() == 1) break;
      }
      return arguments;
    };
    line.propose = [&](const Integer& choice) {
      interpreter_.variables[rule_->clauses[clause].binder.slot] = choice;
      return descend(clause + 1);
    };
    if (!search_(line)) return false;
  }
  return true;
}

bool MoveFinder::sketch(std::size_t clause, const Integer& choice, int pass) {
  interpreter_.variables[rule_->clauses[clause].binder.slot] = choice;
  return sketch_after(clause, pass);
}

/// Builds the move without regard to the later filters, taking each later loop's `pass`-th turn, so that it
/// varies smoothly with the choices before. The move need not be legal.
bool MoveFinder::sketch_after(std::size_t clause, int pass) {
  budget_.tick();
  try {
    for (const rules::Clause& inner : std::span(rule_->clauses).subspan(clause + 1)) {
      if (inner.form == rules::Clause::Form::kIf) continue;
      int turns = 0;
      interpreter_.for_each_pass({&inner, 1}, [&] { return turns++ < pass; });
      if (turns == 0) return false;
    }
    return build_terms();
  } catch (const InputError&) {
    return false;
  }
}

/// False where the move does not exist, or leaves too many components to write down.
bool MoveFinder::build_terms() {
  int count = 0;
  for (const rules::Summand& summand : rule_->sum) {
    if (summand.clauses.empty() ||
        interpreter_.for_each_pass(summand.clauses, [&] { return ++count < kMostTerms; }))
      continue;
    saw_every_move_ = false;
    return false;
  }
  interpreter_.assign_terms(rule_->sum, terms_);
  return std::ranges::none_of(terms_,
                              [](const Term& term) { return rules::has_negative_argument(term.component); });
}

}  // namespace nimber::pattern
