// The input of this client's players, tick by tick: kept to send until the server has it, and to predict
// with.
#pragma once

#include "client/core/input_latch.h"
#include "common/net/messages.h"

#include <array>
#include <cstddef>
#include <optional>
#include <span>

namespace marble {

/// One input for each player at this client.
using LocalInput = std::array<Input, max_players_per_client>;

class InputLog {
public:
    /// The log is empty up to and including `start`.
    InputLog(Tick start, std::size_t players)
        : players_(players), newest_(start), changed_(start), confirmed_(start) {}

    /// Gives `input` to every tick after the newest, up to `tick`.
    void fill_to(Tick tick, const LocalInput& input);

    /// Nothing for ticks that the log does not cover.
    std::optional<LocalInput> at(Tick tick) const;

    void confirm(Tick newest_at_server) { confirmed_ = newest_at_server; }

    /// The input has not changed for a while.
    bool is_steady() const { return newest_ - changed_ >= Ticks{20}; }

    /// What the server has not confirmed, so that any packet makes up for those lost before it. Changes that
    /// are older than `still_in_time` are left out: they would take room, and come too late.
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

} // namespace marble
