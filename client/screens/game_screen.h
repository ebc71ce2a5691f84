// Puts one frame of a game together: the map and the marbles through the camera, and the HUD over them.
#pragma once

#include "client/core/camera.h"
#include "client/core/client.h"
#include "client/view/canvas.h"
#include "client/view/map_view.h"
#include "client/view/marbles_view.h"
#include "client/view/sparks.h"

namespace marble {

struct Overlays {
    bool scoreboard = false;
    bool net_graph = false;
    /// Empty for none.
    std::string warning;
};

class GameScreen {
public:
    GameScreen(sf::RenderTarget& target, const sf::Font& font, Time now);

    void draw(const Client& client, const Overlays& overlays, Time now);

private:
    void draw_game(const Client& client, const Game& game, const Overlays& overlays, Time now);
    void draw_link(const Client& client);
    sf::View aim_camera(const Game& game, const Scene& scene, Time now);

    sf::RenderTarget& target_;
    Canvas canvas_;
    MapView map_;
    MarblesView marbles_;
    Sparks sparks_;

    Camera camera_;
    std::uint64_t camera_game_ = 0;
    Time opened_;
    Time last_frame_;
};

} // namespace marble
