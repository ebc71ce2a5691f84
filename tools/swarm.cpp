#include "tools/swarm.h"

#include "common/text/names.h"
#include "common/udp/addresses.h"
#include "common/udp/clock.h"
#include "tools/crowd.h"

#include <fmt/core.h>

namespace marble {

std::optional<Error> swarm(const SwarmOptions& options) {
    const auto target = parse_invite(options.server);
    const auto addresses = target ? resolve(target->server) : target.error();
    if (!addresses) {
        return addresses.error();
    }
    ClientConfig config{*addresses, to_string(target->server), {}, options.password};
    config.arena.code = target->code;
    for (int player = 1; player <= options.players; ++player) {
        const std::string number = std::to_string(player);
        config.names.push_back(clean_name(options.name, max_name_characters - number.size()) + number);
    }
    auto crowd = Crowd::connect(config, options.added, options.hands);
    if (!crowd) {
        return crowd.error();
    }

    const auto end = real_time() + std::chrono::duration<double>{options.seconds};
    while (!crowd->is_gone() && (real_time() < end || crowd->is_connecting())) {
        crowd->play_frame();
    }

    const Figures figures = crowd->figures();
    const std::optional<Error> failure = crowd->failure();
    if (figures.joined > 0 || options.json) {
        fmt::print("{}", to_text(figures, options.json));
    }
    if (figures.joined > 0 && failure) {
        fmt::print(stderr, "warning: {} of {} clients did not stay to the end. {}\n",
                   options.players - figures.joined + figures.dropped, options.players, failure->message);
    }
    return figures.joined > 0 ? std::nullopt : failure;
}

} // namespace marble
