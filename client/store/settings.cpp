#include "client/store/settings.h"

#include <algorithm>

namespace marble {

void Settings::rebind(Key& binding, Key to) {
    const Key old = binding;
    for (PlayerSettings& player : players) {
        std::replace(player.keys.begin(), player.keys.end(), to, old);
    }
    std::replace(commands.begin(), commands.end(), to, old);
    binding = to;
}

void Settings::note_recent(const std::string& server) {
    std::erase(recent_servers, server);
    recent_servers.insert(recent_servers.begin(), server);
    recent_servers.resize(std::min(recent_servers.size(), max_recent));
}

} // namespace marble
