#include "tests/soak/soak.h"

#include <gmock/gmock.h>

namespace marble::test {
namespace {

TEST(Soak, ManyMinutesAcrossEveryWrapHaveNoFault) {
    SoakReport report = soak(std::chrono::minutes{8}, 1);
    EXPECT_THAT(report.faults, testing::IsEmpty());
    EXPECT_GT(report.counts["joins"], 3);
    EXPECT_GT(report.counts["replays verified"], 3);
    EXPECT_GT(report.counts["cups"], 0);
}

} // namespace
} // namespace marble::test
