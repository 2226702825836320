/// The classical theorems as methods. Each declines a component that its theorem does not cover.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "core/table_builder.hpp"
#include "solve/methods/shapes/shape_methods.hpp"
#include "theorems/classical/coins.hpp"

namespace nimber::solve {

/// A method whose every answer rests on one theorem.
class CitedMethod : public Method {
 public:
  /// `theorem` is a string literal.
  CitedMethod(Planner& planner, std::string_view theorem, Status status = Status::kProved)
      : planner_(planner), theorem_(theorem), status_(status) {}

  std::string explain() override { return "By " + std::string(theorem_) + "."; }
  /// Entry by entry; nothing where the theorem leaves one open.
  std::optional<Table> table(const TableRequest& request) override;

 protected:
  Planner& planner() const { return planner_; }
  Budget& budget() const { return planner_.budget(); }
  Evaluation cite(std::optional<Integer> value) const { return {std::move(value), false, status_, theorem_}; }
  ProvedFormula cite_formula(const std::string& value, bool outcomes) const {
    return {outcomes ? "(" + value + ") == 0" : value, std::string(theorem_)};
  }

  Table cite_table(TableBuilder&& builder) const;

 private:
  Planner& planner_;
  std::string_view theorem_;
  Status status_;
};

/// Whether the planner's game has the rules of the catalogue's game `name`, whatever the names of its kind
/// and variables and the order of its rules.
bool has_rules_of(Planner& planner, std::string_view name);

/// Each requires that the planner's game has the rules of the catalogue's game of that name.
std::unique_ptr<Method> make_euclid_method(Planner& planner);
std::unique_ptr<Method> make_fibonacci_nim_method(Planner& planner);
std::unique_ptr<Method> make_staircase_nim_method(Planner& planner);
std::unique_ptr<Method> make_silver_dollar_method(Planner& planner);
std::unique_ptr<Method> make_moore_method(Planner& planner);

/// A coin-turning game of the catalogue.
struct CoinGame {
  std::string_view name;
  /// The loops that list its moves from the head {0}, over the variables {1} and {2}, and the coins turned.
  std::string_view loops;
  std::string_view coins;
  std::unique_ptr<theorems::CoinRow> (*make_row)(Budget&);
  std::string_view theorem;
  /// The value of the head {0}; empty where the rule language has no short way to say it.
  std::string_view formula;
  Status status = Status::kProved;
};

std::span<const CoinGame> coin_games();
std::unique_ptr<Method> make_coin_method(const CoinGame& game, Planner& planner);

/// Null unless the rules are those of a product of two coin-turning games.
std::unique_ptr<Method> make_tartan_method(Planner& planner);

}  // namespace nimber::solve
