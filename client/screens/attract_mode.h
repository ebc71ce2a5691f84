// The attract mode: bots that play behind the menu.
#pragma once

#include "client/view/world_view.h"
#include "common/bots/bot_match.h"
#include "server/core/rotation.h"

#include <optional>

namespace marble::client {

class AttractMode {
public:
    /// Plays the `levels` that fit on the screen, one after another.
    void draw(WorldView& world, const server::Rotation& levels, Time now);

private:
    void begin(const server::Rotation& levels, Vec half_view);

    std::optional<BotMatch> match_;
    std::size_t next_level_ = 0;
    MarblePoses before_;
    Time next_tick_at_{};
    Camera camera_;
};

} // namespace marble::client
