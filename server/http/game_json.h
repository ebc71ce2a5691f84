// The body of `/rounds`, and the events of `/events`.
#pragma once

#include "server/core/game_event.h"
#include "server/records/round_history.h"

namespace marble::server {

struct JsonEvent {
    std::string_view type;
    /// The data is one line.
    std::string data;
};

JsonEvent to_json_event(const GameEvent& event);
std::string to_json(const RoundPage& page);

} // namespace marble::server
