/// The games that a contest's input makes by setting parameters, test after test.
///
/// Preparing a planner's methods takes about 0.2 ms, far more than a small test needs. So such a test is
/// first offered to a formula in the parameters, a short table of a subtraction game, or a brief search.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "rules/interpreter.hpp"
#include "solve/judge/brief_search.hpp"
#include "solve/judge/law.hpp"
#include "solve/judge/token_values.hpp"
#include "solve/planner.hpp"

namespace nimber::solve::judge {

class Games {
 public:
  /// Both must outlive this. Without a contest there is only `game` itself.
  Games(Game& game, const Contest* contest);

  void set(int parameter, Datum value);
  /// Starts a token game afresh, whose arcs the caller adds and solves.
  TokenValues& set_graph(std::uint64_t arc_count) { return tokens_.emplace(arc_count, budget_); }
  /// Call before each sum. Throws `InputError` where the parameters break a `require`.
  void start_sum();

  bool adds_by_xor() const { return adds_by_xor_; }
  /// Whether `quick_value` is a better start for this many heaps than the planner's kernels.
  bool prefers_quick_values(std::size_t count) const;
  /// The value, where that needs none of the planner's methods.
  std::optional<Integer> quick_value(const Component& component);
  /// For the values set so far. Recent games are kept with their tables.
  Planner& planner() { return is_as_given_ ? game_.planner() : *setting().planner; }
  Budget& budget() { return budget_; }

 private:
  struct Setting {
    std::unique_ptr<Planner> planner;
    BriefSearch search;
  };

  Setting& setting();
  bool brief_search_pays() const;
  std::optional<Integer> value_by_search(const Component& component);
  void check_requirements();
  void list_takes();
  std::optional<Integer> value_by_takes(const Integer& heap);
  void look_for_law();
  std::unique_ptr<Planner> make_planner();

  Game& game_;
  const Contest* contest_;
  Budget& budget_;
  bool adds_by_xor_;
  rules::Interpreter interpreter_;  // Holds the parameters.
  std::vector<int> read_parameters_;
  bool changed_ = false;

  bool is_as_given_ = true;  // Whether the input has set no parameter.
  Setting* current_ = nullptr;
  std::map<std::vector<Datum>, Setting> recent_;
  std::uint64_t settings_made_ = 0;
  std::uint64_t searches_given_up_ = 0;
  std::uint64_t memory_at_start_;

  std::optional<TokenValues> tokens_;
  std::optional<Law> law_;
  bool law_was_sought_ = false;
  bool has_takes_ = false;  // Whether the game subtracts, and the next two are to be kept.
  std::vector<std::size_t> takes_;
  std::vector<std::uint8_t> small_values_;
};

}  // namespace nimber::solve::judge
