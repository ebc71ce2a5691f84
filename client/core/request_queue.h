// Sends requests to the server reliably and in order, by stop-and-wait: they are few and small.
#pragma once

#include "client/core/connection.h"

#include <deque>

namespace marble::client {

class RequestQueue {
public:
    /// Queues a request. Beyond a few they are dropped, since the server would refuse them anyway.
    void add(Request request);
    void confirm(RequestAck request_ack);
    /// Sends or resends the first request when that is due. Call it once per frame.
    void send(Connection& connection, Time now);

private:
    std::deque<Request> waiting_;
    std::uint32_t first_number_ = first_request_number;
    std::optional<Time> sent_at_;
};

} // namespace marble::client
