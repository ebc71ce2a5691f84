// Sends an `EventStream` over one connection. Only this folder includes it.
#pragma once

#include "common/http/event_stream.h"

#include <boost/asio/ip/tcp.hpp>

namespace marble::inline http {

/// Sends the events from `cursor` on, as the body of a response whose header has been written. It goes on
/// until either end closes the socket.
void start_event_stream(std::shared_ptr<boost::asio::ip::tcp::socket> socket, EventStream& events,
                        EventStream::Cursor cursor);

} // namespace marble::inline http
