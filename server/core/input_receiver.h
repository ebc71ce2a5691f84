// Takes in one client's batches of input, and measures how early they arrive, which drives that client's
// clock sync.
#pragma once

#include "server/core/input_buffer.h"

#include <cstddef>
#include <optional>
#include <vector>

namespace marble::server {

class InputReceiver {
public:
    explicit InputReceiver(std::size_t players) : buffers_(players) {}

    /// Stores a batch. `due` is the next tick that the arena will play.
    void receive(const InputBatch& batch, Tick due);

    /// Returns a player's input, and must be called once for every tick and player. There is none while the
    /// player is not `playing`, or before their input has begun to arrive.
    std::optional<Input> take(std::size_t player, Tick tick, bool playing);
    const InputBuffer& buffer(std::size_t player) const { return buffers_[player]; }

    /// Asks for input this much earlier than it is needed. The reports then understate the margin, and the
    /// client's clock sync does the rest.
    void set_lead(Ticks lead) { lead_ = lead; }

    /// Returns the report that goes with the snapshot of `tick`.
    InputReport take_report(Tick tick);

private:
    Tick first_new_tick(const InputBatch& batch, Tick last) const;

    std::vector<InputBuffer> buffers_;
    Tick newest_;
    Ticks lead_{};
    InputReport report_;
};

} // namespace marble::server
