#include "common/base/random.h"
#include "common/level/nearest_tile.h"

#include <gtest/gtest.h>

#include <algorithm>

namespace marble::test {
namespace {

TEST(NearestTile, IsTheOneThatGoingThroughAllOfThemFinds) {
    Random random{1};
    for (int trial = 0; trial < 2000; ++trial) {
        const int percent = random.between(0, 100) / random.between(1, 20);
        std::vector<TilePos> tiles;
        for (int number = 0; number < 200; ++number) {
            if (number == trial % 200 || random.percent(percent)) {
                tiles.push_back({number % 20, number / 20});
            }
        }
        // Multiples of 8 px make many ties.
        const Vec point{px(8 * random.between(-20, 100)), px(8 * random.between(-20, 60))};
        ASSERT_EQ(nearest_tile(tiles, point),
                  std::ranges::min(tiles, {}, [&](TilePos tile) { return squared(centre(tile) - point); }))
            << trial;
    }
}

} // namespace
} // namespace marble::test
