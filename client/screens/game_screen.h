// One frame of a game: what is seen, what is heard, and the help that goes with it.
#pragma once

#include "client/core/client.h"
#include "client/core/director.h"
#include "client/hud/hud.h"
#include "client/input/controls.h"
#include "client/sound/soundtrack.h"
#include "client/view/world_view.h"

#include <optional>

namespace marble {

struct Overlays {
    bool scoreboard = false;
    bool net_graph = false;
    /// A page of the menu is up, which the HUD makes way for.
    bool menu = false;
    bool chatting = false;
};

class GameScreen {
public:
    /// All of these must outlive it.
    GameScreen(Canvas& canvas, WorldView& world, Speaker& speaker, const Settings& settings)
        : canvas_(canvas), world_(world), speaker_(speaker), settings_(settings) {}

    void draw(const Client& client, const Overlays& overlays, Director::Wishes wishes, Time now);

private:
    /// All that starts afresh with each round.
    struct Showing {
        std::uint64_t game;
        Hud hud;
        Time last_frame;
        Director director{};
        Soundtrack soundtrack{};
    };

    void draw_game(const Client& client, const Game& game, const Overlays& overlays, Director::Wishes wishes,
                   Time now);
    std::vector<std::string> hints(const Client& client, const Sight& sight, bool map_shown_whole) const;
    std::string fill_in_keys(std::string text, std::size_t players) const;
    void draw_link(const Client& client);

    Canvas& canvas_;
    WorldView& world_;
    Speaker& speaker_;
    const Settings& settings_;
    std::optional<Showing> showing_;
};

} // namespace marble
