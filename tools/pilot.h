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

enum class Hands {
    /// Any direction and strength, chosen anew in every frame with no time to react. It is the hardest case.
    Stick,
    /// The eight directions of the arrow keys, or none, each held for 150 ms at least.
    Keys,
};

class Pilot {
public:
    explicit Pilot(std::uint64_t seed, Hands hands = Hands::Stick)
        : hands_(hands), bot_(seed, Ticks{hands == Hands::Keys ? 15 : 1}) {}

    /// Call once per frame.
    Input steer(const Client& client, RouteCache& routes);

private:
    Hands hands_;
    Bot bot_;
    std::uint64_t game_ = 0;
    std::shared_ptr<const Route> route_;
    Tick last_tick_;
    Input input_;
};

} // namespace marble
