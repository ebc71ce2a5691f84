#include "server/core/flood_control.h"

#include <algorithm>

namespace marble::server {

bool FloodControl::allow_request(PlayerId player_id, Time now) {
    Time& rested_at = waits_[player_id].rested_at;
    const Time after = std::max(rested_at, now) + request_interval;
    if (after - now > request_interval * request_burst) {
        return false;
    }
    rested_at = after;
    return true;
}

Time FloodControl::proposal_wait(PlayerId player_id, Time now) const {
    const auto found = waits_.find(player_id);
    return found == waits_.end() ? Time{} : std::max(found->second.proposes_at - now, Time{});
}

bool FloodControl::is_banned(PlayerId player_id, Time now) const {
    const auto found = waits_.find(player_id);
    return found != waits_.end() && now < found->second.welcome_at;
}

void FloodControl::prune(Time now) {
    std::erase_if(waits_, [&](const auto& entry) {
        return std::max({entry.second.rested_at, entry.second.proposes_at, entry.second.welcome_at}) <= now;
    });
}

} // namespace marble::server
