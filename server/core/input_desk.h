// Takes in one client's batches of input, and keeps the account of how they arrive that steers its clock.
#pragma once

#include "server/core/input_buffer.h"

#include <cstddef>
#include <optional>
#include <vector>

namespace marble {

class InputDesk {
public:
    explicit InputDesk(std::size_t players) : buffers_(players) {}

    /// `due` is the next tick that the arena will play.
    void receive(const InputBatch& batch, Tick due);

    /// Call once for every tick and player. Nothing while the player is not `playing`, or their input has not
    /// begun to arrive.
    std::optional<Input> take(std::size_t player, Tick tick, bool playing);
    std::optional<Input> upcoming(std::size_t player, Tick tick) const {
        return buffers_[player].upcoming(tick);
    }

    /// For the snapshot of `tick`.
    InputReport take_report(Tick tick);

private:
    Tick first_news(const InputBatch& batch, Tick last) const;

    std::vector<InputBuffer> buffers_;
    Tick newest_;
    InputReport report_;
};

} // namespace marble
