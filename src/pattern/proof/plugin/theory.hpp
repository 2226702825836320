/// The operations of the rule language that are not linear, each as linear facts: see ledger.hpp.
///
/// Every function is total, so that its facts can always be met. The caller notes where one is an error.
#pragma once

#include <vector>

#include "pattern/proof/plugin/ledger.hpp"
#include "rules/ir.hpp"

namespace nimber::pattern {

/// How much is said of each operation. More facts prove more, and slow the solver.
struct Detail {
  /// The low bits of a xor that are exact, where its operands have no known bound.
  int bits = 1;
  /// The moduli for which the residues of products and powers are spelled out.
  std::vector<int> moduli;
  /// Relates two xors where the operands of one are half those of the other.
  bool has_halving = false;
  /// Where a move to a given value is sought.
  enum class Moves : std::uint8_t {
    kAll,
    kNear,     ///< Among those that change each quotient by at most one, and splits near an end.
    kGuessed,  ///< Among those that leave about as much as the value, and splits near an end.
    kAtRoots,  ///< Near the ends of a range, and where a comparison in the formula turns. Needs no
               ///< quantifier.
  };
  Moves moves = Moves::kAll;
};

class Theory {
 public:
  Theory(Ledger& ledger, Detail detail) : ledger_(ledger), detail_(std::move(detail)) {}

  /// A term that may well be the quotient or a factor in the move that is sought.
  void add_landmark(const Smt& term) { landmarks_.push_back(term); }

  const std::vector<Smt>& landmarks() const { return landmarks_; }
  const Detail& detail() const { return detail_; }

  // products.cpp
  Smt product(const Smt& left, const Smt& right);
  /// Exact, by cases on a residue.
  Smt product_modulo(const Smt& left, const Smt& right, int modulus);
  Smt power(const Integer& base, const Smt& exponent);
  Smt square_root(const Smt& square);

  // division.cpp
  Smt quotient(const Smt& dividend, const Smt& divisor) { return divide(dividend, divisor).quotient; }
  Smt remainder(const Smt& dividend, const Smt& divisor) { return divide(dividend, divisor).remainder; }

  // bits.cpp
  Smt bitwise(rules::Op op, const Smt& left, const Smt& right);
  /// These two take a natural number.
  Smt bit_length(const Smt& number);
  Smt popcount(const Smt& number);

  // primes.cpp
  Smt is_prime(const Smt& number);
  Smt distinct_prime_factors(const Smt& number);
  Smt gcd(const Smt& left, const Smt& right);

 private:
  /// dividend = divisor * quotient + remainder.
  struct Division {
    Smt dividend;
    Smt divisor;
    Smt quotient;
    Smt remainder;
  };

  Division divide(const Smt& dividend, const Smt& divisor);
  Division divide_afresh(const Smt& dividend, const Smt& divisor, const std::optional<Smt>& base);
  const Division* find_division(const Smt& dividend, const Smt& divisor) const;
  std::optional<Division> divide_by_parts(const Smt& dividend, const Smt& divisor) const;
  Smt quotient(const Smt& dividend, const Integer& divisor) {
    return quotient(dividend, ledger_.number(divisor));
  }
  Smt remainder(const Smt& dividend, const Integer& divisor) {
    return remainder(dividend, ledger_.number(divisor));
  }

  /// `function` applied to each leaf of a choice among constants; nothing if `term` is no such choice.
  std::optional<Smt> map_table(const Smt& term, const std::function<Smt(const Integer&)>& function);
  /// Assumes `result == function(argument)` for small natural arguments, and says when the argument is one.
  Smt tabulate(const Smt& result, const Smt& argument, const std::function<Integer(int)>& function);

  Smt relate_multiples(const Smt& result, const Smt& times, const Smt& unit,
                       const std::vector<Application>& earlier);

  std::optional<int> width(const Smt& term) const;
  std::pair<std::vector<Smt>, Smt> split_bits(const Smt& term, int bits);
  void relate_bitwise(const Smt& result, const Smt& a, const Smt& b, const std::vector<Application>& earlier);
  Smt xor_of_high_parts(const Smt& a, const Smt& b);
  Smt and_of_high_parts(const Smt& a, const Smt& b);

  Ledger& ledger_;
  Detail detail_;
  std::vector<Smt> landmarks_;
  std::vector<Division> divisions_;          // By constants, outside a quantifier.
  std::vector<std::pair<Smt, int>> widths_;  // Natural terms that are known to fit in so many bits.
};

}  // namespace nimber::pattern
