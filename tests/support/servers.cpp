#include "tests/support/servers.h"

#include "tests/support/levels.h"

namespace marble::test {

ServerConfig config_for(const std::vector<std::string>& levels, std::size_t fill_to, const Rules& rules) {
    std::vector<std::shared_ptr<const Level>> parsed;
    std::transform(levels.begin(), levels.end(), std::back_inserter(parsed), level_from);
    return {.rotation = *make_rotation(parsed, {parsed.front()->modes.front()}, {}),
            .fill_to = fill_to,
            .idle_limit = Ticks::max(),
            .first_tick = Tick{0} - Ticks{500},
            .rules = rules};
}

std::string chat_of(const Client& client) {
    std::string chat;
    for (const ReceivedChatLine& received : client.room().chat()) {
        chat += (received.line.name.empty() ? "" : received.line.name + ": ") + received.line.text + '\n';
    }
    return chat;
}

std::vector<std::string> names(const SimHarness& sim, std::size_t arena) {
    std::vector<std::string> names;
    for (const PlayerStatus& player : sim.arena(arena).status().players) {
        names.push_back(player.name);
    }
    return names;
}

std::vector<Datagram> datagrams_from(Server& server) {
    std::vector<Datagram> datagrams;
    server.take_datagrams(datagrams);
    return datagrams;
}

} // namespace marble::test
