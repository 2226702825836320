#include "shapes/takes/polynomial.hpp"

#include <algorithm>
#include <iterator>

#include "shapes/no_shape.hpp"

namespace nimber::shapes {
namespace {

constexpr std::size_t kMostPolynomialTerms = 64;
constexpr std::size_t kHighestDegree = 16;

}  // namespace

Polynomial Polynomial::variable(std::size_t index) {
  Polynomial polynomial;
  polynomial.add({index}, 1);
  return polynomial;
}

void Polynomial::add(const Monomial& monomial, const Integer& coefficient) {
  const Integer& sum = terms_[monomial] += coefficient;
  if (sum.is_zero()) terms_.erase(monomial);
  insist(terms_.size() <= kMostPolynomialTerms && monomial.size() <= kHighestDegree);
}

std::optional<Integer> Polynomial::constant() const {
  if (terms_.empty()) return 0;
  return terms_.rbegin()->first.empty() ? std::optional(terms_.begin()->second) : std::nullopt;
}

Integer Polynomial::slope(std::size_t variable) const {
  const auto term = terms_.find({variable});
  return term == terms_.end() ? 0 : term->second;
}

bool Polynomial::uses(std::size_t variable) const {
  return std::ranges::any_of(terms_,
                             [&](const auto& term) { return std::ranges::contains(term.first, variable); });
}

/// Each variable is first measured from its least value, so that k*k - k is seen not to be negative.
Interval Polynomial::range(std::span<const Interval> variables) const {
  const auto origin = [&](std::size_t index) { return variables[index].least.value_or(0); };
  Polynomial shifted;
  for (const auto& [monomial, coefficient] : terms_) {
    Polynomial term = coefficient;
    for (const std::size_t index : monomial) term = term * (variable(index) + origin(index));
    shifted = std::move(shifted) + term;
  }
  Interval sum = Interval::point(0);
  for (const auto& [monomial, coefficient] : shifted.terms_) {
    Interval term = Interval::point(1);
    for (const std::size_t index : monomial)
      term = term * (variables[index] + Interval::point(-origin(index)));
    sum = sum + term * Interval::point(coefficient);
  }
  return sum;
}

Polynomial operator+(Polynomial a, const Polynomial& b) {
  for (const auto& [monomial, coefficient] : b.terms_) a.add(monomial, coefficient);
  return a;
}

Polynomial operator*(const Polynomial& a, const Polynomial& b) {
  Polynomial product;
  for (const auto& [left, left_coefficient] : a.terms_) {
    for (const auto& [right, right_coefficient] : b.terms_) {
      Polynomial::Monomial monomial;
      std::ranges::merge(left, right, std::back_inserter(monomial));
      product.add(monomial, left_coefficient * right_coefficient);
    }
  }
  return product;
}

}  // namespace nimber::shapes
