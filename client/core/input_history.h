// Keeps the input of this client's players, tick by tick: to resend until the server has it, and to replay
// after a rollback.
#pragma once

#include "client/core/input_latch.h"
#include "common/net/messages.h"

#include <array>
#include <cstddef>
#include <optional>

namespace marble::client {

/// One input for each player at this client.
using LocalInput = std::array<Input, max_players_per_client>;

class InputHistory {
public:
    /// The history is empty up to and including `start`.
    InputHistory(Tick start, std::size_t players)
        : players_(players), newest_(start), changed_(start), confirmed_(start) {}

    /// Gives `input` to every tick after the newest, up to `tick`.
    void fill_to(Tick tick, const LocalInput& input);

    /// Returns nothing for a tick that the history does not cover.
    std::optional<LocalInput> at(Tick tick) const;

    void confirm(Tick newest_at_server) { confirmed_ = newest_at_server; }

    /// Returns true if the input has not changed for a while.
    bool is_steady() const { return newest_ - changed_ >= Ticks{20}; }

    /// Returns the input that the server has not acknowledged. This redundancy lets any packet make up for
    /// those lost before it. Changes that are older than `still_in_time` are left out: they would take room,
    /// and come too late.
    InputBatch take_batch(Ticks still_in_time);

private:
    static constexpr Ticks span{256};

    struct Entry {
        Tick tick;
        LocalInput input;
    };

    std::size_t players_;
    Tick newest_;
    Tick changed_;
    Tick confirmed_;
    std::array<InputLatch, max_players_per_client> latches_;
    std::array<std::optional<Entry>, span.count()> entries_;
};

} // namespace marble::client
