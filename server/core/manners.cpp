#include "server/core/manners.h"

#include <algorithm>

namespace marble {

bool Manners::take_request(Tag tag, Time now) {
    Time& rested_at = waits_[tag].rested_at;
    const Time after = std::max(rested_at, now) + request_interval;
    if (after - now > request_interval * request_burst) {
        return false;
    }
    rested_at = after;
    return true;
}

Time Manners::proposal_wait(Tag tag, Time now) const {
    const auto found = waits_.find(tag);
    return found == waits_.end() ? Time{} : std::max(found->second.proposes_at - now, Time{});
}

bool Manners::is_banned(Tag tag, Time now) const {
    const auto found = waits_.find(tag);
    return found != waits_.end() && now < found->second.welcome_at;
}

void Manners::tidy(Time now) {
    std::erase_if(waits_, [&](const auto& entry) {
        return std::max({entry.second.rested_at, entry.second.proposes_at, entry.second.welcome_at}) <= now;
    });
}

} // namespace marble
