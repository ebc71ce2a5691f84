// One frame of a game: what is seen, what is heard, and the help that goes with it.
#pragma once

#include "client/core/client.h"
#include "client/screens/round_show.h"

#include <optional>

namespace marble {

struct Overlays {
    bool scoreboard = false;
    bool net_graph = false;
    /// A page of the menu is up, which the HUD makes way for.
    bool menu = false;
    bool chatting = false;
    /// Off where the server is our own.
    bool ping = true;
};

class GameScreen {
public:
    explicit GameScreen(const Props& props) : props_(props) {}

    void draw(const Client& client, const Overlays& overlays, Director::Wishes wishes, Time now);

private:
    void draw_game(const Client& client, const Game& game, const Overlays& overlays, Director::Wishes wishes,
                   Time now);
    std::vector<std::string> hints(const Client& client, const Sight& sight, bool map_shown_whole) const;

    void draw_link(const Client& client);

    Props props_;
    /// Which of the client's games `show_` is of.
    std::uint64_t game_ = 0;
    std::optional<RoundShow> show_;
};

} // namespace marble
