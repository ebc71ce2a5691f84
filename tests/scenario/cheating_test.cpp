// A modified client gains nothing, and a bad peer disturbs nobody.
#include "common/net/wire.h"
#include "tests/support/servers.h"

#include <gmock/gmock.h>

namespace marble::test {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::IsEmpty;

constexpr Address outsider{{9}, 9};

std::string lanes() {
    const std::string lane = "S" + std::string(300, '_') + "E\n";
    return lane + std::string(302, '#') + '\n' + lane;
}

/// A real connection, with no client above it to keep it honest. It is next door to the server.
class Cheating : public testing::Test {
protected:
    void SetUp() override {
        ASSERT_TRUE(sim.run_until([&] { return honest.client.world() != nullptr; }));
        sim.on_send = [&](const Address& /*from*/, const Datagram& sent) {
            if (sent.peer == outsider) {
                const auto packet =
                    cheat.receive({SimHarness::server_address, sent.bytes}, sim.now() + faked_ping);
                if (const auto* relay = packet ? std::get_if<InputRelay>(&packet->body) : nullptr) {
                    furthest_read =
                        std::max(furthest_read, unpack_runs(relay->runs, relay->tick).value().at(0).last() -
                                                    sim.round().tick);
                }
            }
        };
        sim.on_tick = [&] {
            cheat.update(sim.now());
            for (int copy = 0; copy < copies; ++copy) {
                cheat.send(ClientUpdate{claimed_round, LevelState::Loaded, {}, batch()}, {}, sim.now());
            }
            for (const Datagram& datagram : cheat.take_datagrams()) {
                sim.server().receive({outsider, datagram.bytes}, sim.now());
                last_sent = datagram.bytes;
            }
        };
        ASSERT_TRUE(sim.run_until([&] { return sim.round().in_use(1); }));
    }

    const Marble& marble(Slot slot) const { return sim.round().world.marbles[slot]; }
    Tick due() const { return sim.round().tick.next(); }

    SimHarness sim{config_for({lanes()})};
    SimClient& honest = sim.join();
    Connection cheat{{{SimHarness::server_address}, "stage", {"Eve"}}, Secret{9}, {}};
    std::function<InputBatch()> batch = [this] { return InputBatch{due(), 1, {Input{}}}; };
    int copies = 1;
    RoundNumber claimed_round = 1;
    Time faked_ping{};
    /// The cheat has been told of input this far beyond what the server had played.
    Ticks furthest_read{};
    DatagramBytes last_sent;
};

TEST_F(Cheating, OversizedInputAndMoreDatagramsAreNoFaster) {
    honest.input[0] = {100, 0, true};
    batch = [&] { return InputBatch{due(), 1, std::vector(40, Input{127, 0, true})}; };
    copies = 20;
    ASSERT_TRUE(sim.run_until([&] { return sim.round().phase == Phase::Playing; }));
    sim.run(2s);
    EXPECT_GT(marble(0).position.x, 1000_px);
    EXPECT_EQ(marble(1).position.x, marble(0).position.x);
    EXPECT_EQ(honest.client.counters().ticks_guessed, 0);
}

TEST_F(Cheating, ClaimingAnotherRoundTakesBackNoInput) {
    batch = [&] { return InputBatch{due(), 1, {steering(50, 0)}}; };
    claimed_round = 7;
    sim.run(100ms);
    EXPECT_EQ(sim.round().players[1].input, steering(50, 0));
}

TEST_F(Cheating, AFakedPingShowsAtMost80MsOfARivalsComingInput) {
    honest.conditions = {20ms, 20ms};
    faked_ping = 2s;
    Random random{1};
    honest.before_frame = [&] { honest.input[0] = steering(random.between(-9, 9), 0); };
    sim.run(10s);
    EXPECT_GT(furthest_read, 50ms);
    EXPECT_LE(furthest_read, 80ms);
}

TEST_F(Cheating, AnUnreadableRequestIsCountedAndAnOversizedOneEndsTheSession) {
    const auto& malformed = sim.server().counters().dropped[static_cast<std::size_t>(DropReason::Malformed)];
    cheat.send(ReliableFragment{first_fragment_number, true, FragmentBytes{Bytes(3, 0xff)}}, {}, sim.now());
    sim.run(100ms);
    EXPECT_EQ(malformed, 1);
    EXPECT_EQ(sim.arena().people(), 2);
    cheat.send(
        ReliableFragment{first_fragment_number + 1, true, FragmentBytes{Bytes(max_request_bytes + 1, 0)}}, {},
        sim.now());
    sim.run(100ms);
    EXPECT_EQ(malformed, 2);
    EXPECT_EQ(sim.arena().people(), 1);
}

TEST_F(Cheating, InputForFarTicksOrForMorePlayersMovesNobody) {
    Random random{1};
    batch = [&] {
        const int away =
            random.percent(50) ? random.between(64, 2'000'000'000) : -random.between(100, 2'000'000'000);
        return random.percent(50)
                   ? InputBatch{due() + Ticks{away}, 1, std::vector(10, steering(100, 0)), true}
                   : InputBatch{due(), 2, std::vector(10, steering(100, 0))};
    };
    copies = 5;
    sim.run(7s);
    EXPECT_EQ(sim.round().phase, Phase::Playing);
    EXPECT_EQ(marble(0).position.x, 16_px);
    EXPECT_EQ(marble(1).position.x, 16_px);
}

TEST_F(Cheating, AForgedSenderCannotAimTheSnapshotsAtSomeoneElse) {
    constexpr Address victim{{5}, 5};
    std::size_t from_cheat = 0;
    std::size_t to_victim = 0;
    sim.on_send = [&](const Address& /*from*/, const Datagram& sent) {
        to_victim += sent.peer == victim ? sent.bytes.size() : 0;
    };
    sim.on_tick = [&] {
        cheat.send(PathChallenge{static_cast<std::uint32_t>(from_cheat)}, {}, sim.now());
        cheat.send(ClientUpdate{1, LevelState::Wanted, {}, {}}, {}, sim.now());
        for (const Datagram& datagram : cheat.take_datagrams()) {
            from_cheat += datagram.bytes.size();
            sim.server().receive({victim, datagram.bytes}, sim.now());
        }
    };
    sim.run(2s);
    EXPECT_GT(to_victim, 0);
    EXPECT_LT(to_victim, from_cheat / 2);
}

TEST_F(Cheating, ARecordedDatagramDoesNothingASecondTime) {
    sim.on_tick = [&] { sim.server().receive({outsider, last_sent}, sim.now()); };
    sim.run(2s);
    EXPECT_FALSE(sim.arena().status().players.at(1).connected);
}

Bytes connectionless(const Handshake& message) {
    return write_connectionless({our_version(), message});
}

/// Answers the way that a client would up to the `Initiation`, and returns the size of what that brings.
std::size_t half_open(Server& server, const Address& hello_from, const Address& initiation_from,
                      std::uint64_t nonce, Time hello_at, Time now) {
    server.receive({hello_from, connectionless(Hello{nonce})}, hello_at);
    std::size_t size = 0;
    for (const Datagram& answer : datagrams_from(server)) {
        EXPECT_LE(answer.bytes.size(), connectionless(Hello{nonce}).size());
        const auto challenge = std::get<Challenge>(
            read_connectionless(answer.bytes).value_or(ConnectionlessPacket{}).message.value_or(Hello{}));
        server.receive({initiation_from, connectionless(Initiation{nonce, challenge.cookie, Bytes(32, 9)})},
                       now);
        for (const Datagram& response : datagrams_from(server)) {
            size += response.bytes.size();
        }
    }
    return size;
}

TEST(Strangers, GetNoKeyExchangeWithoutAFreshCookieOfTheirOwn) {
    Server server{config_for({"S_E"}), Secret{}, {}};
    EXPECT_EQ(half_open(server, outsider, {{8}, 9}, ~0ULL, {}, {}), 0);
    EXPECT_GT(half_open(server, outsider, outsider, 3, {}, 1s), 0);
    EXPECT_EQ(half_open(server, outsider, outsider, 2, {}, 25s), 0);
    EXPECT_THAT(server.status().at(0).players, IsEmpty());
    EXPECT_EQ(server.counters().dropped[static_cast<std::size_t>(DropReason::BadCookie)], 2);
}

TEST(Strangers, AFloodOfHandshakesAndJunkNeitherDisturbsPlayersNorKeepsNewcomersOut) {
    SimHarness sim{config_for({lanes()})};
    SimClient& ada = sim.join();
    sim.run(1s);
    Random random{1};
    int key_exchanges = 0;
    DatagramBytes overheard;
    sim.on_send = [&](const Address& from, const Datagram& sent) {
        overheard = from == ada.address ? sent.bytes : overheard;
    };
    for (int tick = 0; tick < 400; ++tick) {
        sim.run(10ms);
        for (int i = 0; i < 10; ++i) {
            const Address from{outsider.ip, static_cast<std::uint16_t>(random.next())};
            if (half_open(sim.server(), from, from, random.next(), sim.now(), sim.now()) > 0) {
                ++key_exchanges;
            }
            Bytes junk{overheard.begin(), overheard.end()};
            junk.resize(1 + random.next() % 80, 0xff);
            junk.back() ^= 1U;
            sim.server().receive({ada.address, junk}, sim.now());
            ada.client.receive({SimHarness::server_address, junk}, sim.now());
        }
        if (tick == 200) {
            sim.join({"Bob"});
        }
    }
    EXPECT_LT(key_exchanges, 150);
    EXPECT_THAT(names(sim), ElementsAre("Ada", "Bob"));
    EXPECT_EQ(ada.client.counters().ticks_guessed, 0);
    EXPECT_EQ(ada.failure(), "");
}

} // namespace
} // namespace marble::test
