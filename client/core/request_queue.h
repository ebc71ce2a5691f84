// Gets requests to the server, once each and in order. They are few and small, so one at a time will do.
#pragma once

#include "client/core/link.h"

#include <deque>

namespace marble {

class RequestQueue {
public:
    /// Beyond a few, requests are dropped: the server would refuse them anyway.
    void add(Request request);
    void confirm(Receipt receipt);
    /// Once per frame.
    void send(Link& link, Time now);

private:
    std::deque<Request> waiting_;
    std::uint32_t first_number_ = first_request_number;
    std::optional<Time> sent_at_;
};

} // namespace marble
