// Messages of any size that arrive whole, once and in order, over datagrams that do none of that. They go in
// packets of their own, so a lost chunk never holds up a snapshot.
#pragma once

#include "common/net/messages.h"

#include <array>
#include <cstddef>
#include <deque>
#include <memory>
#include <optional>
#include <vector>

namespace marble {

/// How many chunks may be under way: one for each bit of `ChunkAck::later`.
inline constexpr std::uint32_t chunk_window = 32;
inline constexpr std::size_t max_reliable_message = max_level_bytes + 1024;

/// Many senders can hold one copy of a level.
using SharedBytes = std::shared_ptr<const Bytes>;

SharedBytes shared(const ReliableMessage& message);

class ReliableSender {
public:
    void queue(const SharedBytes& message);
    void acknowledge(ChunkAck ack);

    /// The next chunk that has never been sent, or not since `resend_after` ago. From its third time on
    /// a chunk waits longer, up to a limit, so a peer that never acknowledges draws little.
    std::optional<Chunk> next_due(Time now, Time resend_after);

    /// Chunks not yet acknowledged.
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
    std::uint32_t first_number_ = first_chunk_number;
};

class ReliableReceiver {
public:
    /// The messages that this chunk completes. Nothing if the sender has gone past the size limit.
    std::optional<std::vector<Bytes>> receive(const Chunk& chunk);

    ChunkAck ack() const;

    /// How much has arrived of the messages that are not yet complete.
    std::size_t bytes_pending() const;

private:
    std::array<std::optional<Chunk>, chunk_window> window_;
    std::uint32_t first_missing_ = first_chunk_number;
    Bytes message_;
};

} // namespace marble
