// The game's screen within a test's own process, drawn off screen.
#pragma once

#include "client/screens/game_screen.h"

#include <SFML/Graphics/RenderTexture.hpp>

namespace marble::test {

using namespace client;

/// Starts an X server that lasts as long as the process, if there is none yet, and loads the game's fonts.
std::unique_ptr<Fonts> open_display_and_load_fonts();

class OffscreenRenderer {
public:
    OffscreenRenderer();

    /// Returns how many draw calls it took. Unless `for_real`, they do not reach the driver.
    int draw(const Client& client, const Overlays& overlays, Time now, bool for_real = true);
    /// Forgets the last game, before another client is drawn.
    void forget_game();
    /// Returns the picture, after waiting for the driver's own threads.
    sf::Image picture() const { return target_.getTexture().copyToImage(); }

private:
    std::unique_ptr<Fonts> fonts_;
    sf::RenderTexture target_;
    AudioDevice audio_;
    Settings settings_;
    Controls controls_{settings_, Gamepads{[](unsigned /*index*/) { return ""; }}};
    Canvas canvas_{target_, *fonts_};
    WorldView world_{target_, canvas_};
    std::optional<GameScreen> screen_;
};

} // namespace marble::test
