/// Checkpoints. The input's first byte chooses a run, and whether the rest is the file or the state in it.
/// A state is saved with the right checksums, so that the fuzzer gets past them.
#include <array>

#include "core/text.hpp"
#include "fuzz/target.hpp"
#include "heap/split/answers.hpp"
#include "solve/methods/split_checkpoint.hpp"
#include "store/checkpoint_file.hpp"

namespace nimber::fuzz {
namespace {

namespace two_way = heap::split;

struct SavedRun {
  two_way::Moves moves;
  two_way::Heap size;
};

/// Kayles with its period, Officers before it has a mask of rare values, and Grundy's game with one.
// NOLINTNEXTLINE(bugprone-throwing-static-initialization)
const std::array<SavedRun, 3> kSavedRuns{
    {{{{1, 2}, {1, 2}, {1, 2}}, 400}, {{{}, {1}, {1}}, 40}, {{{}, {}, {0}, true}, 1100}}};

// NOLINTNEXTLINE(bugprone-throwing-static-initialization)
const store::Label kFuzzLabel{two_way::Archive::kVersion, "a game"};

std::filesystem::path state_file() { return scratch_folder() / "nimber.state"; }

void save_state(std::string state) {
  store::write_state(state_file(), kFuzzLabel, [&](const store::Transfer& transfer) {
    transfer(std::as_writable_bytes(std::span(state)));
  });
}

void resume_run(std::string_view input) {
  if (input.empty()) return;
  const std::size_t choice = static_cast<unsigned char>(input[0]);
  const SavedRun& run = kSavedRuns[choice / 2 % kSavedRuns.size()];
  std::filesystem::remove(scratch_folder() / "nimber.state.previous");
  choice % 2 == 0 ? save_state(std::string(input.substr(1))) : write_file(state_file(), input.substr(1));
  Budget budget(tight_limits());
  const Budget::Question question(budget);
  auto study = std::make_unique<two_way::Study>(run.moves, budget);
  const two_way::Heap end = run.size + 20;
  solve::pursue_with_checkpoints(study, {.end = end, .tally_from = 0}, scratch_folder(), kFuzzLabel.game,
                                 budget);
  two_way::summarize(*study, {0, end - 1}, false);
  if (study->repeat()) study->preperiod();
  if (study->has_cycle())
    require(study->value(two_way::kEndless) < study->run().known().bound, "values are bounded");
}

std::vector<std::string> checkpoint_seeds() {
  std::vector<std::string> seeds;
  for (const SavedRun& run : kSavedRuns) {
    Budget budget;
    two_way::Study study(run.moves, budget);
    const two_way::Goal goal{.end = run.size, .tally_from = 0};
    study.pursue(goal);
    std::string state;
    two_way::Archive archive(two_way::Archive::Direction::kSave, [&](std::span<std::byte> bytes) {
      state.append(reinterpret_cast<const char*>(bytes.data()), bytes.size());
    });
    study.exchange(archive, goal);
    save_state(state);
    for (const std::string& bytes : {state, read_text_file(state_file(), 1 << 20)})
      seeds.push_back(static_cast<char>(seeds.size()) + bytes);
  }
  return seeds;
}

}  // namespace

Target checkpoints_target() { return {"checkpoints", resume_run, checkpoint_seeds}; }

}  // namespace nimber::fuzz
