// The client's connection to a server, kept up through as many sessions as it takes.
//
// When the server goes quiet, packets go on in the old session, which is enough if only the network was down.
// A new handshake runs beside them, in case the server has lost the session. Whichever is answered wins.
#pragma once

#include "client/core/config.h"
#include "client/core/handshake_initiator.h"
#include "common/base/result.h"
#include "common/net/messages.h"
#include "common/net/rtt_estimator.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace marble::client {

/// The totals since the connection was made. Bytes are UDP payload.
struct Traffic {
    std::uint64_t bytes_in = 0;
    std::uint64_t bytes_out = 0;
    std::uint64_t packets_expected = 0;
    std::uint64_t packets_arrived = 0;
};

class Connection {
public:
    /// Connecting fails after this long if the server has never answered.
    static constexpr std::chrono::seconds connect_limit{5};

    /// On a real network, `csprng` must be the system's.
    Connection(ClientConfig config, const Csprng& csprng, Time now);

    /// Returns the decrypted packet, if the datagram holds one for the layers above.
    std::optional<ServerPacket> receive(const Datagram& datagram, Time now);

    void update(Time now);
    void send(decltype(ClientPacket::body) body, FragmentAck ack, Time now);

    /// Sets whether later sessions join as spectators.
    void set_spectating(bool spectating) { config_.spectating = spectating; }
    /// Makes later sessions open this arena again, should the server have been restarted meanwhile.
    void set_private_arena(const std::string& code) { config_.arena = {code, true}; }
    /// Sets the skin that a player asks for in later sessions, if there is such a player.
    void set_skin(std::size_t player, Skin skin);
    /// Drops the session, and asks for one with other players or in another arena.
    void rejoin(std::vector<std::string> names, std::vector<Skin> skins, ArenaChoice arena);
    /// Returns, once, why the server refused that. The connection has then gone back to the seats that it
    /// had.
    std::optional<Error> take_refusal() { return std::exchange(refusal_, std::nullopt); }

    /// Ends the connection with "The server at NAME `what`."
    void fail(std::string_view what);

    /// Returns how many sessions there have been. All that was learned in one is void in the next.
    int sessions() const { return sessions_; }
    bool joined() const { return sessions_ > 0; }
    bool reconnecting() const { return joined() && !failure_ && silence_ > away_after; }
    /// Returns how long it has been since the last packet from the server.
    Time silence() const { return silence_; }
    const std::optional<Error>& failure() const { return failure_; }
    /// Returns true if the failure is a wrong or missing password.
    bool wants_password() const { return wants_password_; }

    /// Returns true if the server has said that it runs another version.
    bool has_other_version() const { return !other_version_.empty(); }

    /// Returns the server's key, once it has shown one that is trusted.
    const std::optional<PublicKey>& server_key() const { return server_key_; }
    /// Returns the key that the server showed, if the failure is that it is not trusted.
    const std::optional<PublicKey>& untrusted_key() const { return untrusted_key_; }
    const RttEstimator& rtt() const { return rtt_; }
    const Traffic& traffic() const { return traffic_; }
    const ClientConfig& config() const { return config_; }

    std::vector<Datagram> take_datagrams();

private:
    void receive(const ConnectionlessPacket& connectionless, const Address& from, Time now);
    std::optional<SecureChannel::Opened> open(const Datagram& datagram);
    void check_key(const PublicKey& key);
    void on_disconnect(const Disconnect& disconnect);
    void start_handshake(Time now);

    ClientConfig config_;
    /// The config from before a `rejoin` that the server has yet to answer.
    std::optional<ClientConfig> before_rejoin_;
    std::optional<Error> refusal_;
    Csprng csprng_;
    KeyPair identity_;

    std::optional<HandshakeInitiator> initiator_;
    std::string other_version_;
    bool ever_answered_ = false;
    /// A later handshake may have replaced the session, so `DisconnectReason::Replaced` is expected.
    bool has_new_handshake_ = false;

    std::optional<SecureChannel> channel_;
    Address server_;
    std::optional<PublicKey> server_key_;
    std::optional<PublicKey> untrusted_key_;
    int sessions_ = 0;
    std::optional<Error> failure_;
    bool wants_password_ = false;

    Time last_update_;
    Time silence_{};
    RttEstimator rtt_;
    Traffic traffic_;
    std::vector<Datagram> datagrams_;
};

} // namespace marble::client
