#include "client/core/request_queue.h"

namespace marble {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t max_waiting = 8;

} // namespace

void RequestQueue::add(Request request) {
    if (waiting_.size() < max_waiting) {
        waiting_.push_back(std::move(request));
    }
}

void RequestQueue::confirm(Receipt receipt) {
    if (receipt.number == first_number_ && sent_at_) {
        waiting_.pop_front();
        ++first_number_;
        sent_at_.reset();
    }
}

void RequestQueue::send(Link& link, Time now) {
    const Time patience = link.round_trip().estimate().value_or(200ms) + 50ms;
    if (!waiting_.empty() && (!sent_at_ || now - *sent_at_ >= patience)) {
        link.send(NumberedRequest{first_number_, waiting_.front()}, {}, now);
        sent_at_ = now;
    }
}

} // namespace marble
