// Passes datagrams between the WebSocket connections, which live on the HTTP server's thread, and the tick's
// thread.
#pragma once

#include "common/http/websocket.h"
#include "server/web/peer_limits.h"

#include <map>
#include <mutex>
#include <optional>

namespace marble::server {

class WebSocketHub {
public:
    /// With the connections of two HTTP servers, this many stay within the usual limit of 1,024 open files.
    static constexpr std::size_t max_peers = 384;
    /// More datagrams than these between two ticks are dropped.
    static constexpr std::size_t max_waiting_per_peer = 32;
    static constexpr std::size_t max_waiting = 4096;

    /// `wake` is called when a datagram has arrived.
    WebSocketHub(const PeerLimits& limits, std::function<void()> wake)
        : limits_(limits), wake_(std::move(wake)) {}

    /// Takes a connection from the real `address`, unless that is over a limit. The hub must outlive the
    /// receiver's use.
    std::optional<WebSocketReceiver> accept(Address address, WebSocketSender sender, Time now);

    /// Hands over what has arrived, and closes the connections that have timed out.
    void receive_waiting(Time now, const std::function<void(const Datagram&)>& handle);
    void send(const Datagram& datagram, Time now);

private:
    struct Peer {
        WebSocketSender sender;
        PeerActivity activity;
        std::size_t waiting = 0;
    };

    void on_message(const Address& address, ByteView message);

    PeerLimits limits_;
    std::function<void()> wake_;
    std::mutex mutex_;
    std::map<Address, Peer> peers_;
    std::vector<Datagram> waiting_;
    /// Only the tick's thread uses this one. It is a member so that its memory is kept.
    std::vector<Datagram> taken_;
};

} // namespace marble::server
