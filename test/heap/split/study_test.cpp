#include "heap/split/study.hpp"

#include <gtest/gtest.h>

#include <map>
#include <numeric>

#include "heap/split/answers.hpp"
#include "heap/split/naive_split.hpp"

namespace nimber::heap::split {
namespace {

/// The least preperiod of a shift, as far as the values show.
Heap seen_preperiod(const std::vector<Value>& values, Heap period) {
  Heap start = std::ssize(values) - period;
  while (start > 0 && values[start - 1] == values[start - 1 + period]) --start;
  return start;
}

TEST(SplitPeriod, NoShortTableProvesAFalseOrLongerPeriod) {
  std::mt19937 random(2);
  std::vector<std::string> codes{"0.4", "u4."};  // each fools a bound that is slightly too weak
  while (codes.size() < 250) codes.push_back(naive::random_code(random, 4));
  int proofs = 0;
  for (const std::string& code : codes) {
    const std::vector<Value> values = naive::values_of(code, 700);
    for (std::size_t size = 1; size < 160; ++size) {
      const auto repeat = prove_by_guy_smith(naive::moves_from(code), std::span(values).first(size));
      if (!repeat) continue;
      ASSERT_EQ(repeat->from, seen_preperiod(values, repeat->period)) << code << " at " << size;
      for (Heap shorter = 1; shorter < repeat->period; ++shorter)
        ASSERT_GT(seen_preperiod(values, shorter), 400);
      ++proofs;
      break;
    }
  }
  EXPECT_GT(proofs, 80);
}

TEST(SplitPeriod, AWindowThatComesBackGivesTheTruePeriod) {
  std::mt19937 random(5);
  int proofs = 0;
  for (int round = 0; round < 200; ++round) {
    const std::string code = naive::random_code(random, 4);
    Budget budget;
    split::Run run(naive::moves_from(code), budget);
    WindowSearch search;
    std::optional<Repeat> repeat;
    while (!repeat && run.size() < 2000) {
      run.step(2000);
      repeat = search.advance(run, budget);
    }
    if (!repeat) continue;
    const std::vector<Value> values = naive::values_of(code, 3500);
    EXPECT_EQ(least_preperiod(run, *repeat, budget), seen_preperiod(values, repeat->period)) << code;
    for (Heap shorter = 1; shorter < repeat->period; ++shorter)
      ASSERT_GT(seen_preperiod(values, shorter), 2500);
    ++proofs;
  }
  EXPECT_GT(proofs, 10);
}

TEST(SplitPeriod, GuySmithNeedsExactlyItsBound) {
  const std::vector<Value> kayles = naive::values_of("0.77", 2 * 71 + 2 * 12 + 2);
  EXPECT_TRUE(prove_by_guy_smith(naive::moves_from("0.77"), kayles));
  EXPECT_FALSE(prove_by_guy_smith(naive::moves_from("0.77"), std::span(kayles).first(kayles.size() - 1)));
}

TEST(SplitPeriod, ProvesPublishedPeriods) {
  // From Flammenkamp's tables: the preperiod and the period.
  const std::map<std::string, std::pair<Heap, Heap>> published{
      {"0.77", {71, 12}},         {"0.07", {53, 34}},      {"0.51", {1, 1}},     {"0.156", {3479, 349}},
      {"0.16", {105351, 149459}}, {"0.56", {326640, 144}}, {"0.127", {46578, 4}}};
  for (const auto& [code, expected] : published) {
    Budget budget;
    Study study(naive::moves_from(code), budget);
    study.pursue({.period_alone = true});
    EXPECT_EQ(std::pair(study.preperiod(), study.repeat().value_or(Repeat{}).period), expected) << code;
  }
}

TEST(SplitPeriod, FindsThePreperiodAfterItsValuesWereDropped) {
  Budget budget;
  split::Run run(naive::moves_from("0.56"), budget, split::Run::kLeastWindow);
  naive::run_to(run, 500'000);
  WindowSearch search;
  std::optional<Repeat> repeat;
  while (!(repeat = search.advance(run, budget))) run.step(kEndless, search.first_needed());
  ASSERT_FALSE(run.history().is_whole());
  EXPECT_EQ(repeat->period, 144);
  EXPECT_EQ(least_preperiod(run, *repeat, budget), 326640);
}

TEST(SplitPeriod, OfLossesMayBeShorter) {
  Budget budget;
  Study study(naive::moves_from("0.77"), budget);
  study.pursue({.keep_from = 0, .period_alone = true});
  EXPECT_EQ(repeat_of_losses(study).period, 1);
  EXPECT_EQ(repeat_of_losses(study).from, 1);
}

TEST(SplitAnswers, SummariesAgreeWithTheTable) {
  std::mt19937 random(4);
  for (const char* code : {"0.77", "0.07", "0.6"}) {
    const std::vector<Value> values = naive::values_of(code, 1500);
    Budget budget;
    Study study(naive::moves_from(code), budget);
    for (int round = 0; round < 40; ++round) {
      const auto first = static_cast<Heap>(random() % 700);
      const auto part = std::span(values).subspan(first, 1 + random() % (round % 2 == 0 ? 800 : 20));
      study.pursue({.end = first + std::ssize(part), .tally_from = first});
      const Summary summary = summarize(study, {first, first + std::ssize(part) - 1});
      EXPECT_EQ(summary.count, part.size());
      EXPECT_EQ(summary.sum, std::accumulate(part.begin(), part.end(), 0));
      EXPECT_EQ(summary.zeros, std::ranges::count(part, 0));
      EXPECT_EQ(summary.largest_at.at(0), first + (std::ranges::max_element(part) - part.begin()));
      const Summary wins = summarize(study, {first, first + std::ssize(part) - 1}, true);
      EXPECT_EQ(wins.sum, summary.count - summary.zeros);
      EXPECT_EQ(wins.largest_at.at(0),
                first + (std::ranges::max_element(part, {}, [](Value value) { return value != 0; }) -
                         part.begin()));
    }
  }
}

TEST(SplitAnswers, MovesBeforeAndPastThePeriodAreAllTheMoves) {
  constexpr Heap kLastHeap = 2400;
  std::mt19937 random(1);
  for (const char* code : {"0.77", "0.137", "4.72", "u0.77", "0.6", "0.07"}) {
    const std::vector<Value> values = naive::values_of(code, kLastHeap);
    Budget budget;
    Study study(naive::moves_from(code), budget);
    study.pursue({.end = kLastHeap, .keep_from = 0});
    for (Heap heap = 8; heap < kLastHeap; heap += 1 + static_cast<Heap>(random() % 9)) {
      const unsigned target = random() % 16;
      std::vector<std::pair<Integer, Integer>> expected;
      naive::for_each_option(naive::game_of(code), heap, [&](Heap a, Heap b) {
        if ((values[a] ^ values[b]) == static_cast<int>(target)) expected.emplace_back(a, b);
      });
      std::vector<std::pair<Integer, Integer>> found;
      visit_moves_to(study, heap, target, budget, [&](std::span<const Integer> parts) {
        found.emplace_back(parts.size() == 2 ? parts.front() : 0, parts.back());
        return true;
      });
      EXPECT_EQ(found, expected) << code << ", " << heap << " to " << target;
    }
  }
}

TEST(SplitAnswers, DoubleCheckCatchesAWrongValue) {
  Budget budget;
  split::Run run(naive::moves_from("0.6"), budget);
  naive::run_to(run, 3000);
  EXPECT_GT(double_check(run, {0, 2999}, budget), 50);
  *const_cast<Value*>(run.history().late(2999)) ^= 1;  // a fault of memory
  EXPECT_THROW(double_check(run, {0, 2999}, budget), std::logic_error);
}

std::vector<std::byte> saved_state(Study& study, const Goal& goal) {
  std::vector<std::byte> bytes;
  Archive out(Archive::Direction::kSave, [&](auto piece) { bytes.append_range(piece); });
  study.exchange(out, goal);
  return bytes;
}

void load_state(Study& study, std::span<const std::byte> bytes) {
  Archive in(Archive::Direction::kLoad, [&](auto piece) {
    if (piece.size() > bytes.size()) throw InputError("the state is too short");
    std::ranges::copy(bytes.first(piece.size()), piece.begin());
    bytes = bytes.subspan(piece.size());
  });
  study.exchange(in, {});
}

TEST(SplitArchive, TakesEveryStateThatARunPassesThrough) {
  for (const auto& [code, end] :
       {std::pair("0.6", 3000), {"0.77", 500}, {"0.56", 30'000}, {"0.106", 600'000}}) {
    Budget budget;
    Study study(naive::moves_from(code), budget, split::Run::kLeastWindow);
    const Goal goal{.end = end, .tally_from = 5};
    Heap due = 0;
    study.pursue(goal, [&, moves = naive::moves_from(code)] {
      if (study.run().size() < due && !study.repeat()) return;
      due = study.run().size() + study.run().size() / 8;
      Study loaded(moves, budget);
      EXPECT_NO_THROW(load_state(loaded, saved_state(study, goal))) << study.run().size();
    });
  }
}

TEST(SplitArchive, RefusesAStateThatWouldBeIndexedOutOfBounds) {
  Budget budget;
  Study study(naive::moves_from("0.6"), budget);
  study.pursue({.end = 50});
  const std::vector<std::byte> good = saved_state(study, {});
  // The sizes of the history, its values, and after the mask the bound and the list of rare heaps.
  for (std::size_t place = 0; place < 24 + 2 * 50 + 6 + 4 + 8 + 8 * 49; place += place == 123 ? 7 : 1) {
    std::vector<std::byte> bad = good;
    bad[place] ^= std::byte{0x40};
    Study loaded(naive::moves_from("0.6"), budget);
    EXPECT_THROW(load_state(loaded, bad), InputError) << place;
  }
}

TEST(SplitArchive, ALoadedStudyGoesOnAsTheSavedOneDoes) {
  // The second is saved without the middle of its history.
  for (const auto& [code, saved_at] : {std::pair("0.6", 9000), std::pair("0.106", 700'000)}) {
    Budget budget;
    Study saved(naive::moves_from(code), budget, split::Run::kLeastWindow);
    const Goal goal{.end = saved_at + 20'000, .tally_from = 5};
    saved.pursue({.end = saved_at, .tally_from = 5});
    Study loaded(naive::moves_from(code), budget);
    load_state(loaded, saved_state(saved, goal));
    EXPECT_EQ(loaded.run().size(), saved_at);
    EXPECT_EQ(loaded.run().history().is_whole(), saved_at < 10'000);
    ASSERT_TRUE(loaded.can_pursue(goal));
    saved.pursue(goal);
    loaded.pursue(goal);
    EXPECT_TRUE(std::ranges::equal(loaded.tally().counts(), saved.tally().counts())) << code;
  }
}

}  // namespace
}  // namespace nimber::heap::split
