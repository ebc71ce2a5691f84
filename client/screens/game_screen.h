// Puts one frame of a game together: the map and the marbles through the camera, and the HUD over them.
#pragma once

#include "client/core/camera.h"
#include "client/core/client.h"
#include "client/view/canvas.h"
#include "client/view/map_view.h"
#include "client/view/marbles_view.h"

namespace marble {

class GameScreen {
public:
    GameScreen(sf::RenderTarget& target, const sf::Font& font, Time now);

    void draw(const Client& client, bool scoreboard_wanted, Time now);

private:
    sf::View aim_camera(const Game& game, const Scene& scene, Time now);

    sf::RenderTarget& target_;
    Canvas canvas_;
    MapView map_;
    MarblesView marbles_;

    Camera camera_;
    RoundNumber camera_round_ = 0;
    Time opened_;
    Time last_frame_;
};

} // namespace marble
