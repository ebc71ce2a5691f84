// A server that has shaken hands with a real client, and then says whatever it is told to.
#pragma once

#include "client/core/client.h"
#include "server/core/handshake_acceptor.h"

#include <functional>

namespace marble::test {

using namespace client;
using namespace server;

class HostileServer {
public:
    explicit HostileServer(const LevelCache& cache = {});

    // Each of these functions takes any bytes for a message of that kind, and wraps them correctly.
    void send_packet(ByteView packet);
    void send_reliable(ByteView message);
    /// Sends a round with the right checksum.
    void send_snapshot(const Round& round);
    void send_snapshot(Tick tick, ByteView encoded);

    /// Announces a round and sends its level, which need not fit the mode.
    void begin_round(const Setup& setup, const std::string& level_text);
    /// Lets the client play one frame.
    void pass_frame(Time time = Ticks{2});

    Client client;
    Time now{};
    /// Without echoes, the client never learns its ping, and its clock never starts.
    bool echoes = true;
    std::function<void()> on_frame;

private:
    void send(const decltype(ServerPacket::body)& body);

    std::optional<SecureChannel> channel_;
    std::uint32_t fragment_ = first_fragment_number;
    RoundNumber round_ = 0;
};

} // namespace marble::test
