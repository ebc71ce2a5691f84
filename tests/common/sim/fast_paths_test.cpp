// What the step skips or looks up must be what it would have worked out.
#include "common/base/random.h"
#include "common/sim/depenetrate.h"
#include "common/sim/fast_reject.h"
#include "common/sim/sweep.h"
#include "tests/support/levels.h"

#include <gtest/gtest.h>

namespace marble::test {
namespace {

TEST(SquareRoot, IsExactAroundSquaresOfEverySize) {
    Random random{1};
    for (int trial = 0; trial < 20'000; ++trial) {
        const auto root = static_cast<std::int64_t>(random.next() >> (34 + trial % 30)) + 1;
        ASSERT_EQ(square_root(root * root - 1), root - 1);
        ASSERT_EQ(square_root(root * root), root);
        ASSERT_EQ(square_root(root * root + 2 * root), root);
    }
}

TEST(FastReject, IsNeverOneOnWhichTheExactTestsFindSomething) {
    const Map map = map_from(
        {"########", "#______#", "#_#__*_#", "#______#", "#______#", "#___#__#", "#______#", "########"},
        {{{50, 130}, {110, 170}}, {{150, 120}, {220, 121}}});
    Random random{1};
    const auto anywhere = [&](Fixed low, Fixed high) {
        return Vec{{random.between(low.units, high.units)}, {random.between(low.units, high.units)}};
    };
    int clear = 0;
    for (int trial = 0; trial < 30'000; ++trial) {
        Tuning tuning;
        tuning.marble_radius = Fixed{random.between((4_px).units, (15_px).units)};
        const Vec start = anywhere({}, 256_px);
        const Vec move = anywhere(-20_px, 20_px);
        if (is_trivially_clear(map, tuning.marble_radius, start, move)) {
            ++clear;
            ASSERT_FALSE(sweep_to_walls(map, tuning, start, move)) << trial;
            ASSERT_EQ(depenetrate(map, tuning.marble_radius, start), start) << trial;
        }
    }
    EXPECT_GT(clear, 2000);
}

} // namespace
} // namespace marble::test
