#include "store/checkpoint.hpp"

#include <gmock/gmock.h>
#include <sys/resource.h>

#include <csignal>
#include <fstream>
#include <map>
#include <random>
#include <sstream>

#include "nimber/types/errors.hpp"

namespace nimber::store {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;
using testing::ThrowsMessage;

/// A state that does not compress, and is longer than the buffers.
std::vector<std::uint32_t> state_number(unsigned number) {
  std::vector<std::uint32_t> state(100'000);
  std::ranges::generate(state, std::mt19937(number));
  state.front() = number;
  return state;
}

class CheckpointTest : public testing::Test {
 protected:
  void SetUp() override { fs::remove_all(folder_); }
  void TearDown() override { fs::remove_all(folder_); }

  Checkpoint open(Label label = {1, "one game"}) { return {folder_, std::move(label), budget_}; }

  static void save(Checkpoint& checkpoint, unsigned number) {
    std::vector<std::uint32_t> state = state_number(number);
    checkpoint.save([&](const Transfer& transfer) { transfer(std::as_writable_bytes(std::span(state))); });
  }

  void save_in_turn(std::initializer_list<unsigned> numbers) {
    Checkpoint checkpoint = open();
    checkpoint.load([](const Transfer&) {});
    for (const unsigned number : numbers) save(checkpoint, number);
  }

  /// The number of the state that a new run resumes from; 0 for none.
  unsigned resumed() {
    std::vector<std::uint32_t> state(state_number(0).size());
    if (!open().load([&](const Transfer& transfer) { transfer(std::as_writable_bytes(std::span(state))); }))
      return 0;
    EXPECT_EQ(state, state_number(state.front()));
    return state.front();
  }

  [[nodiscard]] std::map<fs::path, std::string> contents() const {
    std::map<fs::path, std::string> files;
    for (const auto& entry : fs::directory_iterator(folder_))
      files[entry.path()] = (std::stringstream() << std::ifstream(entry.path()).rdbuf()).str();
    return files;
  }

  /// Saves state 3 in a process that is killed once `words` of it are handed over.
  void die_while_saving(std::size_t words) {
    Checkpoint checkpoint = open();
    std::vector<std::uint32_t> state = state_number(3);
    checkpoint.save([&](const Transfer& transfer) {
      transfer(std::as_writable_bytes(std::span(state).first(words)));
      static_cast<void>(std::raise(SIGKILL));
    });
  }

  Options collecting_notices() {
    Options options;
    options.on_notice = [this](std::string_view notice) { notices_ += notice; };
    return options;
  }

  const fs::path folder_ = fs::path(testing::TempDir()) / ("nimber-checkpoint-" + std::to_string(getpid()));
  const fs::path newest_ = folder_ / "nimber.state";
  std::string notices_;
  Budget budget_{collecting_notices()};
};

TEST_F(CheckpointTest, ResumesFromTheNewestState) {
  EXPECT_EQ(resumed(), 0);
  save_in_turn({1, 2, 3});
  EXPECT_EQ(resumed(), 3);
  EXPECT_EQ(notices_, "");
}

TEST_F(CheckpointTest, PassesOverATruncatedFile) {
  save_in_turn({1, 2});
  for (const std::uintmax_t size :
       std::initializer_list<std::uintmax_t>{fs::file_size(newest_) - 1, 5000, 36, 32, 10, 0}) {
    fs::resize_file(newest_, size);
    EXPECT_EQ(resumed(), 1) << size;
  }
  EXPECT_THAT(notices_, HasSubstr("damaged"));
}

TEST_F(CheckpointTest, PassesOverAChangedByte) {
  for (const std::streamoff place : {0, 9, 13, 20, 26, 40, 300'000}) {
    save_in_turn({1, 2});
    std::fstream file(newest_, std::ios::in | std::ios::out | std::ios::binary);
    const int byte = file.seekg(place).get();
    file.seekp(place).put(static_cast<char>(byte ^ 4)).flush();
    EXPECT_EQ(resumed(), 1) << place;
  }
}

TEST_F(CheckpointTest, PassesOverAStateThatEndsEarly) {
  save_in_turn({1});
  {
    Checkpoint checkpoint = open();
    checkpoint.load([](const Transfer&) {});
    checkpoint.save([](const Transfer&) {});
  }
  EXPECT_EQ(resumed(), 1);
  EXPECT_THAT(notices_, HasSubstr("damaged"));
}

TEST_F(CheckpointTest, ADamagedFileDoesNotDisplaceTheGoodOne) {
  save_in_turn({1, 2});
  fs::resize_file(newest_, 100);
  save_in_turn({3});
  fs::resize_file(newest_, 100);
  EXPECT_EQ(resumed(), 1);
}

TEST_F(CheckpointTest, SurvivesBeingKilledWhileSaving) {
  save_in_turn({1, 2});
  for (const std::size_t words : {0, 100'000}) {
    EXPECT_EXIT(die_while_saving(words), testing::KilledBySignal(SIGKILL), "");
    EXPECT_EQ(resumed(), 2);
  }
}

TEST_F(CheckpointTest, SurvivesBeingKilledBetweenItsRenames) {
  save_in_turn({1, 2});
  fs::rename(newest_, folder_ / "nimber.state.previous");
  EXPECT_EQ(resumed(), 2);
}

TEST_F(CheckpointTest, KeepsTheLastStateWhenTheDiskIsFull) {
  save_in_turn({1});
  const auto before = contents();
  rlimit usual{};
  getrlimit(RLIMIT_FSIZE, &usual);
  const rlimit small{50'000, usual.rlim_max};
  const auto handler = std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &small);
  save_in_turn({2, 3});
  setrlimit(RLIMIT_FSIZE, &usual);
  static_cast<void>(std::signal(SIGXFSZ, handler));
  EXPECT_THAT(notices_, HasSubstr("could not save"));
  EXPECT_TRUE(contents() == before);
  EXPECT_EQ(resumed(), 1);
}

TEST_F(CheckpointTest, RefusesAnotherGameOrVersionAndTouchesNothing) {
  save_in_turn({1});
  fs::resize_file(newest_, 1000);
  const auto before = contents();
  EXPECT_THAT([&] { open({1, "another"}); }, ThrowsMessage<InputError>(HasSubstr("one game")));
  EXPECT_THAT([&] { open({2, "one game"}); }, ThrowsMessage<InputError>(HasSubstr("format 1")));
  EXPECT_TRUE(contents() == before);
}

TEST_F(CheckpointTest, RefusesAFolderInUse) {
  Checkpoint first = open();
  save(first, 1);
  const auto before = contents();
  EXPECT_THAT([&] { open(); }, ThrowsMessage<InputError>(HasSubstr("another run")));
  EXPECT_TRUE(contents() == before);
}

TEST_F(CheckpointTest, RefusesAPathThatIsAFile) {
  std::ofstream(folder_) << "notes";
  EXPECT_THAT([&] { open(); }, ThrowsMessage<InputError>(HasSubstr("name a folder")));
}

}  // namespace
}  // namespace nimber::store
