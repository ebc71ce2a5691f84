// The game in a window, with the settings that it loads and saves. The desktop and the browser each have a
// `main` that makes one.
#pragma once

#include "client/platform/window.h"
#include "client/screens/app.h"
#include "client/store/settings_file.h"

namespace marble::client {

class WindowedApp {
public:
    /// Loads the settings. It needs no display yet.
    explicit WindowedApp(PlayOptions options);

    std::optional<Error> open(FirstScreen first);
    /// Runs one frame, and returns false once the player has quit.
    bool run_frame(Time now);
    void save_settings() { notices_.report(store_.keep(settings_)); }

    LevelLibrary& levels() { return levels_; }
    Notices& notices() { return notices_; }
    // These two need the window to be open.
    Window& window() { return *window_; }
    App& app() { return *app_; }

private:
    Vec2 wanted_size() const { return to_vec2(settings_.window_width, settings_.window_height); }
    void match_window_and_settings();

    PlayOptions options_;
    SettingsStore store_;
    Settings settings_ = store_.loaded().settings;
    Notices notices_;
    LevelLibrary levels_{options_, notices_};
    std::unique_ptr<Fonts> fonts_;
    std::unique_ptr<Window> window_;
    std::optional<App> app_;

    // What the window was like in the last frame.
    Vec2 size_;
    bool was_full_screen_ = settings_.full_screen;
    Time saved_at_{};
};

} // namespace marble::client
