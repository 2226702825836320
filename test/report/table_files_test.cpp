#include "report/table_files.hpp"

#include <gmock/gmock.h>

#include <random>

#include "core/format.hpp"
#include "core/table_builder.hpp"

namespace nimber::report {
namespace {

/// Its ranges cross powers of ten, and its entries have up to `bits` bits or no value.
Table random_table(std::mt19937_64& random, std::size_t axes, std::uint64_t bits) {
  std::vector<Range> ranges;
  for (std::size_t axis = 0; axis < axes; ++axis) {
    const Integer first = std::max<Integer>(power(10, random() % 22) - random() % 12, 0);
    ranges.push_back({first, first + (random() % 3 == 0 ? 0 : random() % (axes == 1 ? 9000 : 15))});
  }
  Budget budget;
  TableBuilder builder(ranges, budget);
  for (std::size_t i = 0; i < builder.size(); ++i) {
    const Integer value = (Integer(random()) * random()) % (Integer(1) << random() % (bits + 1));
    builder.push(random() % 8 == 0 ? std::nullopt : std::optional(value));
  }
  return std::move(builder).finish();
}

template <class Write>
std::string written(const Write& write) {
  std::string text;
  Sink sink([&](std::string_view block) { text += block; });
  write(sink);
  sink.flush();
  return text;
}

TEST(TableFiles, AgreeWithSpellingEachEntryAlone) {
  std::mt19937_64 random(1);
  for (const std::uint64_t bits : {0, 7, 15, 31, 52, 54, 64, 80}) {
    for (const std::size_t axes : {1, 1, 2, 2, 3, 3}) {
      const Table table = random_table(random, axes, bits);
      std::string csv = "h\n";
      std::string bfile;
      std::vector<std::string> json;
      for (std::size_t i = 0; i < table.size(); ++i) {
        const std::string value = table[i] ? table[i]->to_string() : "";
        const std::vector<Integer> point = table.point(i);
        csv += fmt::format("{},{}\n", fmt::join(point, ","), value);
        if (table[i]) bfile += fmt::format("{} {}\n", point[0], value);
        json.push_back(!table[i] ? "null" : table[i]->bit_length() > 53 ? '"' + value + '"' : value);
      }
      EXPECT_EQ(written([&](Sink& sink) { write_csv(sink, table, {"h"}); }), csv);
      EXPECT_THAT(written([&](Sink& sink) { write_json(sink, table); }),
                  testing::EndsWith(fmt::format("\"values\":[{}]}}\n", fmt::join(json, ","))));
      if (axes > 1) continue;
      EXPECT_EQ(written([&](Sink& sink) { write_bfile(sink, table); }), bfile);
    }
  }
}

TEST(TableSummary, AgreesWithAPlainLoopAtEachWidth) {
  std::mt19937_64 random(2);
  for (const std::uint64_t bits : {0, 7, 15, 16, 31, 64, 80}) {
    const Table table = random_table(random, 2, bits);
    Summary naive;
    for (std::size_t i = 0; i < table.size(); ++i) {
      if (!table[i]) continue;
      ++naive.count;
      naive.sum += *table[i];
      if (table[i]->is_zero()) ++naive.zeros;
      if (table[i] > naive.largest) naive.largest_at = table.point(i);
      naive.largest = std::max(naive.largest, table[i]);
    }
    const Summary fast = summarize(table);
    EXPECT_EQ(std::tie(fast.count, fast.sum, fast.zeros, fast.largest, fast.largest_at),
              std::tie(naive.count, naive.sum, naive.zeros, naive.largest, naive.largest_at));
    if (fast.histogram.empty()) continue;
    EXPECT_EQ(fast.histogram[0], naive.zeros);
    EXPECT_EQ(fast.histogram.size() - 1, naive.largest);
  }
}

}  // namespace
}  // namespace nimber::report
