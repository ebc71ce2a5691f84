#include "tools/demo.h"

#include "common/rules/standings.h"
#include "common/text/printable.h"
#include "common/udp/addresses.h"
#include "server/host/levels.h"
#include "server/host/local_server.h"
#include "tools/crowd.h"

#include <fmt/core.h>

namespace marble {
namespace {

void print_scoreboard(const Client& client, const Game& game) {
    fmt::print("Results of \"{}\"\n{:>5}  {:<20} {:>9} {:>6}\n", game.setup().level->name, "place", "name",
               "time", "score");
    int place = 0;
    for (const Slot slot : standings(game.confirmed(), game.setup())) {
        const Player& player = game.confirmed().players[slot];
        fmt::print("{:>5}  {:<20} {:>9} {:>6}\n", ++place, client.seat(slot).name,
                   player.finish_time ? fmt::format("{:.2f} s", player.finish_time->count() / 100.0) : "-",
                   player.score);
    }
}

} // namespace

std::optional<Error> demo(const std::vector<std::string>& levels) {
    ServerConfig config{.rotation = {}, .fill_to = 0};
    auto rotation = load_rotation(levels, "", print_warning);
    if (!rotation) {
        return rotation.error();
    }
    config.rotation = std::move(*rotation);
    const auto server = LocalServer::start(config);
    if (!server) {
        return server.error();
    }
    const Address address = (*server)->host().address();
    auto crowd = Crowd::connect({{address}, to_string(address), {"Agate", "Basalt", "Chert", "Flint"}});
    if (!crowd) {
        return crowd.error();
    }
    const Level& level = *config.rotation.front()->setup.level;
    fmt::print(stderr, "Four bots play \"{}\" through a server at {}, for {} s at most...\n", level.name,
               to_string(address), level.time_limit.count());

    while (!crowd->failure()) {
        crowd->play_frame();
        const Game* game = crowd->first().game();
        if (game != nullptr && game->confirmed().phase == Phase::Results) {
            print_scoreboard(crowd->first(), *game);
            break;
        }
    }
    return crowd->failure();
}

} // namespace marble
