// Steers a client's marble with a bot, which sees only what that client predicts.
#pragma once

#include "client/core/client.h"
#include "common/bots/bot.h"

#include <cstdint>
#include <map>
#include <memory>
#include <string>

namespace marble {

/// Routes by level hash, so that many pilots work out each one once.
using RouteCache = std::map<std::string, std::weak_ptr<const Route>>;

/// 60 frames a second.
inline constexpr Time usual_frame_time{16'667};

class Pilot {
public:
    /// It decides anew in every frame, like a hand on a stick, which is the hardest case for the netcode.
    explicit Pilot(std::uint64_t seed) : bot_(seed, Ticks{1}) {}

    /// Call once per frame.
    Input steer(const Client& client, RouteCache& routes);

private:
    Bot bot_;
    std::uint64_t game_ = 0;
    std::shared_ptr<const Route> route_;
    Tick last_tick_;
    Input input_;
};

} // namespace marble
