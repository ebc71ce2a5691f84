// Packing the input that a server relays.
#include "common/net/input_runs.h"

#include <gmock/gmock.h>

namespace marble::test {
namespace {

constexpr Tick near_the_wrap{0xffff'fffe};

/// Packs the runs, each cut off after `last`.
Bytes pack_runs(const std::vector<InputRun>& runs, Tick last = near_the_wrap + Ticks{99}) {
    Bytes bytes;
    RunWriter writer{bytes, near_the_wrap};
    for (const InputRun& run : runs) {
        PackedRun packed;
        packed.assign(run);
        writer.add(packed, packed.length_until(last));
    }
    writer.finish();
    return bytes;
}

TEST(InputRuns, ComeBackExactlyWholeOrCutShort) {
    std::vector<InputRun> runs{
        {0, near_the_wrap - max_run_behind, {Input{-128, 127, true}, Input{127, -128}}},
        {63, near_the_wrap.next(), {steering(3, 4), steering(3, 4), steering(0, -100)}}};
    EXPECT_EQ(unpack_runs(pack_runs(runs), near_the_wrap), runs);
    const Bytes cut = pack_runs(runs, near_the_wrap + Ticks{2});
    runs[1].inputs.pop_back();
    EXPECT_EQ(unpack_runs(cut, near_the_wrap), runs);
}

TEST(InputRuns, BeyondTheirLimitsOrWithBytesMissingOrLeftOverAreRefused) {
    const auto is_refused = [](const Bytes& bytes) { return !unpack_runs(bytes, near_the_wrap); };
    EXPECT_TRUE(is_refused(pack_runs({{64, near_the_wrap, {Input{}}}})));
    EXPECT_TRUE(is_refused(pack_runs({{2, near_the_wrap, {Input{}}}, {2, near_the_wrap, {Input{}}}})));
    EXPECT_TRUE(is_refused(pack_runs({{0, near_the_wrap - max_run_behind - Ticks{1}, {Input{}}}})));
    EXPECT_TRUE(is_refused(pack_runs({{0, near_the_wrap + max_run_ahead, {Input{}, Input{}}}})));
    Bytes bytes = pack_runs({{0, near_the_wrap + max_run_ahead, {steering(9, 9)}}});
    EXPECT_FALSE(is_refused(bytes));
    bytes.push_back(0);
    EXPECT_TRUE(is_refused(bytes));
    bytes.resize(bytes.size() - 2);
    EXPECT_TRUE(is_refused(bytes));
}

} // namespace
} // namespace marble::test
