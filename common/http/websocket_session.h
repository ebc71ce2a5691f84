// One WebSocket connection, on Boost.Beast. Only this folder includes it.
#pragma once

#include "common/http/websocket.h"

#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/http/message.hpp>
#include <boost/beast/http/string_body.hpp>

#include <optional>

namespace marble::inline http {

/// Takes over the socket on which `upgrade` came. If `accept` returns no receiver, the socket is closed.
void start_websocket(boost::asio::ip::tcp::socket socket,
                     const boost::beast::http::request<boost::beast::http::string_body>& upgrade,
                     const std::function<std::optional<WebSocketReceiver>(WebSocketSender)>& accept);

} // namespace marble::inline http
