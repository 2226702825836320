#include "pattern/proof/plugin/ledger.hpp"

#include <algorithm>
#include <unordered_set>

namespace nimber::pattern {
namespace {

constexpr std::size_t kMostApplications = 2000;

}  // namespace

Ledger::Ledger(z3::context& context)
    : path(context.bool_val(true)),
      context_(context),
      facts_(context),
      bound_variables_(context),
      bound_facts_(context) {}

std::optional<Integer> Ledger::value_of(const Smt& term) {
  std::string digits;
  return term.is_numeral(digits) ? std::optional(Integer::parse(digits)) : std::nullopt;
}

Smt Ledger::fresh(bool is_bound) {
  const Smt made = context_.constant(context_.int_symbol(variables_++), context_.int_sort());
  is_bound_.emplace(made.id(), std::pair(made, is_bound));
  if (is_bound) bound_variables_.push_back(made);
  return made;
}

bool Ledger::is_bound(const Smt& term) {
  if (bound_variables_.empty()) return false;
  if (const auto known = is_bound_.find(term.id()); known != is_bound_.end()) return known->second.second;
  bool found = false;
  for (unsigned i = 0; i < term.num_args() && !found; ++i) found = is_bound(term.arg(i));
  is_bound_.emplace(term.id(), std::pair(term, found));
  return found;
}

void Ledger::assume(const Smt& fact) { (is_bound(fact) ? bound_facts_ : facts_).push_back(fact); }

Smt Ledger::apply(std::string_view function, const std::vector<Smt>& operands, const Describe& describe) {
  const auto is_same_use = [&](const Application& use) {
    return use.function == function &&
           std::ranges::equal(use.operands, operands,
                              [](const Smt& a, const Smt& b) { return z3::eq(a, b); });
  };
  auto use = std::ranges::find_if(applications_, is_same_use);
  if (use == applications_.end()) {
    if (applications_.size() >= kMostApplications) throw OutOfReach("so many operations");
    std::vector<Application> earlier;
    std::ranges::copy_if(applications_, std::back_inserter(earlier),
                         [&](const Application& other) { return other.function == function; });
    const Smt result = fresh(std::ranges::any_of(operands, [&](const Smt& term) { return is_bound(term); }));
    const Smt is_pinned = describe(result, earlier);
    is_exact_ = is_exact_ && is_pinned.is_true();
    use = applications_.insert(applications_.end(), {function, operands, result, is_pinned});
  }
  if (is_bound(use->result) && !use->is_pinned.is_true())
    bound_facts_.push_back(z3::implies(path, use->is_pinned));
  return use->result;
}

Smt Ledger::quantifying(const std::function<Smt()>& body) {
  is_quantifying_ = true;
  Smt condition = body();
  is_quantifying_ = false;
  return condition;
}

void Ledger::drop_bound_variables() {
  std::erase_if(applications_, [&](const Application& use) { return is_bound(use.result); });
  bound_variables_.resize(0);
  bound_facts_.resize(0);
}

Smt Ledger::exists(const std::function<Smt()>& body) {
  Smt condition = quantifying(body);
  if (bound_variables_.empty()) return condition;
  has_quantifier_ = true;
  const Smt quantified = z3::exists(bound_variables_, z3::mk_and(bound_facts_) && condition);
  drop_bound_variables();
  return quantified;
}

std::optional<Ledger::Line> Ledger::line_of(const Smt& difference) {
  for (const Smt& bound : bound_variables_) {
    const auto at = [&](int value) {
      z3::expr_vector from(context_);
      z3::expr_vector to(context_);
      from.push_back(bound);
      to.push_back(number(value));
      return Smt(difference).substitute(from, to).simplify();
    };
    const Smt offset = at(0);
    const std::optional<Integer> slope = value_of((at(1) - offset).simplify());
    if (slope && !slope->is_zero() && !is_bound(offset)) return Line{offset, *slope};
  }
  return std::nullopt;
}

std::vector<Ledger::Line> Ledger::lines_in(const std::function<Smt()>& body) {
  const Smt whole = quantifying(body);
  std::vector<Line> lines;
  std::unordered_set<unsigned> seen;
  for (std::vector<Smt> open{whole}; !open.empty();) {
    const Smt term = open.back();
    open.pop_back();
    if (!is_bound(term) || !seen.insert(term.id()).second) continue;
    for (unsigned i = 0; i < term.num_args(); ++i) open.push_back(term.arg(i));
    if (!term.is_bool() || term.num_args() != 2 || !term.arg(0).is_int()) continue;
    if (std::optional<Line> line = line_of(term.arg(0) - term.arg(1))) lines.push_back(std::move(*line));
  }
  drop_bound_variables();
  return lines;
}

}  // namespace nimber::pattern
