#include "common/crypto/noise.h"
#include "common/crypto/secure_channel.h"

#include <gtest/gtest.h>

namespace marble::test {
namespace {

KeyPair key_of(std::uint8_t byte) {
    Secret secret{};
    secret.fill(byte);
    return KeyPair{secret};
}

struct Ends {
    NoiseHandshake client{NoiseHandshake::Role::Initiator, bytes_of("prologue"), key_of(1), key_of(2)};
    NoiseHandshake server{NoiseHandshake::Role::Responder, bytes_of("prologue"), key_of(3), key_of(4)};
};

std::string pass(NoiseHandshake& from, NoiseHandshake& to, std::string_view payload) {
    const Bytes message = from.write(bytes_of(payload)).value_or(Bytes{});
    EXPECT_EQ(to_hex(to.read(message).value_or(Bytes{0})), to_hex(bytes_of(payload)));
    return to_hex(message);
}

// The expected bytes are what an independent implementation, dissononce 0.34.3, gives for these keys and
// payloads.
TEST(Noise, EveryByteMatchesAnIndependentImplementation) {
    auto [client, server] = Ends{};
    EXPECT_EQ(pass(client, server, "one"), "ce8d3ad1ccb633ec7b70c17814a5c76ecd029685050d344745ba05870e587d59"
                                           "6f6e65");
    EXPECT_EQ(pass(server, client, "two"), "ac01b2209e86354fb853237b5de0f4fab13c7fcbf433a61c019369617fecf10b"
                                           "b719b14d19eaf5ca91c89748c5ce8668e6864f05ee2367682b3e0c2fd086f0b4"
                                           "1e15a359c6c657b102c7d771aabaf72cde7ec4a57e2920fd6206093a0d88fd65"
                                           "5f8e42");
    EXPECT_EQ(pass(client, server, "three"),
              "539a5cf3ae8a0a9134b32bfa775a1522db3558a1351ed4101989b8b88aa6a6f0"
              "2e07d6623b142d745b8b79fa5d1e7415330ac64ec42d9e0f108ed58c598eabc6"
              "483e525fc4");
    EXPECT_EQ(to_hex(client.hash()), "b4341393e866ec5c1d3510482a6255075b545456d46581fc0e5335272506959c");
    EXPECT_EQ(server.remote_key(), key_of(1).public_key);
    EXPECT_EQ(client.remote_key(), key_of(3).public_key);

    const auto sealed = [](const Secret& key) {
        return to_hex(encrypt(key, 0x0102030405, bytes_of("header"), bytes_of("packet")));
    };
    EXPECT_EQ(sealed(client.split().send), "968322db4b116406c350c155e963e3e152a2eef79e38");
    EXPECT_EQ(sealed(server.split().send), "e9589f5b368381ddb9275b45220f8a379b3ca9e1057c");
    EXPECT_EQ(client.split().receive, server.split().send);
}

TEST(Noise, AMessageThatIsChangedOrCutIsRefusedAndDoesNoHarm) {
    auto [client, server] = Ends{};
    pass(client, server, "");
    const Bytes message = server.write(bytes_of("two")).value_or(Bytes{});
    for (std::size_t at = 0; at < message.size(); ++at) {
        Bytes changed = message;
        changed[at] ^= 1U;
        EXPECT_FALSE(client.read(changed)) << at;
        EXPECT_FALSE(client.read(ByteView{message}.first(at))) << at;
    }
    EXPECT_TRUE(client.read(message));
}

TEST(Noise, AKeyThatMakesNoSecretIsRefused) {
    NoiseHandshake server = Ends{}.server;
    ASSERT_TRUE(server.read(Bytes(32)));
    EXPECT_FALSE(server.write({}));
}

struct Channels {
    SecureChannel here{session_mark | 7U, {key_of(1).secret, key_of(2).secret}};
    SecureChannel there{session_mark | 7U, {key_of(2).secret, key_of(1).secret}};
};

TEST(SecureChannel, LetsEachDatagramThroughOnceInAnyOrderWithinItsWindow) {
    auto [here, there] = Channels{};
    std::vector<DatagramBytes> sent(400);
    for (DatagramBytes& datagram : sent) {
        datagram = here.seal(Bytes{1, 2});
    }
    const auto newest = there.open(sent[399]).value_or(SecureChannel::Opened{});
    EXPECT_EQ(newest.packet, (Bytes{1, 2}));
    EXPECT_TRUE(newest.newest);
    for (std::size_t i = 0; i < 399; ++i) {
        EXPECT_EQ(there.open(sent[i]).has_value(), 399 - i < SecureChannel::replay_window) << i;
    }
    for (const DatagramBytes& datagram : sent) {
        EXPECT_FALSE(there.open(datagram));
    }
}

TEST(SecureChannel, RefusesAnyChangeAndItsOwnDatagrams) {
    auto [here, there] = Channels{};
    const DatagramBytes datagram = here.seal(Bytes{1, 2, 3});
    for (std::size_t bit = 0; bit < 8 * datagram.size(); ++bit) {
        DatagramBytes changed = datagram;
        changed[bit / 8] ^= static_cast<std::uint8_t>(1U << (bit % 8));
        EXPECT_FALSE(there.open(changed)) << bit;
    }
    EXPECT_FALSE(here.open(datagram));
    EXPECT_TRUE(there.open(datagram));
}

/// Returns true if the secret is anywhere in the object's own bytes.
bool holds(const auto& object, const Secret& secret) {
    return !std::ranges::search(ByteView{reinterpret_cast<const std::uint8_t*>(&object), sizeof object},
                                secret)
                .empty();
}

TEST(Secrets, ASeedIsGoneOnceAKeyHasBeenDrawnFromIt) {
    const Secret seed = keyed_hash({}, bytes_of("seed"));
    Csprng csprng{seed};
    ASSERT_TRUE(holds(csprng, seed));
    const Secret drawn = csprng.secret();
    EXPECT_FALSE(holds(csprng, seed) || holds(csprng, drawn));
    EXPECT_EQ(Csprng{seed}.secret(), drawn);
}

TEST(Secrets, ACopyOfTheSystemsEntropyCannotRepeatIt) {
    Csprng csprng = Csprng::of_system().fork();
    Csprng copy = csprng;
    EXPECT_NE(csprng.secret(), copy.secret());
}

TEST(Secrets, AFinishedHandshakeHoldsNothingThatOpensItsSession) {
    Csprng csprng{Secret{}};
    const KeyPair ephemeral = csprng.key_pair();
    NoiseHandshake client{NoiseHandshake::Role::Initiator, {}, csprng.key_pair(), csprng.key_pair()};
    NoiseHandshake server{NoiseHandshake::Role::Responder, {}, csprng.key_pair(), ephemeral};
    ASSERT_TRUE(server.read(*client.write({})) && client.read(*server.write({})) &&
                server.read(*client.write({})));
    ASSERT_TRUE(holds(server, ephemeral.secret));
    const TransportKeys keys = server.split();
    EXPECT_FALSE(holds(server, ephemeral.secret));
    EXPECT_NE(server.split().send, keys.send);
}

} // namespace
} // namespace marble::test
