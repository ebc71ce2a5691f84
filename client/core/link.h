// The client's connection: finding the server, the handshake, and packets from then on.
#pragma once

#include "common/base/result.h"
#include "common/net/greeting.h"
#include "common/net/messages.h"
#include "common/net/round_trip.h"

#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace marble {

struct ClientConfig {
    /// All are tried at once, and the first to answer is kept.
    std::vector<Address> server_addresses;
    /// How messages name the server.
    std::string server_name;
    /// One for each player at this client.
    std::vector<std::string> names;
};

class Link {
public:
    static constexpr std::chrono::seconds connect_limit{5};

    /// `nonce` must be random on a real network.
    Link(ClientConfig config, std::uint64_t nonce, Time now);

    /// The packet in the datagram, if it is one of this session's.
    std::optional<ServerPacket> receive(const Datagram& datagram, Time now);

    /// Repeats the handshake while it is unanswered, and notices silence.
    void update(Time now);

    void send(decltype(ClientPacket::body) body, ChunkAck ack, Time now);

    /// Ends the link with "The server at NAME `what`."
    void fail(std::string_view what);

    bool joined() const { return joined_; }
    const std::optional<Error>& failure() const { return failure_; }
    std::optional<Time> ping() const { return round_trip_.estimate(); }
    Time silent_for(Time now) const { return now - last_heard_; }
    const ClientConfig& config() const { return config_; }

    std::vector<Datagram> take_datagrams() { return std::exchange(datagrams_, {}); }

private:
    void receive(const Greeting& greeting, const Address& from, Time now);
    void greet(Time now);

    ClientConfig config_;
    std::uint64_t nonce_;
    std::optional<SessionId> session_;
    bool joined_ = false;
    std::optional<Error> failure_;

    Time last_heard_;
    Time last_greeted_{};
    std::uint32_t packets_sent_ = 0;
    RoundTrip round_trip_;
    std::vector<Datagram> datagrams_;
};

} // namespace marble
