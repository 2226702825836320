/// Keeps the fuzz targets in working order: each seed is good input, and each half of one is answered fairly.
#include <gtest/gtest.h>

#include "fuzz/target.hpp"

namespace nimber::fuzz {
namespace {

TEST(FuzzTargets, AcceptTheirSeeds) {
  for (const Target& target : all_targets()) {
    for (const std::string& seed : target.seeds()) {
      SCOPED_TRACE(std::string(target.name) + ": " + seed.substr(0, 200));
      EXPECT_TRUE(is_accepted([&] { target.run(seed); }));
      EXPECT_NO_THROW(is_accepted([&] { target.run(seed.substr(0, seed.size() / 2)); }));
    }
  }
}

TEST(FuzzTargets, RefuseWhatWouldCrashOrHang) {
  EXPECT_THROW(requests_target().run("GET "), InputError);
  EXPECT_THROW(positions_target().run("\4"
                                      "3,414444444444\nno such move"),
               std::runtime_error);
  std::string ranges;
  for (int i = 0; i < 50'000; ++i) ranges += " 0..9";
  EXPECT_THROW(requests_target().run("/api/table\ngame=nim&ranges=" + ranges), InputError);
  std::string numbers;
  for (int i = 0; i < 50'000; ++i) numbers += "2**2999999,";
  EXPECT_THROW(numbers_target().run("[" + numbers + "]"), InputError);
}

}  // namespace
}  // namespace nimber::fuzz
