// Relays players' input to their rivals as soon as it arrives, which is before the server plays it. What a
// client is told, it does not have to guess.
#pragma once

#include "common/net/input_runs.h"
#include "server/core/arena.h"
#include "server/core/relay_budget.h"
#include "server/core/session.h"

#include <span>

namespace marble::server {

class InputRelayer {
public:
    /// Packs each player's new input, if a relay is due. Call it after every tick of the arena.
    void capture(const Arena& arena, std::span<Session* const> sessions, bool with_snapshot,
                 RelayBudget& budget, Time now);

    /// Returns the runs that are of most use to a client, or none. The bytes are valid until the next call.
    ByteView runs_for(const Arena& arena, const Session& session);

private:
    static constexpr std::size_t history_size = 8;
    static_assert(Ticks{history_size} > max_run_behind);

    struct Source {
        /// The input that was played, as a ring buffer by tick.
        std::array<Input, history_size> played{};
        /// The last ticks of the two runs before. Each input is sent twice, so one lost packet costs nothing.
        std::array<Tick, 2> sent_until{};
        InputRun run{};
        PackedRun packed{};
    };

    void plan(const Arena& arena, std::span<Session* const> sessions, Time now);
    void pack_runs(const Arena& arena, std::span<Session* const> sessions, bool with_snapshot);

    std::size_t clients_wanting_ = 0;
    /// There is one source for each slot, or none while no client wants the relay.
    std::vector<Source> sources_;
    /// The ticks since the last relay or snapshot.
    Ticks quiet_for_{};
    bool is_due_ = false;
    Bytes bytes_;
};

} // namespace marble::server
