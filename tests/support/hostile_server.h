// A server that has shaken hands with a real client, and then says whatever it is told to.
#pragma once

#include "client/core/client.h"
#include "server/core/door.h"

#include <functional>

namespace marble {

class HostileServer {
public:
    explicit HostileServer(const LevelCache& cache = {});

    // Each takes any bytes for a message of that kind, and wraps them correctly.
    void send_packet(ByteView packet);
    void send_reliable(ByteView message);
    /// With the right checksum.
    void send_snapshot(const Round& round);
    void send_snapshot(Tick tick, ByteView encoded);

    /// Announces a round and sends its level, which need not fit the mode.
    void begin_round(const Setup& setup, const std::string& level_text);
    /// The client plays one.
    void pass_frame(Time time = Ticks{2});

    Client client;
    Time now{};
    /// If not, the client never learns its ping, and its clock never starts.
    bool echoes = true;
    std::function<void()> on_frame;

private:
    void send(const decltype(ServerPacket::body)& body);

    std::optional<SealedChannel> channel_;
    std::uint32_t chunk_ = first_chunk_number;
    RoundNumber round_ = 0;
};

} // namespace marble
