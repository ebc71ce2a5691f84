// The whole game within a test's own process: drawn off screen, on virtual time, with events that the test
// makes up.
#pragma once

#include "client/screens/app.h"
#include "tests/support/offscreen_renderer.h"
#include "tests/support/temp_folder.h"

namespace marble::test {

using namespace server;

/// It points the process's XDG folders at an empty one of its own.
class OffscreenApp {
public:
    explicit OffscreenApp(const PlayOptions& options = {}, sf::Vector2u size = {320, 180});

    /// Draws frames until the game has had time to act on all that it was given.
    void settle(int frames = 8);
    /// Presses and releases each key in turn, and settles after each.
    void press(std::initializer_list<sf::Keyboard::Key> keys, bool with_control = false);
    void type(std::u32string_view text);
    /// Draws frames until the condition holds, in real time, as a server's thread needs.
    [[nodiscard]] bool play_until(const std::function<bool()>& condition);
    sf::Image picture();

    std::filesystem::path data_folder() const { return home_.path() / "marble-arena"; }
    Desk& desk() { return *desk_; }
    App& app() { return *app_; }

private:
    TempFolder home_;
    std::unique_ptr<Fonts> fonts_ = open_display_and_load_fonts();
    sf::RenderTexture target_;
    std::optional<Desk> desk_;
    std::optional<App> app_;
    Time now_ = std::chrono::hours{1};
};

} // namespace marble::test
