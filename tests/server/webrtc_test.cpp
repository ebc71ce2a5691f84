// STUN, DTLS and the data channel, on virtual time. tests/web has them with real browsers.
#include "common/base/random.h"
#include "common/net/connectionless.h"
#include "common/sim/tick.h"
#include "common/transport/addresses.h"
#include "server/web/stun.h"
#include "tests/support/webrtc_peer.h"

#include <gmock/gmock.h>

#include <thread>

namespace marble::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

Address peer_at(const char* ip, std::uint16_t port, TransportKind transport = TransportKind::Udp) {
    return {parse_ip(ip)->ip, port, transport};
}

/// A datagram of a session begins with a byte such as this.
constexpr std::uint8_t session_byte = 0x80;
const Address browser = peer_at("192.0.2.1", 32853);
const Address ada_on_webrtc = peer_at("192.0.2.1", 32853, TransportKind::WebRtc);

TEST(Stun, AResponseHasTheTransactionAndTheMaskedAddress) {
    const Bytes response = answer_binding_request(binding_request("secret"), browser, "secret").value();
    // RFC 5769 gives these eight bytes for that address and port.
    EXPECT_EQ(to_hex(ByteView{response}.first(32)),
              "0101002c2112a4420102030405060708090a0b0c002000080001a147e112a643");
    EXPECT_EQ(
        answer_binding_request(binding_request("secret"), peer_at("2001:db8::1", 9), "secret").value().size(),
        76);
}

TEST(Stun, ARequestThatIsUnsignedChangedCutShortOrTooSmallToAnswerGetsNothing) {
    const Bytes request = binding_request("secret");
    EXPECT_FALSE(answer_binding_request(request, browser, "another"));
    // The last eight bytes are the checksum, which the signature does not cover.
    for (std::size_t place = 0; place < request.size() - 8; ++place) {
        Bytes changed = request;
        changed[place] ^= 1U;
        const bool is_length_of_signature = place == request.size() - 30 || place == request.size() - 29;
        EXPECT_EQ(answer_binding_request(changed, browser, "secret").has_value(), is_length_of_signature)
            << place;
        EXPECT_FALSE(answer_binding_request(ByteView{request}.first(place), browser, "secret")) << place;
    }
    Bytes bare{request.begin(), request.begin() + 20};
    sign_stun_message(bare, "secret");
    EXPECT_FALSE(answer_binding_request(bare, browser, "secret"));
}

TEST(WebRtc, IsToldFromTheGamesOwnDatagrams) {
    EXPECT_TRUE(is_webrtc(binding_request("")));
    EXPECT_TRUE(is_webrtc(WebRtcPeer{}.take_datagrams().at(0)));
    EXPECT_FALSE(is_webrtc(write_connectionless({our_version(), Hello{}})));
    EXPECT_FALSE(is_webrtc(SecureChannel(session_mark, TransportKeys{Secret{}, Secret{}}).seal(Bytes{1})));
    EXPECT_FALSE(is_webrtc({}));
}

TEST(WebRtc, CarriesDatagramsOfEverySizeBothWaysUnderThePeersRealAddress) {
    WebRtcNetwork network;
    WebRtcPeer& peer = network.join(browser);
    for (const std::size_t size : {std::size_t{1}, std::size_t{1140}, max_datagram_size}) {
        const Bytes message(size, 7);
        peer.channel().value().send(message);
        network.server.send({ada_on_webrtc, message}, network.now);
        network.tick();
        EXPECT_THAT(std::exchange(peer.messages, {}), ElementsAre(message));
        ASSERT_EQ(network.delivered.size(), 1);
        EXPECT_EQ(network.delivered[0].peer, ada_on_webrtc);
        EXPECT_EQ(std::exchange(network.delivered, {})[0].bytes, message);
    }
}

TEST(WebRtc, AStrangerCostsNoMemoryAndDrawsNoMoreThanItSent) {
    WebRtcNetwork network;
    WebRtcPeer peer;
    const Bytes hello = peer.take_datagrams().at(0);
    network.deliver(browser, hello);
    ASSERT_EQ(network.sent.size(), 1);
    EXPECT_LE(network.sent[0].bytes.size(), hello.size());
    peer.receive(network.sent[0].bytes);
    const Bytes hello_with_cookie = peer.take_datagrams().at(0);
    network.deliver(peer_at("192.0.2.2", browser.port), hello_with_cookie);
    EXPECT_EQ(network.server.count_peers(), 0) << "the cookie is for another address";
    network.deliver(browser, hello_with_cookie);
    EXPECT_EQ(network.server.count_peers(), 1);
}

TEST(WebRtc, ALostDatagramIsNotSentAgainAndHoldsUpNoOther) {
    WebRtcNetwork network;
    const WebRtcPeer& peer = network.join(browser);
    network.server.send({ada_on_webrtc, {1}}, network.now);
    network.sent.clear();
    network.server.send({ada_on_webrtc, {2}}, network.now);
    for (int tick = 0; tick < 300; ++tick) {
        network.tick();
    }
    EXPECT_THAT(peer.messages, ElementsAre(Bytes{2}));
}

TEST(WebRtc, WhatCongestionControlWouldQueueIsDroppedAndSendingGoesOnAfterwards) {
    WebRtcNetwork network;
    WebRtcPeer& peer = network.join(browser);
    for (int count = 0; count < 50; ++count) {
        network.server.send({ada_on_webrtc, Bytes(1000, 1)}, network.now);
    }
    const std::size_t sent_at_once = network.sent.size();
    for (int tick = 0; tick < 100; ++tick) {
        network.tick();
    }
    EXPECT_LT(sent_at_once, 20);
    EXPECT_EQ(std::exchange(peer.messages, {}).size(), sent_at_once + 1);
    network.server.send({ada_on_webrtc, {2}}, network.now);
    network.tick();
    EXPECT_THAT(peer.messages, ElementsAre(Bytes{2}));
}

TEST(WebRtc, SendingGoesOnAfterBurstsOfSplitDatagramsWereLost) {
    WebRtcNetwork network;
    WebRtcPeer& peer = network.join(browser);
    for (std::size_t size = 1000; size <= max_datagram_size; size += 20) {
        for (int count = 0; count < 30; ++count) {
            network.server.send({ada_on_webrtc, Bytes(size, session_byte)}, network.now);
        }
        network.sent.clear();
        peer.messages.clear();
        const Bytes small(32, session_byte);
        for (int tick = 0; tick < 1000 && std::ranges::count(peer.messages, small) < 5; ++tick) {
            peer.channel()->send(small);
            network.server.send({ada_on_webrtc, small}, network.now);
            network.tick();
            // usrsctp gives a chunk up only once it is also some milliseconds old by the real clock.
            std::this_thread::sleep_for(std::chrono::milliseconds{1});
        }
        ASSERT_GE(std::ranges::count(peer.messages, small), 5) << size;
    }
}

TEST(WebRtc, OneAddressHoldsOnlySoManyPeers) {
    WebRtcNetwork network{{.per_address = 2}};
    EXPECT_TRUE(network.join(peer_at("192.0.2.1", 1)).channel());
    EXPECT_TRUE(network.join(peer_at("192.0.2.1", 2)).channel());
    EXPECT_FALSE(network.join(peer_at("192.0.2.1", 3)).channel());
    EXPECT_TRUE(network.join(peer_at("192.0.2.2", 1)).channel());
}

TEST(WebRtc, APeerLastsOnlyWhileItTalksAndIsInASession) {
    WebRtcNetwork network;
    WebRtcPeer& player = network.join(browser);
    WebRtcPeer& unanswered = network.join(peer_at("192.0.2.2", 1));
    WebRtcPeer& silent = network.join(peer_at("192.0.2.3", 1));
    for (const Time end = network.now + PeerActivity::timeout + Ticks{10}; network.now < end;
         network.tick()) {
        player.channel()->send(Bytes{1});
        unanswered.channel()->send(Bytes{1});
        network.server.send({ada_on_webrtc, Bytes(32, session_byte)}, network.now);
        network.server.send(
            {peer_at("192.0.2.2", 1, TransportKind::WebRtc), write_connectionless({our_version(), {}})},
            network.now);
        network.server.send({peer_at("192.0.2.3", 1, TransportKind::WebRtc), Bytes(32, session_byte)},
                            network.now);
    }
    EXPECT_EQ(network.server.count_peers(), 1);
    EXPECT_THAT((std::array{player.dtls().is_open(), unanswered.dtls().is_open(), silent.dtls().is_open()}),
                ElementsAre(true, false, false));
}

TEST(WebRtc, AMessageThatIsTooLargeEndsTheChannel) {
    WebRtcNetwork network;
    network.join(browser).channel()->send(Bytes(max_datagram_size + 1, 1));
    network.tick();
    network.tick();
    EXPECT_THAT(network.delivered, IsEmpty());
    EXPECT_EQ(network.server.count_peers(), 0);
}

} // namespace
} // namespace marble::test
