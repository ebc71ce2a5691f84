#include "server/web/websocket_hub.h"

namespace marble::server {

std::optional<WebSocketReceiver> WebSocketHub::accept(Address address, WebSocketSender sender, Time now) {
    const std::scoped_lock lock{mutex_};
    if (!limits_.allow(peers_, max_peers, address)) {
        return std::nullopt;
    }
    // The port only tells connections apart, and two proxies may have used the same.
    address.transport = TransportKind::WebSocket;
    while (peers_.contains(address)) {
        ++address.port;
    }
    peers_.emplace(address, Peer{std::move(sender), PeerActivity{now}});
    return WebSocketReceiver{[this, address](ByteView message) { on_message(address, message); },
                             [this, address] {
                                 const std::scoped_lock closing{mutex_};
                                 peers_.erase(address);
                             }};
}

void WebSocketHub::receive_waiting(Time now, const std::function<void(const Datagram&)>& handle) {
    {
        const std::scoped_lock lock{mutex_};
        std::swap(taken_, waiting_);
        for (auto& [address, peer] : peers_) {
            if (peer.waiting > 0) {
                peer.waiting = 0;
                peer.activity.heard_at = now;
            }
            if (peer.activity.has_timed_out(now)) {
                peer.sender.close();
            }
        }
    }
    std::ranges::for_each(taken_, handle);
    taken_.clear();
}

void WebSocketHub::send(const Datagram& datagram, Time now) {
    const std::scoped_lock lock{mutex_};
    if (const auto found = peers_.find(datagram.peer); found != peers_.end()) {
        found->second.activity.note_sent(datagram.bytes, now);
        found->second.sender.send(datagram.bytes);
    }
}

void WebSocketHub::on_message(const Address& address, ByteView message) {
    const std::scoped_lock lock{mutex_};
    Peer& peer = peers_.at(address);
    if (peer.waiting < max_waiting_per_peer && waiting_.size() < max_waiting) {
        ++peer.waiting;
        waiting_.push_back({address, message});
        wake_();
    }
}

} // namespace marble::server
