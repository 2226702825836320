#include "heap/kernels/naive.hpp"
#include "heap/rays/ray_atlas.hpp"
#include "nimber/types/errors.hpp"

namespace nimber::heap::naive {
namespace {

// NOLINTNEXTLINE(bugprone-throwing-static-initialization)
const shapes::Rays kQueen{{{0, 1}, {1, 0}, {1, 1}}};

Numbers ray_values(const shapes::Rays& rays, std::size_t rows, std::size_t columns) {
  Numbers values;
  MexSet reached;
  for (std::size_t cell = 0; cell < rows * columns; ++cell) {
    for (const auto& [down, across] : rays.steps) {
      for (std::size_t k = 1; k * down <= cell / columns && k * across <= cell % columns; ++k) {
        reached.add(values[cell - k * (down * columns + across)]);
      }
    }
    values.push_back(reached.take());
  }
  return values;
}

void expect_grid_matches(const shapes::Rays& rays, std::size_t rows, std::size_t columns) {
  const Numbers expected = ray_values(rays, rows, columns);
  on_each_vector_target([&] {
    Budget budget;
    for (const Entries entries : {Entries::kValues, Entries::kOutcomes}) {
      const RayGrid grid(rays, entries, rows, columns, budget);
      Numbers found;
      for (std::size_t cell = 0; cell < rows * columns; ++cell)
        found.push_back(grid.at(cell / columns, cell % columns));
      ASSERT_EQ(found, entries == Entries::kValues ? expected : outcomes_of(expected));
    }
  });
}

TEST(Rays, MatchTheDefinitionForRandomStepsAndBoxes) {
  std::mt19937_64 random(1);
  for (int round = 0; round < 150; ++round) {
    shapes::Rays rays;
    for (const std::uint32_t code : random_amounts(random, 1 + round % 6, 24))
      rays.steps.push_back({code / 5, code % 5});
    expect_grid_matches(rays, 1 + random() % 50, 1 + random() % 50);
  }
}

TEST(Rays, MatchTheDefinitionWhereValuesSpanVectors) {
  expect_grid_matches(kQueen, 330, 300);
  expect_grid_matches(kQueen, 7, 1500);
  expect_grid_matches({{{0, 1}, {1, 0}, {1, 2}, {2, 1}}}, 1500, 9);
}

TEST(Rays, AtlasAnswersPairsOfAnyProportionsInLittleMemory) {
  Budget budget({.memory = 16 << 20});
  RayAtlas atlas(kQueen, Entries::kValues, budget);
  const Numbers expected = ray_values(kQueen, 60, 60);
  for (std::size_t a = 0; a < 60; ++a) {
    for (std::size_t b = 0; b < 60; ++b) ASSERT_EQ(atlas.reach(a, b).at(a, b), expected[60 * a + b]);
  }
  const Table corner = atlas.reach(9, 6).table({{8, 9}, {4, 6}}, budget);
  EXPECT_EQ(corner[4], Integer(expected[60 * 9 + 5]));
  EXPECT_EQ(atlas.reach(0, 100000).at(0, 100000), 100000U);
  EXPECT_EQ(atlas.reach(100000, 0).at(100000, 0), 100000U);
  EXPECT_THROW(atlas.reach(100000, 100000), LimitError);
  EXPECT_NE(atlas.find(0, 100000), nullptr);
}

}  // namespace
}  // namespace nimber::heap::naive
