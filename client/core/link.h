// The client's connection to a server, kept up through as many sessions as it takes.
//
// When the server goes quiet, packets go on in the old session, which is enough if only the network was down.
// A new handshake runs beside them, in case the server has lost the session. Whichever is answered wins.
#pragma once

#include "client/core/config.h"
#include "client/core/dialer.h"
#include "common/base/result.h"
#include "common/net/messages.h"
#include "common/net/round_trip.h"

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace marble {

/// Since the link was made. Bytes are UDP payload.
struct Traffic {
    std::uint64_t bytes_in = 0;
    std::uint64_t bytes_out = 0;
    std::uint64_t packets_expected = 0;
    std::uint64_t packets_arrived = 0;
};

class Link {
public:
    /// For a server that has never answered.
    static constexpr std::chrono::seconds connect_limit{5};

    /// On a real network, `entropy` must be the system's.
    Link(ClientConfig config, const Entropy& entropy, Time now);

    /// The packet in the datagram, if there is one for the layers above.
    std::optional<ServerPacket> receive(const Datagram& datagram, Time now);

    void update(Time now);
    void send(decltype(ClientPacket::body) body, ChunkAck ack, Time now);

    /// What later sessions ask for.
    void set_watching(bool watching) { config_.watching = watching; }
    /// They open it again, should the server have been restarted meanwhile.
    void set_private_arena(const std::string& code) { config_.arena = {code, true}; }

    /// Ends the link with "The server at NAME `what`."
    void fail(std::string_view what);

    /// How many it has had. All that was learned in one is void in the next.
    int sessions() const { return sessions_; }
    bool joined() const { return sessions_ > 0; }
    bool reconnecting() const { return joined() && !failure_ && silence_ > away_after; }
    /// How long it has been trying without a word from the server.
    Time silence() const { return silence_; }
    const std::optional<Error>& failure() const { return failure_; }
    /// Whether the failure is a wrong or missing password.
    bool wants_password() const { return wants_password_; }

    /// Returns the server's key, once it has shown one that is trusted.
    const std::optional<PublicKey>& server_key() const { return server_key_; }
    /// Returns the key that the server showed, if the failure is that it is not trusted.
    const std::optional<PublicKey>& untrusted_key() const { return untrusted_key_; }
    const RoundTrip& round_trip() const { return round_trip_; }
    const Traffic& traffic() const { return traffic_; }
    const ClientConfig& config() const { return config_; }

    std::vector<Datagram> take_datagrams();

private:
    void receive(const Greeting& greeting, const Address& from, Time now);
    std::optional<SealedChannel::Opened> open(const Datagram& datagram);
    void check_key(const PublicKey& key);
    void hear_goodbye(const Goodbye& goodbye);
    void dial(Time now);

    ClientConfig config_;
    Entropy entropy_;
    KeyPair identity_;

    std::optional<Dialer> dialer_;
    std::string other_version_;
    bool ever_answered_ = false;
    /// A later handshake may have replaced the session, so being told that it was replaced is no news.
    bool redialled_ = false;

    std::optional<SealedChannel> channel_;
    Address server_;
    std::optional<PublicKey> server_key_;
    std::optional<PublicKey> untrusted_key_;
    int sessions_ = 0;
    std::optional<Error> failure_;
    bool wants_password_ = false;

    Time last_update_;
    Time silence_{};
    RoundTrip round_trip_;
    Traffic traffic_;
    std::vector<Datagram> datagrams_;
};

} // namespace marble
