#include "client/store/settings.h"

#include <algorithm>
#include <span>
#include <utility>

namespace marble::client {

bool Settings::is_bound_once(Key key) const {
    std::ptrdiff_t uses = std::ranges::count(commands, key);
    for (const PlayerSettings& player : players) {
        uses += std::ranges::count(player.keys, key);
    }
    return uses == 1;
}

bool Settings::is_bound_once(PadButton button) const {
    return std::ranges::count_if(pad_buttons,
                                 [&](const PadButtons& bound) { return bound.contains(button); }) == 1;
}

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

void Settings::rebind(PadAction action, PadButton to) {
    PadButtons& binding = pad_buttons[static_cast<std::size_t>(action)];
    const PadButtons old = std::exchange(binding, {to});
    for (PadButtons& other : pad_buttons) {
        if (&other != &binding && other.erase(to) > 0 && other.empty()) {
            other = old;
        }
    }
}

void Settings::convert_keys_to_positions(const KeyboardLayout& layout) {
    const Settings stored = *this;
    const Settings usual;
    commands = usual.commands;
    for (std::size_t player = 0; player < players.size(); ++player) {
        players[player].keys = usual.players[player].keys;
    }
    // `rebind` moves a default out of the way of a chosen key. Two chosen ones are left to share theirs, as
    // they did.
    std::vector<std::pair<Key*, Key>> chosen;
    for (std::size_t player = 0; player < players.size(); ++player) {
        const auto& keys = stored.players[player].keys;
        const auto& usual_keys = usual.players[player].keys;
        // The four directions go together: whoever made WASD into ZQSD has chosen the S and the D too.
        constexpr auto dash = static_cast<std::size_t>(Action::Dash);
        const bool chose_steering = !std::equal(keys.begin(), keys.begin() + dash, usual_keys.begin());
        for (std::size_t action = 0; action < keys.size(); ++action) {
            if (action >= dash ? keys[action] != usual_keys[action] : chose_steering) {
                chosen.emplace_back(&players[player].keys[action], layout.position_of(keys[action]));
            }
        }
    }
    for (std::size_t command = 0; command < commands.size(); ++command) {
        if (stored.commands[command] != usual.commands[command]) {
            chosen.emplace_back(&commands[command], layout.position_of(stored.commands[command]));
        }
    }
    for (const auto& [binding, position] : chosen) {
        rebind(*binding, position);
    }
    for (const auto& [binding, position] : chosen) {
        *binding = position;
    }
}

void Settings::note_recent(const std::string& server) {
    std::erase(recent_servers, server);
    recent_servers.insert(recent_servers.begin(), server);
    recent_servers.resize(std::min(recent_servers.size(), max_recent));
}

} // namespace marble::client
