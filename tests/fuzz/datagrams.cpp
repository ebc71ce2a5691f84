// Datagrams as they come off the wire, before decryption. The seeds are the two sides of a real session, and
// since both cores are seeded, what the fuzzer leaves unchanged still gets through the handshake.
// A step's kind is the number of ticks that pass before it.
#include "client/core/client.h"
#include "server/core/server.h"
#include "tests/fuzz/script.h"
#include "tests/fuzz/targets.h"

namespace marble::test {

using namespace client;

namespace {

constexpr Address server_address{{1}, default_port};
constexpr Address client_address{{2}, 1};

Client make_client() {
    return {{{server_address}, "fuzz", {"Ada"}}, Secret{1}, {}};
}

struct Recording {
    Bytes to_server;
    Bytes to_client;
};

Recording record_session() {
    Server server{sampler_config(), Secret{}, {}};
    Client client = make_client();
    Recording recording;
    Time server_heard{};
    Time client_heard{};
    std::vector<Datagram> sent;
    for (Time now{}; now < Ticks{30}; now += Ticks{1}) {
        const auto note = [&](Bytes& script, Time& heard, const Datagram& datagram) {
            add_step(script, static_cast<std::uint8_t>((now - std::exchange(heard, now)) / Ticks{1}),
                     datagram.bytes);
        };
        server.update(now);
        client.update({steering(50, 9)}, now);
        for (const Datagram& datagram : client.take_datagrams()) {
            note(recording.to_server, server_heard, datagram);
            server.receive({client_address, datagram.bytes}, now);
        }
        server.take_datagrams(sent);
        for (const Datagram& datagram : sent) {
            note(recording.to_client, client_heard, datagram);
            client.receive({server_address, datagram.bytes}, now);
        }
    }
    require(client.world() != nullptr, "the recorded client has joined");
    return recording;
}

ByteView as_datagram(ByteView bytes) {
    return bytes.first(std::min(bytes.size(), max_datagram_size));
}

void run_server(ByteView input) {
    Server server{sampler_config(), Secret{}, {}};
    Time now{};
    std::vector<Datagram> sent;
    for (const auto [ticks, bytes] : read_script(input)) {
        now += Ticks{ticks};
        server.update(now);
        server.take_datagrams(sent);
        server.receive({client_address, as_datagram(bytes)}, now);
        server.take_datagrams(sent);
        // Only someone who has got a cookie, and so is at that address, draws more than they send.
        const auto connectionless = read_connectionless(as_datagram(bytes));
        const Handshake message = connectionless ? connectionless->message.value_or(Hello{}) : Hello{};
        const bool proven = session_of(bytes) || std::holds_alternative<Initiation>(message) ||
                            std::holds_alternative<Completion>(message);
        require(proven || sent.empty() || (sent.size() == 1 && sent[0].bytes.size() <= bytes.size()),
                "a stranger's datagram is not amplified");
    }
}

void run_client(ByteView input) {
    Client client = make_client();
    Time now{};
    for (const auto [ticks, bytes] : read_script(input)) {
        now += Ticks{ticks};
        client.update({}, now);
        client.receive({server_address, as_datagram(bytes)}, now);
        client.take_datagrams();
        // The list of servers reads them too.
        if (auto connectionless = read_connectionless(as_datagram(bytes));
            connectionless && connectionless->message) {
            if (auto* server_info = std::get_if<ServerInfo>(&*connectionless->message)) {
                sanitize(*server_info);
            }
        }
    }
}

std::vector<Bytes> seeds(Bytes session, const Handshake& other) {
    Bytes script;
    add_step(script, 0, write_connectionless({our_version(), other}));
    add_step(script, 1, write_connectionless({{99, 1, "9.9"}, Hello{}}));
    return {std::move(session), script};
}

} // namespace

FuzzTarget server_datagrams_target() {
    return {"server-datagrams", run_server, [] { return seeds(record_session().to_server, InfoRequest{7}); }};
}

FuzzTarget client_datagrams_target() {
    return {"client-datagrams", run_client, [] {
                return seeds(record_session().to_client, ServerInfo{1, 2, "Name", "Level", "race", 3, 4});
            }};
}

} // namespace marble::test
