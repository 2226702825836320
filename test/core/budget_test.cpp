#include "core/budget.hpp"

#include <gmock/gmock.h>

#include "core/table_builder.hpp"
#include "nimber/types/errors.hpp"

namespace nimber {
namespace {

TEST(Budget, ClaimsAreReturned) {
  Budget budget({.memory = 100});
  Claim claim = budget.claim(60, "one");
  EXPECT_THROW(budget.resize(claim, 101, "one"), LimitError);
  EXPECT_EQ(budget.memory_left(), 40);
  claim = Claim();
  EXPECT_EQ(budget.memory_left(), 100);
}

TEST(Budget, ASliceEndsBeforeItsQuestion) {
  Budget budget;
  const Budget::Question question(budget);
  {
    const Budget::Slice slice(budget, 0);
    budget.report("heaps", 1234);
    EXPECT_THAT([&] { budget.poll(); },
                testing::ThrowsMessage<LimitError>(testing::HasSubstr("1,234 heaps")));
  }
  EXPECT_FALSE(budget.is_spent());
}

TEST(Budget, ATrialIsJudgedByItsPace) {
  using std::chrono::seconds;
  Budget budget;
  Budget::Trial trial(budget, 100, 300);
  const auto start = Budget::Clock::now();
  EXPECT_FALSE(trial.is_lost(start + seconds(50)));
  EXPECT_TRUE(trial.is_lost(start + seconds(150)));
  // A stage that begins late is not blamed for the time before it.
  budget.report("heaps", 0, 10);
  EXPECT_FALSE(trial.is_lost(start + seconds(50)));
  EXPECT_FALSE(trial.is_lost(start + seconds(60)));
  budget.report("heaps", 1, 10);
  EXPECT_FALSE(trial.is_lost(start + seconds(70)));
  EXPECT_TRUE(trial.is_lost(start + seconds(80)));
  budget.report("heaps", 6, 10);
  EXPECT_FALSE(trial.is_lost(start + seconds(150)));
}

TEST(Budget, StopsWhenAsked) {
  Budget budget({.should_stop = [] { return true; }});
  EXPECT_THROW(budget.poll(), Interrupted);
}

TEST(Budget, NamesTheWholeTimeAtADeadlineForAllQuestions) {
  Budget budget({.seconds = 7, .deadline = Budget::Clock::now()});
  const Budget::Question question(budget);
  EXPECT_THAT([&] { budget.poll(); }, testing::ThrowsMessage<LimitError>(testing::HasSubstr("after 7 s")));
}

TEST(Buffer, KeepsItsEntriesAndAddsZerosAtEverySize) {
  Budget budget({.memory = 1 << 22});
  Buffer<std::uint32_t> buffer;
  for (std::uint32_t size = 1; size < 1 << 19; size *= 3) {
    const std::size_t kept = buffer.size();
    buffer.grow(budget, size, "it");
    EXPECT_EQ(reinterpret_cast<std::uintptr_t>(buffer.data()) % 64, 0);
    for (std::uint32_t i = 0; i < size; ++i) ASSERT_EQ(std::exchange(buffer[i], i + 1), i < kept ? i + 1 : 0);
  }
  EXPECT_THROW(buffer.grow(budget, 1 << 21, "it"), LimitError);
  buffer = {};
  EXPECT_EQ(budget.memory_left(), 1 << 22);
}

TEST(TableBuilder, WidensWithoutLosingAnEntry) {
  Budget budget;
  std::vector<std::optional<Integer>> values{7, std::nullopt};
  for (const auto& [bits, bytes] : {std::pair(7, 1), {8, 2}, {16, 4}, {32, 8}, {64, 0}}) {
    values.emplace_back((Integer(1) << bits) - 1);
    TableBuilder builder({{1, values.size()}}, budget);
    for (const auto& value : values) builder.push(value);
    const Table table = std::move(builder).finish();
    EXPECT_EQ(table.entry_bytes(), bytes);
    for (std::size_t i = 0; i < values.size(); ++i) EXPECT_EQ(table[i], values[i]);
    const Summary summary = summarize(table);
    EXPECT_EQ(summary.count, values.size() - 1);
    EXPECT_EQ(summary.largest, values.back());
    EXPECT_THAT(summary.largest_at, testing::ElementsAre(values.size()));
  }
}

}  // namespace
}  // namespace nimber
