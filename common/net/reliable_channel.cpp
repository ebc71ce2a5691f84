#include "common/net/reliable_channel.h"

#include "common/net/wire.h"

#include <algorithm>
#include <cassert>
#include <utility>

namespace marble::inline net {
namespace {

/// Or a few losses in a row on a slow line would keep a player out of the round for half a minute.
constexpr Time longest_back_off = std::chrono::seconds{3};

} // namespace

SharedBytes shared(const ReliableMessage& message) {
    return std::make_shared<const Bytes>(encode(message));
}

void ReliableSender::queue(const SharedBytes& message) {
    assert(!message->empty() && message->size() <= max_reliable_message);
    for (std::size_t offset = 0; offset < message->size(); offset += max_fragment_size) {
        pending_.push_back({message, offset});
    }
}

void ReliableSender::acknowledge(FragmentAck ack) {
    for (std::uint32_t i = 0; i < fragment_window && i < pending_.size(); ++i) {
        const auto distance = static_cast<std::int32_t>(first_number_ + i - ack.first_missing);
        const bool arrived = distance < 0 || (std::cmp_less(distance, fragment_window) &&
                                              ((ack.later >> static_cast<unsigned>(distance)) & 1U) != 0);
        pending_[i].acknowledged = pending_[i].acknowledged || (arrived && pending_[i].sent_at);
    }
    while (!pending_.empty() && pending_.front().acknowledged) {
        pending_.pop_front();
        ++first_number_;
    }
}

std::optional<ReliableFragment> ReliableSender::next_due(Time now, Time resend_after) {
    for (std::uint32_t i = 0; i < fragment_window && i < pending_.size(); ++i) {
        Pending& pending = pending_[i];
        const Time wait = std::clamp(resend_after * (1 << std::clamp(pending.sends - 2, 0, 6)), resend_after,
                                     std::max(resend_after, longest_back_off));
        if (!pending.acknowledged && (!pending.sent_at || now - *pending.sent_at >= wait)) {
            pending.sent_at = now;
            ++pending.sends;
            const ByteView rest = ByteView{*pending.message}.subspan(pending.offset);
            const ByteView piece = rest.first(std::min(rest.size(), max_fragment_size));
            return ReliableFragment{first_number_ + i, piece.size() == rest.size(), piece};
        }
    }
    return std::nullopt;
}

std::optional<std::vector<Bytes>> ReliableReceiver::receive(const ReliableFragment& fragment,
                                                            std::size_t max_size) {
    if (fragment.number - first_missing_ < fragment_window) {
        early_[fragment.number] = fragment;
    }
    std::vector<Bytes> complete;
    for (; early_.contains(first_missing_); ++first_missing_) {
        const ReliableFragment next = early_.extract(first_missing_).mapped();
        if (message_.size() + next.bytes.size() > max_size) {
            return std::nullopt;
        }
        append(message_, next.bytes);
        if (next.ends_message) {
            complete.push_back(std::exchange(message_, {}));
        }
    }
    return complete;
}

std::size_t ReliableReceiver::bytes_pending() const {
    std::size_t bytes = message_.size();
    for (const auto& [number, fragment] : early_) {
        bytes += fragment.bytes.size();
    }
    return bytes;
}

FragmentAck ReliableReceiver::ack() const {
    FragmentAck ack{first_missing_, 0};
    for (const auto& [number, fragment] : early_) {
        ack.later |= 1U << (number - first_missing_);
    }
    return ack;
}

} // namespace marble::inline net
