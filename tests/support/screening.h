// The game's screen within a test's own process, drawn off screen.
#pragma once

#include "client/screens/game_screen.h"

#include <SFML/Graphics/RenderTexture.hpp>

namespace marble {

/// Starts an X server that lasts as long as the process, if there is none yet, and loads the game's fonts.
std::unique_ptr<Fonts> open_display_and_load_fonts();

class Screening {
public:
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
    Controls controls_{settings_, Gamepads{[](unsigned /*index*/) { return ""; }}};
    Canvas canvas_{target_, *fonts_};
    WorldView world_{target_, canvas_};
    std::optional<GameScreen> screen_;
};

} // namespace marble
