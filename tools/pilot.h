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

class Pilot {
public:
    explicit Pilot(std::uint64_t seed) : bot_(seed) {}

    /// Call once per frame.
    Input steer(const Client& client, RouteCache& routes);

private:
    Bot bot_;
    RoundNumber round_ = 0;
    std::shared_ptr<const Route> route_;
    Tick last_tick_;
    Input input_;
};

} // namespace marble
