// `marble-tool swarm`: plays on a server with many clients, and reports how it went.
#include "common/http/locate.h"
#include "common/text/names.h"
#include "common/transport/clock.h"
#include "tools/commands/commands.h"
#include "tools/harness/bot_swarm.h"

#include <fmt/core.h>

namespace marble::tools {

std::optional<Error> swarm(const SwarmOptions& options) {
    const auto target = parse_invite(options.server);
    const auto found = target ? locate(*target) : target.error();
    if (!found) {
        return found.error();
    }
    client::ClientConfig config{found->addresses, to_string(found->server), {}, options.password};
    config.arena = {.code = target->code, .name = options.arena};
    config.input_delay = options.input_delay;
    config.no_answer_advice = found->advice;
    for (int player = 1; player <= options.players; ++player) {
        const std::string number = std::to_string(player);
        config.names.push_back(sanitize_text(options.name, max_name_characters - number.size()) + number);
    }
    auto swarm = BotSwarm::connect(config, options.added, options.input_style);
    if (!swarm) {
        return swarm.error();
    }

    const auto end = real_time() + std::chrono::duration<double>{options.seconds};
    while (!swarm->is_gone() && (real_time() < end || swarm->is_connecting())) {
        swarm->play_frame();
    }

    const NetStats stats = swarm->stats();
    const std::optional<Error> failure = swarm->failure();
    if (stats.joined > 0 || options.json) {
        fmt::print("{}", to_text(stats, options.json));
    }
    if (stats.joined > 0 && failure) {
        fmt::print(stderr, "warning: {} of {} clients did not stay to the end. {}\n",
                   options.players - stats.joined + stats.dropped, options.players, failure->message);
    }
    return stats.joined > 0 ? std::nullopt : failure;
}

} // namespace marble::tools
