/// Makes numbered games, gives each its share of the comparisons, and keeps the counts.
#pragma once

#include "agreement/exports.hpp"

namespace nimber::agreement {

class Campaign {
 public:
  /// `program` is how the command that reproduces a disagreement begins.
  Campaign(std::string program, std::uint64_t seed, bool shows_games);
  Campaign(const Campaign&) = delete;
  Campaign& operator=(const Campaign&) = delete;
  ~Campaign();

  /// A game and its comparisons depend only on the seed and its number. Prints each disagreement.
  void play(std::uint64_t number);
  /// Runs the exports that wait, and prints the counts. Returns whether all agreed.
  bool finish();

  std::string command_for(std::uint64_t number) const;

 private:
  struct Record {
    std::uint64_t compared = 0;
    std::uint64_t unfit = 0;
    std::uint64_t unanswered = 0;
    double seconds = 0;
  };

  /// `label` says which game it is, and how to play it again.
  void attempt(std::string_view name, const std::string& label, const std::function<bool()>& compare);
  void complain(std::string_view name, const std::string& label, std::string_view what);
  void flush_exports();

  std::string program_;
  std::uint64_t seed_;
  bool shows_games_;
  std::string scratch_file_;
  std::map<std::string_view, Record> families_;
  std::map<std::string_view, Record> comparisons_;
  Counts counts_;
  std::vector<ExportTrial> exports_;
  std::vector<std::string> export_labels_;
  std::uint64_t disagreements_ = 0;
};

}  // namespace nimber::agreement
