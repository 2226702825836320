#include "agreement/campaign.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include <array>
#include <filesystem>

#include "agreement/comparisons.hpp"
#include "agreement/games/families.hpp"
#include "core/format.hpp"
#include "core/vector_target.hpp"

namespace nimber::agreement {
namespace {

struct Family {
  std::string_view name;
  int percent;
  Specimen (*make)(Dice&);
};

constexpr auto kFamilies = std::to_array<Family>({
    {"rules: one argument", 11, heap_rules},
    {"rules: two arguments", 7, pair_rules},
    {"rules: several kinds", 4, rules_of_several_kinds},
    {"rules: lists and strings", 4, sequence_rules},
    {"rules: loopy", 3, loopy_rules},
    {"rules: near a shape", 7, shaped_rules},
    {"rules: classical", 1, classical_rules},
    {"rules: near misses", 15, near_miss},
    {"octal codes", 8, octal_code},
    {"hexadecimal codes", 4, hexadecimal_code},
    {"subtraction sets", 8, subtraction_set},
    {"all-but sets", 3, all_but_set},
    {"graphs: acyclic", 6, acyclic_graph},
    {"graphs: with cycles", 7, cyclic_graph},
    {"boards: Cram", 5, cram_board},
    {"boards: Chomp", 2, chomp_bar},
    {"boards: Node Kayles", 5, node_kayles_graph},
});

struct Comparison {
  std::string_view name;
  /// Of the games, so that the costly ones do not take all the time.
  double share;
  bool (*compare)(Trial&);
};

constexpr auto kComparisons = std::to_array<Comparison>({
    {"tables", 1, compare_tables},
    {"interpreter", 1, compare_interpreter},
    {"native code", 0.07, compare_native_code},
    {"sums and their moves", 1, compare_sums},
    {"misere play", 0.25, compare_misere_play},
    {"targets and threads", 0.02, compare_targets_and_threads},
    {"proved patterns", 0.015, compare_pattern},
});
constexpr double kExportShare = 0.004;
constexpr std::size_t kExportsACompilation = 12;
constexpr std::string_view kExports = "compiled exports";

const Family& random_family(Dice& dice) {
  const Family* family = kFamilies.data();
  for (int left = dice.between(0, 99); left >= family->percent; ++family) left -= family->percent;
  return *family;
}

/// Of this process and of the children that have ended: provers, compilers and exports.
double processor_seconds() {
  double seconds = 0;
  for (const auto whose : {RUSAGE_SELF, RUSAGE_CHILDREN}) {
    rusage usage{};
    getrusage(whose, &usage);
    for (const timeval time : {usage.ru_utime, usage.ru_stime})
      seconds += static_cast<double>(time.tv_sec) + 1e-6 * static_cast<double>(time.tv_usec);
  }
  return seconds;
}

std::string description_of(const Specimen& specimen) {
  std::string text = specimen.name + specimen.file_text;
  for (const auto& [name, value] : specimen.parameters) text += fmt::format("  -p {}={}", name, value);
  return text;
}

}  // namespace

Campaign::Campaign(std::string program, std::uint64_t seed, bool shows_games)
    : program_(std::move(program)),
      seed_(seed),
      shows_games_(shows_games),
      scratch_file_(std::filesystem::temp_directory_path() /
                    fmt::format("nimber-agreement-{}.txt", getpid())) {}

Campaign::~Campaign() { unlink(scratch_file_.c_str()); }

std::string Campaign::command_for(std::uint64_t number) const {
  return fmt::format("{} --seed {} --first {} --games 1", program_, seed_, number);
}

void Campaign::play(std::uint64_t number) {
  Dice dice(seed_, number);
  const Family& family = random_family(dice);
  Record& record = families_[family.name];
  const double start = processor_seconds();
  std::optional<Trial> trial;
  while (!trial) {
    try {
      trial.emplace(family.make(dice), scratch_file_, dice);
    } catch (const Unfit& unfit) {
      if (shows_games_) fmt::print("discarded: {}\n", unfit.what());
      ++record.unfit;
    }
  }
  const std::string label = fmt::format("{}\n  {}", description_of(trial->specimen), command_for(number));
  if (shows_games_) fmt::print("{}\n", label);
  if (!trial->refusal.empty()) {
    attempt("refusal of faulty rules", label, [&] { return compare_refusal(*trial); });
  } else {
    // Each has dice of its own, so that one which runs out of time does not change the next.
    const std::uint64_t stream = dice.engine();
    for (std::size_t i = 0; i < kComparisons.size(); ++i) {
      dice.engine.seed(stream + i);
      set_vector_target(dice.one_of(supported_vector_targets()));
      if (dice.chance(kComparisons[i].share))
        attempt(kComparisons[i].name, label, [&] { return kComparisons[i].compare(*trial); });
    }
    dice.engine.seed(stream - 1);
    if (dice.chance(kExportShare)) {
      attempt(kExports, label, [&] {
        std::optional<ExportTrial> made = prepare_export(*trial);
        if (!made) return false;
        exports_.push_back(std::move(*made));
        export_labels_.push_back(label);
        return true;
      });
    }
  }
  for (const auto& [name, count] : trial->counts) counts_[name] += count;
  ++record.compared;
  record.seconds += processor_seconds() - start;
  if (exports_.size() >= kExportsACompilation) flush_exports();
}

void Campaign::attempt(std::string_view name, const std::string& label,
                       const std::function<bool()>& compare) {
  Record& record = comparisons_[name];
  const double start = processor_seconds();
  try {
    if (compare()) ++record.compared;
  } catch (const Unfit& unfit) {
    if (shows_games_) fmt::print("{}, beyond the definition: {}\n", name, unfit.what());
    ++record.unfit;
  } catch (const LimitError& limit) {
    fmt::print("Unanswered in {}: {}\n  {}\n", name, limit.what(), label);
    ++record.unanswered;
  } catch (const std::exception& fault) {
    complain(name, label, fault.what());
  }
  record.seconds += processor_seconds() - start;
}

void Campaign::complain(std::string_view name, const std::string& label, std::string_view what) {
  ++disagreements_;
  fmt::print("DISAGREEMENT in {}, on {}: {}\n  {}\n", name, to_string(vector_target()), what, label);
}

void Campaign::flush_exports() {
  if (exports_.empty()) return;
  const double start = processor_seconds();
  const std::vector<std::string> faults = run_exports(exports_);
  for (std::size_t i = 0; i < faults.size(); ++i) {
    if (!faults[i].empty()) complain(kExports, export_labels_[i], faults[i]);
  }
  exports_.clear();
  export_labels_.clear();
  comparisons_[kExports].seconds += processor_seconds() - start;
}

bool Campaign::finish() {
  flush_exports();
  constexpr std::string_view kRow = "{:<28}{:>10}{:>12}{:>12}{:>10}\n";
  std::uint64_t games = 0;
  fmt::print(kRow, "kind", "games", "discarded", "", "CPU s");
  for (const auto& [name, record] : families_) {
    fmt::print(kRow, name, record.compared, record.unfit, "", fmt::format("{:.1f}", record.seconds));
    games += record.compared;
  }
  fmt::print("\n");
  fmt::print(kRow, "comparison", "games", "too large", "unanswered", "CPU s");
  for (const auto& [name, record] : comparisons_)
    fmt::print(kRow, name, record.compared, record.unfit, record.unanswered,
               fmt::format("{:.1f}", record.seconds));
  fmt::print("\n");
  for (const auto& [name, count] : counts_) fmt::print("{:>12}  {}\n", count, name);
  fmt::print("\n{} and {}, in {:.0f} s of CPU\n", counted(games, "game"),
             counted(disagreements_, "disagreement"), processor_seconds());
  return disagreements_ == 0;
}

}  // namespace nimber::agreement
