#include "client/store/settings.h"

#include <algorithm>
#include <span>

namespace marble {

bool Settings::rebind(Key& binding, Key to) {
    bool swapped = false;
    const auto take_from = [&](std::span<Key> keys) {
        for (Key& other : keys) {
            if (other == to && &other != &binding) {
                other = binding;
                swapped = true;
            }
        }
    };
    for (PlayerSettings& player : players) {
        take_from(player.keys);
    }
    take_from(commands);
    binding = to;
    return swapped;
}

void Settings::note_recent(const std::string& server) {
    std::erase(recent_servers, server);
    recent_servers.insert(recent_servers.begin(), server);
    recent_servers.resize(std::min(recent_servers.size(), max_recent));
}

} // namespace marble
