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
    explicit OffscreenApp(const PlayOptions& options = {}, unsigned width = 320, unsigned height = 180);

    /// Draws frames until the game has had time to act on all that it was given.
    void settle(int frames = 8);
    /// Presses and releases each key in turn, and settles after each.
    void press(std::initializer_list<Key> keys, bool with_control = false);
    void type(std::u32string_view text);
    /// Draws frames until the condition holds, in real time, as another process or a background task needs.
    [[nodiscard]] bool play_until(const std::function<bool()>& condition);
    Image picture() { return target_.picture(); }

    std::filesystem::path data_folder() const { return home_.path() / "marble-arena"; }
    App& app() { return *app_; }
    Client& client() { return *app_->launcher().session()->client(); }

    Time now = std::chrono::hours{1};
    Settings settings;
    Notices notices;
    LevelLibrary levels;

private:
    TempFolder home_;
    std::unique_ptr<Fonts> fonts_ = open_display_and_load_fonts();
    OffscreenTarget target_;
    std::optional<App> app_;
};

} // namespace marble::test
