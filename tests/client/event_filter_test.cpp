// Telling a new event from one that a rollback meets again.
#include "client/core/event_filter.h"

#include <gtest/gtest.h>

namespace marble::test {
namespace {

TEST(EventFilter, PassesAHitAfterAGrazeAndAnEarlierBumpThatIsFoundLateButEachOnlyOnce) {
    client::EventFilter filter{2};
    const auto passes = [&](std::uint32_t tick, Fixed speed) {
        const client::TimedEvent bump{{EventKind::MarbleBump, 0, {}, speed, 1}, {tick}};
        const bool is_new = filter.is_new(bump);
        if (is_new) {
            filter.note(bump);
        }
        return is_new;
    };
    EXPECT_TRUE(passes(100, 0.3_px));
    EXPECT_FALSE(passes(102, 0.4_px));
    EXPECT_TRUE(passes(80, 1_px));
    EXPECT_FALSE(passes(81, 1_px) || passes(100, 0.3_px));
    EXPECT_TRUE(passes(108, 3_px));
    EXPECT_FALSE(passes(81, 1_px) || passes(100, 0.3_px) || passes(109, 3_px));
    EXPECT_FALSE(passes(120, 1_px));
    EXPECT_TRUE(passes(120, 3_px)) << "a hard hit is told apart sooner";
}

} // namespace
} // namespace marble::test
