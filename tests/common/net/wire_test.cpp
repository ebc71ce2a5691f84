#include "common/base/random.h"
#include "common/net/greeting.h"
#include "common/net/wire.h"
#include "common/rules/advance.h"
#include "common/rules/modes.h"
#include "tests/support/levels.h"

#include <gtest/gtest.h>

namespace marble {
namespace {

Setup small_race() {
    return {level_from("#So_o.\n#__C_E"), *find_mode("race"), {}, 6};
}

Round round_in_play(const Setup& setup) {
    Round round{setup, Tick{77}};
    TickRecord record{setup.capacity};
    Workspace work{setup.capacity};
    record.arrivals = {{0, false}, {2, true}, {5, false}};
    record.inputs = {{100, 0, true}, {}, {90, 1}, {}, {}, {-3, -100}};
    for (int tick = 0; tick < 480; ++tick) {
        advance(round, setup, record, work);
        record.arrivals.clear();
    }
    return round;
}

TEST(Wire, ASnapshotHoldsTheExactState) {
    const Round round = round_in_play(small_race());
    const Snapshot read = decode<Snapshot>(encode(Snapshot{3, round, 9})).value_or(Snapshot{});
    EXPECT_EQ(read.state, round);
    EXPECT_EQ(read.round, 3);
}

TEST(Wire, ADamagedSnapshotIsRefusedOrElseSafeToStep) {
    const marble::Setup setup = small_race();
    const Bytes whole = encode(Snapshot{3, round_in_play(setup), 9});
    Workspace work{setup.capacity};
    Random random{1};
    int stepped = 0;
    for (int trial = 0; trial < 3000; ++trial) {
        Bytes bytes = whole;
        bytes[random.next() % bytes.size()] = static_cast<std::uint8_t>(random.next());
        auto snapshot = decode<Snapshot>(bytes);
        if (snapshot && snapshot->state.players.size() == setup.capacity &&
            snapshot->state.world.tile_stages.size() == 2) {
            ASSERT_EQ(encode(*snapshot), bytes);
            advance(snapshot->state, setup, TickRecord{setup.capacity}, work);
            ++stepped;
        }
    }
    EXPECT_GT(stepped, 100);
    EXPECT_LT(stepped, 2000);
}

TEST(Wire, TheLargestPacketsFitInADatagram) {
    constexpr std::uint32_t most = 0xffff'ffff;
    const Stamps stamps{0xffff, 0xffff};
    const SnapshotPart part{
        {most}, {{most}, -max_reported_margin, most, most}, 15, 16, Bytes(max_piece_size)};
    const InputBatch batch{
        most,
        {most},
        std::vector(max_input_ticks_per_packet * max_players_per_client, Input{-128, -128, true})};
    EXPECT_LE(encode(InSession<ServerPacket>{~0ULL, {stamps, part}}).size(), max_datagram_size);
    EXPECT_LE(
        encode(InSession<ServerPacket>{~0ULL, {stamps, Chunk{most, true, Bytes(max_piece_size)}}}).size(),
        max_datagram_size);
    EXPECT_LE(encode(InSession<ClientPacket>{~0ULL, {most, stamps, {most, most}, batch}}).size(),
              max_datagram_size);
}

TEST(Wire, TheFrameOfAGreetingNeverChanges) {
    const Bytes frame{'M', 'R', 'B', 'L', 1, 2, 0, 7, '9', '.', '1', 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0};
    EXPECT_EQ(write_greeting({{258, 7, "9.1"}, std::nullopt}), frame);
    EXPECT_EQ(describe(read_greeting(frame).value_or(Greeting{}).version), "9.1 (protocol 258, rules 7)");
}

} // namespace
} // namespace marble
