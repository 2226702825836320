/// Sets of integer points that linear inequalities describe.
///
/// Variables are removed by Fourier-Motzkin elimination. That can only add points, so a proof of
/// emptiness always holds; a projection is accepted only where the real and the dark shadow of Pugh's
/// Omega test agree, and is then exact. Work past a small limit throws `NoShape`.
#pragma once

#include <initializer_list>
#include <span>
#include <vector>

#include "shapes/interval.hpp"
#include "shapes/linear/affine.hpp"

namespace nimber::shapes {

/// The variables below this are kept free for the coordinates of a projection.
inline constexpr std::size_t kCoordinates = 4;

class Region {
 public:
  /// The points where every form is at least 0.
  Region(std::initializer_list<Affine> forms = {});

  /// Keeps the points where `form` is at least 0.
  void require(const Affine& form);
  void require_zero(const Affine& form);
  /// The points in both.
  Region with(const Region& other) const;

  /// Requires a value for every variable that occurs.
  bool contains(std::span<const Integer> point) const;
  /// Each of these is true only if that is certain.
  bool is_empty() const;
  bool implies(const Affine& form) const { return with({-form - 1}).is_empty(); }
  bool is_covered_by(std::span<const Region> regions) const;

  /// Exactly the values that `coordinates` take together, as the variables 0, 1, ...
  Region image(std::span<const Affine> coordinates) const;
  /// An interval that holds every value of a variable.
  Interval bounds(std::size_t variable) const;

 private:
  struct Elimination {
    bool is_exact = true;
    std::size_t cost = 0;              // The inequalities that it makes.
    const Affine* equation = nullptr;  // One that is 0, and where the variable has coefficient 1.
  };

  Elimination plan(std::size_t variable) const;
  Region without(std::size_t variable, const Elimination& plan) const;
  /// Eliminates the variables from `first` on, but `spared`. Returns whether that was exact.
  bool eliminate(std::size_t first, std::size_t spared = -1);

  std::vector<Affine> forms_;  // None is constant, and no two are parallel.
  bool is_contradiction_ = false;
};

}  // namespace nimber::shapes
