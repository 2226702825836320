#include "solve/count/piece_walk.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "nimber/types/errors.hpp"
#include "rules/build.hpp"

namespace nimber::solve {
namespace {

using rules::Builtin;
using rules::Op;

constexpr std::size_t kMostWays = 256;
constexpr int kLargestSplittingModulus = 4096;

bool is_flat(const LinearForm& form) {
  return std::all_of(form.begin() + 1, form.end(), std::mem_fn(&Integer::is_zero));
}

/// `left + factor * right`.
LinearForm with_multiple(LinearForm left, const Integer& factor, const LinearForm& right) {
  for (std::size_t index = 0; index < left.size(); ++index) left[index] += factor * right[index];
  return left;
}

/// Follows one way through the formula: at a comparison that the lattice leaves open, it takes the next of
/// its decisions, or else adds a "no".
class PieceWalk {
 public:
  PieceWalk(const Lattice& lattice, std::vector<bool>& decisions, rules::Interpreter& interpreter)
      : lattice_(lattice), decisions_(decisions), interpreter_(interpreter) {}

  LinearPiece walk(const rules::Expr& formula, bool as_outcome) && {
    piece_.value = as_outcome ? flat(is_nonzero(form_of(formula)) ? 0 : 1) : form_of(formula);
    return std::move(piece_);
  }

 private:
  LinearForm flat(const Integer& constant) const {
    LinearForm form(lattice_.size() + 1);
    form[0] = constant;
    return form;
  }
  LinearForm scaled(const Integer& factor, const LinearForm& form) const {
    return with_multiple(flat(0), factor, form);
  }

  Range range_of(const LinearForm& form) const {
    Range range{form[0], form[0]};
    for (std::size_t axis = 0; axis < lattice_.size(); ++axis)
      (form[axis + 1] < 0 ? range.first : range.last) += form[axis + 1] * (lattice_[axis].count - 1);
    return range;
  }

  bool is_positive(const LinearForm& form) {
    const Range range = range_of(form);
    if (range.first > 0 || range.last <= 0) return range.first > 0;
    const LinearForm opposite = with_multiple(flat(1), -1, form);
    if (std::ranges::contains(piece_.positive, form)) return true;
    if (std::ranges::contains(piece_.positive, opposite)) return false;
    if (piece_.positive.size() == decisions_.size()) decisions_.push_back(false);
    const bool decision = decisions_[piece_.positive.size()];
    piece_.positive.push_back(decision ? form : opposite);
    return decision;
  }
  bool is_nonzero(const LinearForm& form) { return is_positive(form) || is_positive(scaled(-1, form)); }
  bool exceeds(const LinearForm& left, const LinearForm& right) {
    return is_positive(with_multiple(left, -1, right));
  }

  LinearForm quotient(LinearForm form, const LinearForm& divisor) const {
    const Integer& unit = divisor[0];
    if (!is_flat(divisor) || unit <= 0) throw NotLinear();
    if (const Range range = range_of(form); range.first / unit == range.last / unit)
      return flat(form[0] / unit);
    for (std::size_t axis = 0; axis < lattice_.size(); ++axis) {
      const Integer modulus = unit / gcd(form[axis + 1], unit);
      if (modulus > 1) throw NotLinear{axis, modulus <= kLargestSplittingModulus ? modulus : 0};
    }
    for (Integer& entry : form) entry /= unit;
    return form;
  }

  LinearForm form_of(const rules::Expr& expr) {
    const std::vector<rules::Expr>& operands = expr.operands;
    if (expr.op == Op::kVariable && std::cmp_less(expr.slot, lattice_.size())) {
      const Progression& axis = lattice_[expr.slot];
      LinearForm form = flat(axis.first);
      if (axis.count > 1) form[expr.slot + 1] = axis.stride;
      return form;
    }
    if (expr.op == Op::kChoose) return form_of(operands[is_nonzero(form_of(operands[0])) ? 1 : 2]);
    if (expr.op == Op::kAnd || expr.op == Op::kOr) {
      const LinearForm first = form_of(operands[0]);
      return is_nonzero(first) == (expr.op == Op::kOr) ? first : form_of(operands[1]);
    }
    if (expr.op == Op::kConstant && expr.constant.is_integer()) return flat(expr.constant.integer());
    if (operands.empty() || !expr.clauses.empty()) throw NotLinear();
    std::vector<LinearForm> forms;
    forms.reserve(operands.size());
    for (const rules::Expr& operand : operands) forms.push_back(form_of(operand));
    return std::ranges::all_of(forms, is_flat) ? folded(expr, forms)
                                               : combined(expr, forms.front(), forms.back());
  }

  /// Any operation on constants, by the interpreter.
  LinearForm folded(const rules::Expr& expr, const std::vector<LinearForm>& forms) {
    rules::Expr constants{.op = expr.op, .type = expr.type, .builtin = expr.builtin, .place = expr.place};
    for (const LinearForm& form : forms) constants.operands.push_back(rules::constant(form[0]));
    if (expr.op == Op::kRange || expr.op == Op::kList) throw NotLinear();
    try {
      return flat(interpreter_.integer(constants));
    } catch (const InputError&) {
      throw NotLinear();  // No point need take this way.
    }
  }

  LinearForm combined(const rules::Expr& expr, const LinearForm& left, const LinearForm& right) {
    switch (expr.op) {
      case Op::kNegate:
        return scaled(-1, left);
      case Op::kNot:
        return flat(is_nonzero(left) ? 0 : 1);
      case Op::kAdd:
      case Op::kSubtract:
        return with_multiple(left, expr.op == Op::kAdd ? 1 : -1, right);
      case Op::kMultiply:
        if (!is_flat(left) && !is_flat(right)) break;
        return is_flat(left) ? scaled(left[0], right) : scaled(right[0], left);
      case Op::kDivide:
        return quotient(left, right);
      case Op::kModulo:
        return with_multiple(left, -right[0], quotient(left, right));
      case Op::kEqual:
      case Op::kNotEqual:
        return flat(is_nonzero(with_multiple(left, -1, right)) == (expr.op == Op::kNotEqual) ? 1 : 0);
      case Op::kGreater:
      case Op::kLessEqual:
        return flat(exceeds(left, right) == (expr.op == Op::kGreater) ? 1 : 0);
      case Op::kLess:
      case Op::kGreaterEqual:
        return flat(exceeds(right, left) == (expr.op == Op::kLess) ? 1 : 0);
      case Op::kCall:
        if (expr.builtin == Builtin::kAbs) return is_positive(left) ? left : scaled(-1, left);
        if (expr.operands.size() != 2 || (expr.builtin != Builtin::kMin && expr.builtin != Builtin::kMax))
          break;
        return exceeds(left, right) == (expr.builtin == Builtin::kMax) ? left : right;
      default:
        break;
    }
    throw NotLinear();
  }

  const Lattice& lattice_;
  std::vector<bool>& decisions_;
  rules::Interpreter& interpreter_;
  LinearPiece piece_;
};

}  // namespace

std::vector<LinearPiece> pieces_on(const Lattice& lattice, const rules::Expr& formula, bool as_outcome,
                                   rules::Interpreter& interpreter) {
  std::vector<LinearPiece> pieces;
  for (std::vector<bool> decisions; pieces.size() < kMostWays; decisions.back() = true) {
    pieces.push_back(PieceWalk(lattice, decisions, interpreter).walk(formula, as_outcome));
    while (!decisions.empty() && decisions.back()) decisions.pop_back();
    if (decisions.empty()) return pieces;
  }
  throw NotLinear();
}

}  // namespace nimber::solve
