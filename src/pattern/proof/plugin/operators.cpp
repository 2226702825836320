/// The encoder's arithmetic and built-in functions.
#include <algorithm>

#include "pattern/proof/plugin/encoder.hpp"
#include "rules/print.hpp"

namespace nimber::pattern {
namespace {

using rules::Builtin;
using rules::Op;

constexpr int kLargestEncodedExponent = 4096;
constexpr int kLargestExpandedPower = 4;
constexpr int kLargestSplitModulus = 16;

bool is_call_of(const rules::Expr& expr, Builtin builtin) {
  return expr.op == Op::kCall && expr.builtin == builtin;
}

/// The `m` of `a * b % m`, where neither factor is constant.
std::optional<int> small_modulus_of_product(const rules::Expr& expr) {
  if (expr.op != Op::kModulo || expr.operands[0].op != Op::kMultiply) return std::nullopt;
  const rules::Expr& modulus = expr.operands[1];
  const bool is_small = modulus.op == Op::kConstant && modulus.constant >= Datum(1) &&
                        modulus.constant <= Datum(kLargestSplitModulus);
  if (!is_small || std::ranges::contains(expr.operands[0].operands, Op::kConstant, &rules::Expr::op))
    return std::nullopt;
  return modulus.constant.integer().small();
}

/// A sum or difference of constants must be a constant again, to keep a product with it linear.
Smt folded(const Smt& term) {
  return term.arg(0).is_numeral() && term.arg(1).is_numeral() ? term.simplify() : term;
}

}  // namespace

Smt Encoder::arithmetic(const rules::Expr& expr) {
  if (const std::optional<int> modulus = small_modulus_of_product(expr)) {
    const Smt factor = number(expr.operands[0].operands[0]);
    return theory_.product_modulo(factor, number(expr.operands[0].operands[1]), *modulus);
  }
  const Smt left = number(expr.operands[0]);
  if (expr.op == Op::kNegate) return folded(0 - left);
  if (expr.op == Op::kInvert) return folded(-1 - left);
  const Smt right = number(expr.operands[1]);
  if (expr.op == Op::kDivide || expr.op == Op::kModulo) fail_if(right == 0);
  switch (expr.op) {
    case Op::kAdd:
      return folded(left + right);
    case Op::kSubtract:
      return folded(left - right);
    case Op::kMultiply:
      return theory_.product(left, right);
    case Op::kDivide:
      return theory_.quotient(left, right);
    case Op::kModulo:
      return theory_.remainder(left, right);
    case Op::kPower:
      return raised(left, right);
    case Op::kShiftLeft:
      return theory_.product(left, raised(ledger_.number(2), right));
    case Op::kShiftRight:
      return theory_.quotient(left, raised(ledger_.number(2), right));
    default:
      return theory_.bitwise(expr.op, left, right);
  }
}

Smt Encoder::raised(const Smt& base, const Smt& exponent) {
  fail_if(exponent < 0);
  const std::optional<Integer> radix = Ledger::value_of(base);
  const std::optional<Integer> times = Ledger::value_of(exponent);
  if (times >= 0 && radix && *times <= kLargestEncodedExponent) return ledger_.number(power(*radix, *times));
  if (radix >= 2) return theory_.power(*radix, exponent);
  if (!times || *times > kLargestExpandedPower) throw OutOfReach("such a power");
  Smt product = ledger_.number(1);
  for (Integer i = 0; i < *times; ++i) product = i.is_zero() ? base : theory_.product(product, base);
  return product;
}

Smt Encoder::call(const rules::Expr& expr) {
  const rules::Expr& first = expr.operands[0];
  switch (expr.builtin) {
    case Builtin::kAbs:
      return z3::abs(number(first));
    case Builtin::kBitlen:
      return theory_.bit_length(z3::abs(number(first)));
    case Builtin::kPopcount:
      return theory_.popcount(z3::abs(number(first)));
    case Builtin::kIsPrime:
      return theory_.is_prime(number(first));
    case Builtin::kIsqrt:
      return theory_.square_root(natural(first));
    case Builtin::kLen:
      return length(first);
    case Builtin::kMin:
    case Builtin::kMax:
    case Builtin::kGcd: {
      if (expr.operands.size() == 1) break;
      Smt result = number(first);
      for (const rules::Expr& operand : std::span(expr.operands).subspan(1)) {
        const Smt next = number(operand);
        if (expr.builtin == Builtin::kGcd) {
          result = theory_.gcd(result, next);
        } else {
          result = z3::ite(expr.builtin == Builtin::kMin ? next < result : next > result, next, result);
        }
      }
      return result;
    }
    case Builtin::kSum:
    case Builtin::kAny:
    case Builtin::kAll:
      if (first.op == Op::kComprehension) return fold(expr);
      break;
    default:
      break;
  }
  throw OutOfReach("`" + rules::to_text(expr) + "`");
}

Smt Encoder::length(const rules::Expr& list) {
  if (is_call_of(list, Builtin::kUnique) && is_call_of(list.operands[0], Builtin::kFactors)) {
    return theory_.distinct_prime_factors(natural(list.operands[0].operands[0]));
  }
  const Symbolic found = value(list);
  if (found.number) throw OutOfReach("a list that is not given");
  return ledger_.number(found.items.size());
}

/// `sum`, `any` or `all` of a comprehension whose loops unroll.
Smt Encoder::fold(const rules::Expr& call) {
  const rules::Expr& element = call.operands[0].operands[0];
  const Smt zero = ledger_.number(0);
  Smt total = zero;
  Smt is_decided = ledger_.truth(false);
  for_each_pass(call.operands[0].clauses, Loops::kUnrolled, [&] {
    if (call.builtin == Builtin::kSum) {
      total = total + z3::ite(ledger_.path, number(element), zero);
    } else {
      const Branch undecided(ledger_, !is_decided);
      is_decided =
          is_decided || (ledger_.path && truth(element) == ledger_.truth(call.builtin == Builtin::kAny));
    }
  });
  if (call.builtin == Builtin::kSum) return total;
  return z3::ite(call.builtin == Builtin::kAny ? is_decided : !is_decided, ledger_.number(1), zero);
}

}  // namespace nimber::pattern
