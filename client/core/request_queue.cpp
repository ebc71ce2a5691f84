#include "client/core/request_queue.h"

namespace marble::client {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t max_waiting = 8;

} // namespace

void RequestQueue::add(Request request) {
    if (waiting_.size() < max_waiting) {
        waiting_.push_back(std::move(request));
    }
}

void RequestQueue::confirm(RequestAck request_ack) {
    if (request_ack.number == first_number_ && sent_at_) {
        waiting_.pop_front();
        ++first_number_;
        sent_at_.reset();
    }
}

void RequestQueue::send(Connection& connection, Time now) {
    const Time patience = connection.rtt().estimate().value_or(200ms) + 50ms;
    if (!waiting_.empty() && (!sent_at_ || now - *sent_at_ >= patience)) {
        connection.send(SequencedRequest{first_number_, waiting_.front()}, {}, now);
        sent_at_ = now;
    }
}

} // namespace marble::client
