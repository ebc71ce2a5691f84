// A cup's standings as JSON, which `/status` and `/events` share.
#pragma once

#include "common/net/match_messages.h"

#include <nlohmann/json.hpp>

namespace marble::server {

inline nlohmann::ordered_json standings_json(const std::vector<CupStanding>& standings) {
    nlohmann::ordered_json list = nlohmann::ordered_json::array();
    for (const CupStanding& standing : standings) {
        list.push_back({{"name", standing.name},
                        {"points", standing.points},
                        {"bot", standing.bot},
                        {"left", standing.has_left}});
    }
    return list;
}

} // namespace marble::server
