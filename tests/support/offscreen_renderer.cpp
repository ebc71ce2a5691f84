#include "tests/support/offscreen_renderer.h"

#include "common/os/folders.h"
#include "tests/support/xvfb_desktop.h"

#include <cstdlib>
#include <stdexcept>

namespace marble::test {
std::unique_ptr<Fonts> open_display_and_load_fonts() {
    // SFML keeps its connection to the display until the program ends.
    static const Desktop desktop;
    for (const std::string& entry : desktop.environment) {
        const std::size_t equals = entry.find('=');
        setenv(entry.substr(0, equals).c_str(), entry.substr(equals + 1).c_str(), 1);
    }
    auto fonts = Fonts::load(data_folder() / "fonts" / "text.otf");
    return fonts ? std::move(*fonts) : throw std::runtime_error{fonts.error().message};
}

void OffscreenRenderer::forget_game() {
    screen_.emplace(RenderServices{target_, canvas_, world_, pictures_, audio_, controls_, settings_});
}

int OffscreenRenderer::draw(const Client& client, const Overlays& overlays, Time now, bool for_real) {
    target_.draw_calls = 0;
    target_.reaches_driver = for_real;
    target_.clear(colour(info(Tile::Drop).rgb));
    screen_->draw(client, overlays, {}, now);
    canvas_.flush();
    return target_.draw_calls;
}

} // namespace marble::test
