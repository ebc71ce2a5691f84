// The game's screen within a test's own process, drawn off screen.
#pragma once

#include "client/screens/game_screen.h"

#include <SFML/Graphics/RenderTexture.hpp>

namespace marble {

class Screening {
public:
    /// The first one starts an X server, which lasts as long as the process.
    Screening();

    /// Returns how many draw calls it took. Unless `for_real`, they do not reach the driver.
    int draw(const Client& client, const Overlays& overlays, Time now, bool for_real = true);
    /// Before it draws another client.
    void forget_game();
    /// It waits for the driver's own threads.
    sf::Image picture() const { return target_.getTexture().copyToImage(); }

private:
    std::unique_ptr<Fonts> fonts_;
    sf::RenderTexture target_;
    Speaker speaker_;
    Settings settings_;
    Controls controls_{settings_, Gamepads::of_this_machine()};
    Canvas canvas_{target_, *fonts_};
    WorldView world_{target_, canvas_};
    std::optional<GameScreen> screen_;
};

} // namespace marble
