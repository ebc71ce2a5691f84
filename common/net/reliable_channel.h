// A reliable ordered channel, with one in each direction: messages of any size arrive whole, once and in
// order. They go in packets of their own, so a lost fragment causes no head-of-line blocking of snapshots.
#pragma once

#include "common/net/messages.h"

#include <cstddef>
#include <deque>
#include <map>
#include <memory>
#include <optional>
#include <vector>

namespace marble::inline net {

/// The send window: how many fragments may be in flight, one for each bit of `FragmentAck::later`.
inline constexpr std::uint32_t fragment_window = 32;
inline constexpr std::size_t max_reliable_message = max_level_bytes + 1024;

/// Messages are shared, so that many senders can hold one copy of a level.
using SharedBytes = std::shared_ptr<const Bytes>;

SharedBytes shared(const ReliableMessage& message);

class ReliableSender {
public:
    void queue(const SharedBytes& message);
    void acknowledge(FragmentAck ack);

    /// Returns the next fragment that has never been sent, or not since `resend_after` ago. From its third
    /// time on a fragment backs off, up to a limit, so a peer that never acknowledges draws little.
    std::optional<ReliableFragment> next_due(Time now, Time resend_after);

    /// Returns how many fragments have not been acknowledged yet.
    std::size_t backlog() const { return pending_.size(); }

private:
    struct Pending {
        SharedBytes message;
        std::size_t offset = 0;
        std::optional<Time> sent_at{};
        int sends = 0;
        bool acknowledged = false;
    };

    std::deque<Pending> pending_;
    std::uint32_t first_number_ = first_fragment_number;
};

class ReliableReceiver {
public:
    /// Returns the messages that this fragment completes, or nothing if one of them is larger than
    /// `max_size`.
    std::optional<std::vector<Bytes>> receive(const ReliableFragment& fragment,
                                              std::size_t max_size = max_reliable_message);

    FragmentAck ack() const;

    /// Returns how much has arrived of the messages that are not yet complete.
    std::size_t bytes_pending() const;

private:
    /// The fragments that came out of order, by their number. All are within the window.
    std::map<std::uint32_t, ReliableFragment> early_;
    std::uint32_t first_missing_ = first_fragment_number;
    Bytes message_;
};

} // namespace marble::inline net
