// The game's screen within a test's own process, drawn off screen.
#pragma once

#include "client/gfx/image.h"
#include "client/screens/game_view.h"
#include "tests/support/offscreen_target.h"

namespace marble::test {

class OffscreenRenderer {
public:
    OffscreenRenderer() { forget_game(); }

    /// Returns how many draw calls it took. Unless `for_real`, they do not reach the driver.
    int draw(const Client& client, const Overlays& overlays, Time now, bool for_real = true);
    /// Forgets the last game, before another client is drawn.
    void forget_game();
    Image picture() { return target_.picture(); }

private:
    std::unique_ptr<Fonts> fonts_ = open_display_and_load_fonts();
    OffscreenTarget target_{1280, 720};
    AudioDevice audio_;
    Settings settings_;
    Controls controls_{settings_};
    Canvas canvas_{target_, *fonts_};
    WorldView world_{target_, canvas_};
    LevelPictures pictures_;
    std::optional<GameView> screen_;
};

} // namespace marble::test
