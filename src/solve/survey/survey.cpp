/// Runs a family's games, one a thread, and keeps what they find.
#include "nimber/survey.hpp"

#include <atomic>
#include <mutex>

#include "core/format.hpp"
#include "core/parallel.hpp"
#include "nimber/pattern.hpp"
#include "solve/game_source.hpp"

namespace nimber {
namespace {

SurveyKey key_of(const SurveyGame& game, const SurveyRequest& request, const Options& options) {
  std::vector<std::string> settings;
  for (const auto& [name, value] : game.parameters) settings.push_back(fmt::format("{}={}", name, value));
  solve::GameSource source = solve::find_game(game.name, options);
  return {std::move(source.name), fmt::format("{}", fmt::join(settings, " ")),
          fmt::format("{}{}", options.misere ? "misere " : "", request.outcomes ? "outcomes" : "values"),
          std::move(source.rule_text)};
}

void record_pattern(SurveyRecord& record, Pattern pattern) {
  record.status = pattern.status ? to_string(*pattern.status) : "none";
  record.reason = std::move(pattern.reason);
  record.formula = std::move(pattern.formula);
  if (record.formula && pattern.domain) record.reason += "; only where " + *pattern.domain;
  if (!pattern.period) return;
  record.period = pattern.period->period;
  record.preperiod = pattern.period->preperiod;
  record.saltus = pattern.period->saltus;
}

/// Serves the database to all threads, and saves new records in batches: a commit waits for the disk.
class SharedDatabase {
 public:
  SharedDatabase(SurveyDatabase& database, Budget& budget) : database_(database), budget_(budget) {}

  std::optional<SurveyRecord> find(const SurveyGame& game, const SurveyRequest& request) {
    const std::lock_guard lock(mutex_);
    return surveyed_record(database_, game, request, budget_.options());
  }

  void add(SurveyRecord record) {
    const std::lock_guard lock(mutex_);
    unsaved_.push_back(std::move(record));
  }

  void save(double at_most_every = 0) {
    const std::lock_guard lock(mutex_);
    if (unsaved_.empty() || budget_.seconds_spent() < saved_at_ + at_most_every) return;
    database_.add(unsaved_);
    unsaved_.clear();
    saved_at_ = budget_.seconds_spent();
  }

 private:
  SurveyDatabase& database_;
  Budget& budget_;
  std::mutex mutex_;
  std::vector<SurveyRecord> unsaved_;
  double saved_at_ = 0;
};

/// One game's share of the budget.
Options options_for_each(Budget& budget) {
  return {.misere = budget.options().misere,
          .may_read_files = budget.options().may_read_files,
          .threads = 1,
          .memory = budget.memory_left() / budget.threads(),
          .should_stop = [&budget] { return budget.is_spent(); }};
}

}  // namespace

std::optional<SurveyRecord> surveyed_record(SurveyDatabase& database, const SurveyGame& game,
                                            const SurveyRequest& request, const Options& options) {
  std::optional<SurveyRecord> known = database.find(key_of(game, request, options));
  const bool suffices = known && (known->status == "proved" || (known->limit >= request.limit &&
                                                                known->seconds_allowed >= request.seconds));
  return suffices ? std::move(known) : std::nullopt;
}

SurveyRecord survey_game(const SurveyGame& game, const SurveyRequest& request, const Options& options) {
  SurveyRecord record{
      .key = key_of(game, request, options), .limit = request.limit, .seconds_allowed = request.seconds};
  Options own = options;
  own.seconds = request.seconds;
  const Budget::Clock::time_point start = Budget::Clock::now();
  try {
    Game made(game.name, game.parameters, std::move(own));
    record_pattern(record, find_pattern(made, {.outcomes = request.outcomes, .limit = request.limit}));
  } catch (const LimitError& limit) {
    record.status = "none";
    record.reason = limit.what();
  } catch (const InputError& error) {
    record.status = "error";
    record.reason = error.what();
  }
  record.seconds = std::chrono::duration<double>(Budget::Clock::now() - start).count();
  return record;
}

std::vector<SurveyRecord> survey(const Family& family, const SurveyRequest& request, SurveyDatabase& database,
                                 const Options& options) {
  constexpr double kSecondsBetweenSaves = 1;
  // A game, its record, and the copies in a database in memory and in a report.
  constexpr double kBytesARecord = 1500;
  Budget budget(options);
  const Budget::Question question(budget, std::nullopt);
  const std::vector<SurveyGame> games = survey_games(family, options);
  const Claim claim = budget.claim(kBytesARecord * static_cast<double>(games.size()), "the list of results");
  const Options each = options_for_each(budget);
  SharedDatabase shared(database, budget);
  std::vector<SurveyRecord> records(games.size());
  std::atomic<std::size_t> done = 0;
  try {
    parallel_for(budget, games.size(), [&](std::size_t index) {
      budget.poll();
      std::optional<SurveyRecord> record = shared.find(games[index], request);
      if (!record) shared.add(record.emplace(survey_game(games[index], request, each)));
      records[index] = std::move(*record);
      budget.report("games", ++done, games.size());
      shared.save(kSecondsBetweenSaves);
    });
  } catch (const std::exception&) {
    shared.save();
    // A game is stopped alike by Ctrl-C and by the end of the whole time: the budget tells which it was.
    budget.poll();
    throw;
  }
  shared.save();
  return records;
}

}  // namespace nimber
