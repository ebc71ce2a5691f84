// The slide function against exact arithmetic, which here is 128-bit integers with no division.
#include "common/sim/map.h"
#include "common/sim/slide.h"
#include "tests/support/environment.h"

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <algorithm>
#include <cstdlib>
#include <sstream>

namespace marble::test {
namespace {

__extension__ using Wide = __int128;

/// Returns what is wrong, or an empty text if all is well.
std::string fault(Vec start, Vec move, Direction axis) {
    const Vec moved = slide(start, move, axis) - start;
    const Wide ax = axis.x;
    const Wide ay = axis.y;
    const Wide square = ax * ax + ay * ay;
    const Wide along = ax * move.x.units + ay * move.y.units;

    std::ostringstream text;
    if (ax * moved.y.units - ay * moved.x.units < 0) {
        text << "behind the line";
    }
    // Both sides of "each component is less than 2 units off" are multiplied by `square`.
    const Wide error_x = moved.x.units * square - ax * along;
    const Wide error_y = moved.y.units * square - ay * along;
    if (std::max({error_x, -error_x, error_y, -error_y}) >= 2 * square) {
        text << "too far from the projection";
    }
    if (!text.str().empty()) {
        text << ": move " << move.x.units << ',' << move.y.units << " axis " << axis.x << ',' << axis.y;
    }
    return text.str();
}

TEST(Slide, EachComponentIsRoundedTowardsZero) {
    // (10, 0) onto (2, -3) is (3.08, -4.62), and (3, -4) is on the free side.
    EXPECT_EQ(slide(as_vec({100, 100}), as_vec({10, 0}), {2, -3}), as_vec({103, 96}));
    EXPECT_EQ(slide(as_vec({100, 100}), as_vec({-10, 0}), {-2, 3}), as_vec({97, 104}));
}

TEST(Slide, ATargetBehindTheLineIsNudgedOneUnitAcrossIt) {
    EXPECT_EQ(slide({}, as_vec({10, 0}), {2, 3}), as_vec({3 - 1, 4}));
    EXPECT_EQ(slide({}, as_vec({-10, 0}), {-2, -3}), as_vec({-3 + 1, -4}));
    EXPECT_EQ(slide({}, as_vec({0, 10}), {-3, 2}), as_vec({-4, 3 - 1}));
    EXPECT_EQ(slide({}, as_vec({0, -10}), {3, -2}), as_vec({4, -3 + 1}));
}

TEST(Slide, HoldsForEverySmallAxisAndMove) {
    constexpr int range = 9;
    for (int ax = -range; ax <= range; ++ax) {
        for (int ay = -range; ay <= range; ++ay) {
            for (int move = 0; (ax != 0 || ay != 0) && move < 15 * 15; ++move) {
                ASSERT_EQ(fault({}, as_vec({move % 15 - 7, move / 15 - 7}), {ax, ay}), "");
            }
        }
    }
}

TEST(Slide, HoldsAtTheExtremesOfTheLargestLevel) {
    const Vec far_corner = top_left({max_map_side, max_map_side});
    constexpr int longest = Direction::max_component;
    for (const int ax : {-longest, -16'384, -16'383, -1, 0, 1, 16'383, 16'384, longest}) {
        for (const int ay : {-longest, 1 - longest, -16'384, -1, 1, 16'384, longest - 1, longest}) {
            for (const Vec move :
                 {Vec{max_speed, max_speed}, Vec{-max_speed, max_speed}, Vec{max_speed, {1}}}) {
                EXPECT_EQ(fault(far_corner, move, {ax, ay}), "");
            }
        }
    }
}

TEST(Slide, HoldsForAnyLineStartAndMove) {
    if (std::getenv("RC_PARAMS") == nullptr) {
        set_variable("RC_PARAMS", "seed=1 max_success=5000");
    }
    const auto any = [](int limit) { return *rc::gen::inRange(-limit, limit + 1); };
    const auto property = [&] {
        const int limit = *rc::gen::element(50, 16'384, Direction::max_component);
        const Direction axis{any(limit), any(limit)};
        RC_PRE(axis != Direction{});
        const int side = (tile_size * max_map_side).units;
        const Vec start = as_vec({any(side), any(side)});
        RC_ASSERT(fault(start, as_vec({any(max_speed.units), any(max_speed.units)}), axis) == "");
    };
    EXPECT_TRUE(rc::check(property));
}

} // namespace
} // namespace marble::test
