// Real clients play while strangers flood the server, on loopback. There the limits for each address do not
// hold, so the flood counts as if it came from as many addresses as it likes.
#include "common/net/connectionless.h"
#include "common/transport/addresses.h"
#include "common/transport/clock.h"
#include "common/transport/socket.h"
#include "tests/bench/measured_server.h"
#include "tests/bench/report.h"
#include "tests/support/lite_client.h"

#include <fmt/core.h>

#include <future>
#include <thread>

namespace marble::test {
namespace {

using namespace std::chrono_literals;

constexpr int datagrams_per_ms = 20;
constexpr Time stretch = 10s;

/// Sends a third each of junk, of copies of a session of its own, and of handshakes that it never finishes.
void flood(const Address& server, Time time) {
    auto session = UdpSocket::open(ipv4_loopback(0));
    auto stranger = UdpSocket::open(ipv4_loopback(0));
    std::vector<Datagram> overheard;
    for (LiteClient lite_client{server, 1, real_time(), {"", true}}; !lite_client.is_playing();
         std::this_thread::sleep_for(10ms)) {
        session->receive_waiting(
            [&](const Datagram& datagram) { lite_client.receive(datagram, real_time()); });
        lite_client.update(real_time());
        for (const Datagram& datagram : lite_client.take_datagrams()) {
            session->send(overheard.emplace_back(datagram));
        }
    }
    Random random{1};
    const auto answer = [&](const Datagram& datagram) {
        const auto connectionless = read_connectionless(datagram.bytes);
        if (const auto* challenge = connectionless && connectionless->message
                                        ? std::get_if<Challenge>(&*connectionless->message)
                                        : nullptr) {
            stranger->send(
                {server, write_connectionless({our_version(), Initiation{challenge->nonce, challenge->cookie,
                                                                         Bytes(32, 9)}})});
        }
    };
    for (Time next = real_time(), end = next + time; next < end; next += 1ms) {
        std::this_thread::sleep_for(next - real_time());
        stranger->receive_waiting(answer);
        for (int sent = 0; sent < datagrams_per_ms; sent += 3) {
            Bytes junk(1 + random.next() % max_datagram_size, static_cast<std::uint8_t>(random.next()));
            stranger->send({server, junk});
            auto& sender = random.percent(50) ? session : stranger;
            sender->send(overheard[random.next() % overheard.size()]);
            stranger->send({server, write_connectionless({our_version(), Hello{random.next()}})});
        }
    }
}

} // namespace

Rows measure_flood() {
    const MeasuredServer server{{"--level", "Stadium", "--bots", "0"}};
    auto swarm =
        BotSwarm::connect({{ipv4_loopback(server->port)}, "bench", std::vector<std::string>(8, "Bot")});
    const auto late_percent = [&](Time time) {
        const NetStats before = swarm->stats();
        for (const Time end = real_time() + time; real_time() < end;) {
            swarm->play_frame();
        }
        const NetStats after = swarm->stats();
        return 100.0 * static_cast<double>(after.ticks_guessed - before.ticks_guessed) /
               static_cast<double>(after.ticks_played - before.ticks_played);
    };
    late_percent(waiting_time + countdown_time + 1s);
    const double calm = late_percent(stretch);
    const double megabytes = server.megabytes();
    const Usage before = server.usage();
    auto strangers = std::async(std::launch::async, flood, ipv4_loopback(server->port), stretch);
    const double flooded = late_percent(stretch);
    strangers.get();
    const Usage usage = server.usage() - before;
    const double grown = server.megabytes() - megabytes;
    return {{fmt::format("Late input in a flood of {:.0f} datagrams a second",
                         usage["received_datagrams_total"] / usage.time.count()),
             fmt::format("{:.2f}%", flooded),
             fmt::format("{:.2f}% before it; the server took {:.0f}% of its core", calm,
                         100 * usage.cpu / usage.time),
             "0.2 more at most", flooded <= calm + 0.2},
            {"The server's memory after that flood", fmt::format("{:.1f} MB more", grown), "", "1 MB",
             grown < 1}};
}

} // namespace marble::test
