#include "common/base/random.h"
#include "common/net/network_simulator.h"
#include "common/net/reliable_channel.h"
#include "common/net/rtt_estimator.h"
#include "common/net/snapshot_fragments.h"

#include <gtest/gtest.h>

#include <map>

namespace marble::test {
namespace {

using namespace std::chrono_literals;

Bytes random_bytes(Random& random, int size) {
    Bytes bytes(static_cast<std::size_t>(size));
    std::generate(bytes.begin(), bytes.end(), [&] { return static_cast<std::uint8_t>(random.next()); });
    return bytes;
}

TEST(Reliable, MessagesArriveWholeOnceAndInOrderThroughLossDuplicatesAndReordering) {
    Random random{1};
    ReliableSender sender;
    ReliableReceiver receiver;
    std::vector<Bytes> sent;
    for (const int size : {1, 1120, 1121, 90'000, 7, 2240, 30}) {
        sent.push_back(random_bytes(random, size));
        sender.queue(std::make_shared<const Bytes>(sent.back()));
    }
    std::multimap<Time, ReliableFragment> under_way;
    std::vector<Bytes> received;
    for (Time now{}; sender.backlog() > 0 && now < 600s; now += 10ms) {
        while (const auto fragment = sender.next_due(now, 150ms)) {
            for (int copies = random.between(0, 2); copies > 0; --copies) {
                under_way.emplace(now + 1ms * random.between(0, 300), *fragment);
            }
        }
        while (!under_way.empty() && under_way.begin()->first <= now) {
            const auto messages = receiver.receive(under_way.extract(under_way.begin()).mapped())
                                      .value_or(std::vector<Bytes>{});
            received.insert(received.end(), messages.begin(), messages.end());
        }
        if (random.percent(50)) {
            sender.acknowledge(receiver.ack());
        }
    }
    EXPECT_EQ(received, sent);
    EXPECT_EQ(sender.backlog(), 0);
}

TEST(Reliable, WhatIsNeverAcknowledgedIsSentEverLessOften) {
    ReliableSender sender;
    sender.queue(std::make_shared<const Bytes>(Bytes{1}));
    int sends = 0;
    for (Time now{}; now < 10s; now += 10ms) {
        if (sender.next_due(now, 50ms)) {
            ++sends;
        }
    }
    EXPECT_EQ(sends, 10);
}

TEST(Reliable, OnASlowLineAChunkThatIsLostAgainAndAgainStillComesEveryThreeSeconds) {
    ReliableSender sender;
    sender.queue(std::make_shared<const Bytes>(Bytes{1}));
    std::vector<std::int64_t> seconds;
    for (Time now{}; now < 15s; now += 10ms) {
        if (sender.next_due(now, 1s)) {
            seconds.push_back(now / 1s);
        }
    }
    EXPECT_EQ(seconds, (std::vector<std::int64_t>{0, 1, 2, 4, 7, 10, 13}));
}

TEST(Reliable, AnAcknowledgementOfWhatWasNeverSentIsIgnored) {
    ReliableSender sender;
    sender.queue(std::make_shared<const Bytes>(Bytes{1}));
    sender.acknowledge({5, ~0U});
    EXPECT_EQ(sender.backlog(), 1);
}

TEST(Reliable, AMessageWithoutEndIsRefusedAtTheLimit) {
    ReliableReceiver receiver;
    std::uint32_t accepted = 0;
    while (accepted < 2000 &&
           receiver.receive({first_fragment_number + accepted, false, Bytes(max_fragment_size)})) {
        ++accepted;
    }
    EXPECT_EQ(accepted, max_reliable_message / max_fragment_size);
}

TEST(SnapshotFragments, JoinInAnyOrderOnceAndNeverAcrossSnapshots) {
    Random random{1};
    const Bytes whole = random_bytes(random, 2500);
    ASSERT_EQ(count_fragments(whole), 3);
    const auto split = [](const Bytes& bytes, Tick tick) {
        return std::array{fragment_of(bytes, 0, tick, {}), fragment_of(bytes, 1, tick, {}),
                          fragment_of(bytes, 2, tick, {})};
    };
    const auto older = split(random_bytes(random, 2500), Tick{4});
    const auto parts = split(whole, Tick{8});
    SnapshotAssembler assembler;
    for (const SnapshotFragment& part :
         {older[0], older[1], parts[2], older[2], parts[0], older[1], parts[0]}) {
        EXPECT_EQ(assembler.add(part), std::nullopt);
    }
    EXPECT_EQ(assembler.add(parts[1]), whole);
    EXPECT_EQ(assembler.add(parts[1]), std::nullopt);
}

TEST(NetworkSimulator, LosesItsShareInBurstsAndDoublesAndReordersWithinItsJitter) {
    NetworkSimulator path{1};
    std::vector<int> copies(20'000);
    int overtaken = 0;
    std::size_t newest = 0;
    for (std::size_t number = 0; number < copies.size() + 100; ++number) {
        if (number < copies.size()) {
            path.send({{.scope = static_cast<std::uint32_t>(number)}, {}}, {100ms, 20ms, 20, 5},
                      1ms * number);
        }
        while (const auto datagram = path.receive(1ms * number)) {
            const std::size_t sent = datagram->peer.scope;
            ASSERT_NEAR(static_cast<double>(number - sent), 50, 20);
            ++copies[sent];
            if (sent < newest) {
                ++overtaken;
            }
            newest = std::max(newest, sent);
        }
    }
    int bursts = 0;
    for (std::size_t i = 1; i < copies.size(); ++i) {
        if (copies[i] == 0 && copies[i - 1] != 0) {
            ++bursts;
        }
    }
    EXPECT_NEAR(static_cast<double>(std::ranges::count(copies, 0)), 4000, 250);
    EXPECT_NEAR(bursts, 2000, 150);
    EXPECT_NEAR(static_cast<double>(std::ranges::count(copies, 2)), 800, 100);
    EXPECT_GT(overtaken, 1000);
}

TEST(RttEstimator, LeavesOutTheTimeThatThePeerHeldTheStampAndSurvivesTheWrap) {
    RttEstimator here;
    RttEstimator there;
    const Time start = 65'500ms;
    there.on_timestamps(here.stamp(start), 7s);
    EXPECT_EQ(there.estimate(), std::nullopt);
    here.on_timestamps(there.stamp(7s + 30ms), start + 130ms);
    EXPECT_EQ(here.estimate(), 100ms);
}

} // namespace
} // namespace marble::test
