// The two directions of a WebSocket connection that an `HttpServer` has accepted. It carries datagrams.
#pragma once

#include "common/base/bytes.h"

#include <functional>

namespace marble::inline http {

/// These may be called from any thread, and do nothing once the connection has ended.
struct WebSocketSender {
    /// Sends a binary message, or drops it if the peer is not keeping up.
    std::function<void(ByteView)> send;
    std::function<void()> close;
};

/// These are called on the server's I/O thread, and must be quick.
struct WebSocketReceiver {
    /// A message over `max_datagram_size` ends the connection instead.
    std::function<void(ByteView)> on_message;
    std::function<void()> on_close;
};

} // namespace marble::inline http
