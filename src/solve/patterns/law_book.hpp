/// The laws that have been sought for one game, each search made once, and which of them speaks for a
/// component.
#pragma once

#include <cstddef>
#include <deque>
#include <optional>
#include <set>
#include <string>

#include "solve/patterns/finding.hpp"

namespace nimber::solve {

class LawBook {
 public:
  struct Entry {
    Subject subject;
    std::unique_ptr<pattern::Law> law;
    Status status = Status::kConjectured;
    std::string reason;
    /// How many queries have been checked against the rules.
    int checks = 0;
    /// Whether one of them showed the conjecture to be wrong.
    bool is_refuted = false;
  };
  struct Reading {
    Entry* entry = nullptr;
    /// For outcomes, 0 at a loss and 1 at a win.
    Integer value;
  };

  explicit LawBook(Planner& planner) : planner_(planner) {}

  /// By a law that is known already, of at least the certainty `weakest`.
  std::optional<Reading> look_up(const Component& component, bool outcomes, Status weakest);
  /// The same, after seeking a law for the component's kind, and then for the slice that its small
  /// arguments fix.
  std::optional<Reading> seek(const Component& component, bool outcomes, Status weakest);
  /// One of the gauges of the entry's law.
  std::optional<Integer> gauge(const Entry& entry, std::size_t index, const Component& component);

 private:
  void search(const Subject& subject);

  Planner& planner_;
  std::deque<Entry> entries_;
  std::set<Subject> searched_;
  pattern::Point point_;
};

}  // namespace nimber::solve
