/// Computes a game's small positions, in a sample that can grow, and keeps part of it from the guessers.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "pattern/law.hpp"
#include "solve/patterns/settings.hpp"
#include "solve/patterns/subject.hpp"

namespace nimber::solve {

/// How large a sample may get. The counts are meant to be what stops it, so that it is the same on every run.
struct SampleSize {
  /// For each setting.
  std::uint64_t positions = 0;
  /// The components that the moves from all of its positions leave, as estimated from a few.
  double components = 0;
  /// Whether it includes the longer lists.
  bool has_long_lists = true;
  /// Of processor time, which does not depend on the machine's load: for rules that cost more than their
  /// moves show.
  double seconds = 0;
};

class Sampler {
 public:
  virtual ~Sampler() = default;

  /// A sample too small to guess from goes past the size's components and seconds.
  virtual void grow(const SampleSize& size) = 0;
  /// The part that guesses may see.
  virtual pattern::Evidence evidence() const = 0;
  /// Visits every position that has a value, until told to stop. Returns whether it never was.
  virtual bool for_each(
      const std::function<bool(const pattern::Point&, std::int64_t target)>& visit) const = 0;
  /// The positions in words: "n in 0..4,095".
  virtual std::string extent() const = 0;
  /// The largest number in a position, about.
  virtual std::int64_t reach() const = 0;
};

/// What a sampler is to sample. `blank` has the variables' names and no rows.
struct SamplePlan {
  Subject subject;
  std::vector<Setting> settings;
  pattern::Samples blank;
  Budget& budget;

  /// Runs `step` for at most `seconds` of processor time, and returns whether it finished. It may be cut
  /// short and run again.
  bool finishes(double seconds, const std::function<void()>& step) const;
  /// ", under 44 settings of L and R"; empty without symbols.
  std::string settings_text() const;
};

/// What the calling thread has used.
double processor_seconds();

/// Boxes of integer arguments. The upper half of each range is held out.
std::unique_ptr<Sampler> make_box_sampler(SamplePlan plan);
/// Random lists, ever longer and larger. A third is held out.
std::unique_ptr<Sampler> make_list_sampler(SamplePlan plan);

std::unique_ptr<Sampler> make_sampler(Planner& planner, const Subject& subject,
                                      const std::vector<Symbol>& symbols);

}  // namespace nimber::solve
