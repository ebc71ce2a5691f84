#include "common/base/random.h"
#include "common/net/bit_stream.h"
#include "common/net/connectionless.h"
#include "common/net/wire.h"
#include "common/rules/advance.h"
#include "common/rules/modes.h"
#include "tests/support/levels.h"

#include <gtest/gtest.h>

namespace marble::test {
namespace {

Setup small_round(std::string_view mode) {
    return {level_from("#So_o.1%P]\n[_+CHEB2GW\n@15@x@"), *find_mode(mode), {}, 6};
}

Round as_sent(Round round) {
    std::fill(round.touches.begin(), round.touches.end(), std::nullopt);
    return round;
}

RoundDelta make_delta(const Round& baseline, const Round& round, const Setup& setup) {
    RoundDelta delta;
    DeltaEncoder{}.make(baseline, round, setup, delta);
    return delta;
}

class WireInMode : public testing::TestWithParam<const char*> {};
INSTANTIATE_TEST_SUITE_P(Each, WireInMode, testing::Values("race", "gems", "sumo", "football", "hill"),
                         [](const auto& mode) { return mode.param; });

Round round_in_play(const Setup& setup) {
    Round round{setup, Tick{77}};
    TickRecord record{setup.capacity};
    Workspace work{setup.marbles()};
    record.arrivals = {{0, false}, {2, true}, {5, false}};
    record.inputs = {{100, 0, true}, {}, {90, 1}, {}, {}, {-3, -100}};
    for (int tick = 0; tick < 480; ++tick) {
        advance(round, setup, record, work);
        record.arrivals.clear();
    }
    return as_sent(round);
}

TEST_P(WireInMode, ASnapshotHoldsTheExactState) {
    const Round round = round_in_play(small_round(GetParam()));
    const Snapshot read = decode<Snapshot>(encode(Snapshot{3, 9, round})).value_or(Snapshot{});
    EXPECT_EQ(std::get<Round>(read.state), round);
    EXPECT_EQ(read.round, 3);
}

/// Returns every fourth tick of a round in which people come, go, bump, fall and finish.
std::vector<Round> busy_rounds(const Setup& setup) {
    Round round{setup, Tick{0} - Ticks{700}};
    TickRecord record{setup.capacity};
    Workspace work{setup.marbles()};
    Random random{5};
    std::vector<Round> rounds;
    for (int tick = 0; tick < 1600; ++tick) {
        const auto slot = static_cast<Slot>(random.next() % setup.capacity);
        record.inputs[slot] = {static_cast<std::int8_t>(random.between(-128, 127)),
                               static_cast<std::int8_t>(random.between(-60, 60)), random.percent(10)};
        record.departures = round.in_use(slot) && random.percent(3) ? std::vector{slot} : std::vector<Slot>{};
        record.arrivals =
            !round.in_use(slot) ? std::vector<Arrival>{{slot, random.percent(50)}} : std::vector<Arrival>{};
        advance(round, setup, record, work);
        if (tick % 4 == 0) {
            rounds.push_back(as_sent(round));
        }
    }
    return rounds;
}

TEST_P(WireInMode, ADeltaFromAnyBaselineGivesTheExactStateInFewerBytes) {
    const marble::Setup setup = small_round(GetParam());
    const std::vector<Round> rounds = busy_rounds(setup);
    std::size_t delta_bytes = 0;
    std::size_t whole_bytes = 0;
    for (std::size_t newer = 0; newer < rounds.size(); ++newer) {
        for (const std::size_t back : {1U, 5U, 31U, 63U}) {
            const Round& baseline = rounds[newer - std::min(back, newer)];
            if (baseline.tick != rounds[newer].tick) {
                const Bytes bytes = encode(Snapshot{1, 0, make_delta(baseline, rounds[newer], setup)});
                const auto delta = std::get<RoundDelta>(decode<Snapshot>(bytes).value_or(Snapshot{}).state);
                ASSERT_EQ(apply_delta(baseline, delta, setup), rounds[newer]) << newer << " less " << back;
                if (back == 5) {
                    delta_bytes += bytes.size();
                }
            }
        }
        whole_bytes += encode(Snapshot{1, 0, rounds[newer]}).size();
    }
    EXPECT_LT(delta_bytes, whole_bytes / 2);
}

TEST_P(WireInMode, ADamagedSnapshotIsRefusedOrElseSafeToStep) {
    const marble::Setup setup = small_round(GetParam());
    const std::vector<Round> rounds = busy_rounds(setup);
    const std::array wholes{encode(Snapshot{3, 9, rounds[130]}),
                            encode(Snapshot{3, 9, make_delta(rounds[110], rounds[130], setup)})};
    Workspace work{setup.marbles()};
    Random random{1};
    int stepped = 0;
    for (std::size_t trial = 0; trial < 2000; ++trial) {
        Bytes bytes = wholes[trial % 2];
        bytes[random.next() % bytes.size()] = static_cast<std::uint8_t>(random.next());
        const Snapshot snapshot = decode<Snapshot>(bytes).value_or(Snapshot{});
        const auto* delta = std::get_if<RoundDelta>(&snapshot.state);
        Round round = delta != nullptr ? apply_delta(rounds[110], *delta, setup).value_or(Round{})
                                       : std::get<Round>(snapshot.state);
        if (round.players.size() == setup.capacity &&
            round.world.tile_stages.size() == setup.map().changing_tiles()) {
            ASSERT_TRUE(decode<Snapshot>(encode(Snapshot{3, 9, round}))) << "out of range";
            advance(round, setup, TickRecord{setup.capacity}, work);
            ++stepped;
        }
    }
    EXPECT_GT(stepped, 100);
    EXPECT_LT(stepped, 1750);
}

TEST(Wire, PackedNumbersSurviveAtEverySizeAndJunkIsNoticed) {
    for (const int usual : {0, 6, 25}) {
        for (const std::int32_t value : {0, -1, 1, 63, -64, max_packed_number, -max_packed_number}) {
            Bytes bytes;
            BitWriter writer{bytes};
            writer.number(value, usual);
            BitReader reader{bytes};
            std::int32_t read = 7;
            reader.number(read, usual);
            EXPECT_EQ(read, value);
            EXPECT_TRUE(reader.read_whole());
        }
    }
    const Bytes zeros(20);
    BitReader reader{zeros};
    std::int32_t read = 7;
    reader.number(read, 3);
    EXPECT_FALSE(reader.read_whole());
}

TEST(Wire, TheLargestPacketsFitInADatagramAndInputSurvives) {
    constexpr std::uint32_t most = 0xffff'ffff;
    constexpr std::size_t room = max_datagram_size - SecureChannel::max_overhead;
    const TimestampEcho timestamps{0xffff, 0xffff};
    const InputReport report{-max_reported_margin, -max_reported_margin, 255, 255};
    EXPECT_LE(
        encode(ServerPacket{timestamps, SnapshotFragment{{most}, report, 15, 16, Bytes(max_fragment_size)}})
            .size(),
        room);
    const SnapshotFragment with_runs{
        {most}, report, 15, 16, Bytes(max_fragment_size - max_relay_size - 1), Bytes(max_relay_size)};
    EXPECT_LE(encode(ServerPacket{timestamps, with_runs}).size(), room);
    EXPECT_LE(encode(ServerPacket{timestamps, ReliableFragment{most, true, Bytes(max_fragment_size)}}).size(),
              room);
    EXPECT_LE(encode(ServerPacket{timestamps,
                                  Disconnect{DisconnectReason::Banned, std::string(max_line_bytes, 'x')}})
                  .size(),
              room);

    InputBatch batch{{most}, max_players_per_client, {}, true};
    for (Ticks tick{}; tick < max_batch_ticks; ++tick) {
        batch.inputs.append(
            std::vector(batch.players, tick.count() % 2 == 0 ? Input{-128, 127, true} : Input{127, -128}));
    }
    const Bytes bytes = encode(
        ClientPacket{timestamps, {most, most}, ClientUpdate{most, LevelState::Loaded, Tick{most}, batch}});
    EXPECT_LE(bytes.size(), room);
    EXPECT_EQ(std::get<ClientUpdate>(decode<ClientPacket>(bytes).value_or(ClientPacket{}).body).batch.inputs,
              batch.inputs);
}

TEST(Wire, TheFrameOfAGreetingNeverChanges) {
    const Bytes frame{'M', 'R', 'B', 'L', 1, 2, 0, 7, '9', '.', '1', 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0};
    EXPECT_EQ(write_connectionless({{258, 7, "9.1"}, std::nullopt}), frame);
    EXPECT_EQ(describe(read_connectionless(frame).value_or(ConnectionlessPacket{}).version),
              "9.1 (protocol 258, rules 7)");
}

} // namespace
} // namespace marble::test
