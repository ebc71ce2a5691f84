// What a core dump of the real server would give away.
#include "common/crypto/secure_channel.h"
#include "common/net/connectionless.h"
#include "common/net/wire.h"
#include "common/transport/addresses.h"
#include "common/transport/socket.h"
#include "tests/support/running_server.h"

#include <gtest/gtest.h>

#include <cstring>
#include <fstream>
#include <sstream>

namespace marble::test {
namespace {

bool memory_holds(pid_t pid, const Secret& secret) {
    // Anything larger is address space that a sanitizer has only reserved.
    constexpr std::size_t largest_mapping = std::size_t{256} << 20U;
    const std::string folder = "/proc/" + std::to_string(pid);
    std::ifstream maps{folder + "/maps"};
    std::ifstream memory{folder + "/mem", std::ios::binary};
    for (std::string line; std::getline(maps, line);) {
        std::size_t begin = 0;
        std::size_t end = 0;
        char dash = 0;
        std::string access;
        std::istringstream{line} >> std::hex >> begin >> dash >> end >> access;
        if (access.starts_with("rw") && end - begin <= largest_mapping) {
            std::string bytes(end - begin, '\0');
            memory.clear();
            memory.seekg(static_cast<std::streamoff>(begin)).read(bytes.data(), std::ssize(bytes));
            if (memmem(bytes.data(), bytes.size(), secret.data(), secret.size()) != nullptr) {
                return true;
            }
        }
    }
    return false;
}

TEST(Secrets, OfASessionAreNowhereInTheServersMemoryOnceItHasEnded) {
    const RunningServer server{sprint};
    auto socket = UdpSocket::open(ipv4_loopback(0));
    const auto send = [&](ByteView bytes) { socket->send({ipv4_loopback(server.port), bytes}); };
    const auto exchange = [&](const Handshake& message) {
        send(write_connectionless({our_version(), message}));
        std::optional<ConnectionlessPacket> answer;
        EXPECT_TRUE(eventually([&] {
            socket->receive_waiting(
                [&](const Datagram& datagram) { answer = read_connectionless(datagram.bytes); });
            return answer.has_value();
        }));
        return answer.value().message.value();
    };
    Csprng csprng{Secret{}};
    NoiseHandshake noise{NoiseHandshake::Role::Initiator, noise_prologue(), csprng.key_pair(),
                         csprng.key_pair()};
    const std::uint64_t cookie = std::get<Challenge>(exchange(Hello{1})).cookie;
    const auto response = std::get<Response>(exchange(Initiation{1, cookie, *noise.write({})}));
    ASSERT_TRUE(noise.read(response.noise));
    send(write_connectionless(
        {our_version(), Completion{response.session, *noise.write(encode(JoinRequest{{"Ada"}}))}}));
    const TransportKeys keys = noise.split();
    ASSERT_TRUE(server.logs("player joined"));
    ASSERT_TRUE(memory_holds(server.process.pid(), keys.send)) << "the search must find what is there";

    send(SecureChannel{response.session, keys}.seal(encode(ClientPacket{{}, {}, Disconnect{}})));
    ASSERT_TRUE(eventually([&] { return server.metric("players") == 0; }));
    EXPECT_FALSE(memory_holds(server.process.pid(), keys.send));
    EXPECT_FALSE(memory_holds(server.process.pid(), keys.receive));
}

} // namespace
} // namespace marble::test
