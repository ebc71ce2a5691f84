#include "client/screens/play.h"

#include "client/platform/window.h"
#include "client/screens/app.h"
#include "client/store/settings_file.h"
#include "common/os/folders.h"

#include <algorithm>

namespace marble::client {

namespace {

/// Loads what the flags name before any window opens, so that a wrong host or level is named even where there
/// is no display.
Result<FirstScreen> prepare(const PlayOptions& options, LevelLibrary& levels) {
    FirstScreen first;
    if (options.server) {
        const auto invite = parse_invite(*options.server);
        const auto addresses = invite ? resolve(invite->server) : invite.error();
        if (!addresses) {
            return addresses.error();
        }
        first.destination = {*invite,
                             *addresses,
                             options.password,
                             options.spectate,
                             options.opens_private_arena,
                             key_from_hex(options.trusted_key),
                             true};
        return first;
    }
    if (!options.replay.empty()) {
        auto playback = open_replay(options.replay);
        if (!playback) {
            return playback.error();
        }
        first.replay.emplace(std::move(*playback));
    } else if (!options.edit.empty()) {
        auto document = DocumentFile::open(options.edit);
        if (!document) {
            return document.error();
        }
        first.document.emplace(std::move(*document));
    }
    if (auto error = levels.load()) {
        return *error;
    }
    return first;
}

std::optional<Error> run_in_window(const PlayOptions& options) {
    const auto folder = user_config_folder();
    SettingsStore store{folder ? std::optional{*folder / "settings.toml"} : std::nullopt,
                        primary_keyboard_layout()};
    Settings settings = store.loaded().settings;
    Notices notices;
    if (const std::optional<std::string>& message = store.loaded().message) {
        notices.warn(*message);
    }
    LevelLibrary levels{options, notices};
    auto first = prepare(options, levels);
    if (auto error = first ? check_display() : first.error()) {
        return error;
    }
    const auto fonts = Fonts::load(data_folder() / "fonts" / "text.otf");
    if (!fonts) {
        return fonts.error();
    }

    const auto wanted_size = [&] { return to_vec2(settings.window_width, settings.window_height); };
    const std::unique_ptr<Window> window = Window::open(settings.full_screen, wanted_size());
    App app{options, settings, levels, notices, **fonts, window->target()};
    if (auto error = app.start(std::move(*first))) {
        return error;
    }

    Vec2 size = window->target().size();
    Time saved_at{};
    const auto frame = [&](Time now) {
        if (settings.full_screen != window->is_full_screen()) {
            window->reopen(settings.full_screen, wanted_size());
            app.controls().release_all();
        } else if (!settings.full_screen && size != window->target().size()) {
            settings.window_width =
                std::min(static_cast<int>(window->target().size().x), Settings::greatest_window_side);
            settings.window_height =
                std::min(static_cast<int>(window->target().size().y), Settings::greatest_window_side);
        }
        size = window->target().size();
        for (const InputEvent& event : window->poll()) {
            app.handle(event);
        }
        app.controls().set_layout(window->layout());
        if (window->is_hidden()) {
            app.skip_frame(now);
        } else {
            app.run_frame(now);
        }
        if (now - saved_at >= std::chrono::seconds{1}) {
            saved_at = now;
            notices.report(store.keep(settings));
        }
        return !app.screens().is_quitting();
    };
    window->run(frame, [&](Time now) { return app.screens().scene()->idle(now); });
    notices.report(store.keep(settings));
    return app.launcher().failure();
}

} // namespace

std::optional<Error> play(const PlayOptions& options) {
    std::optional<Error> error = options.only_check_display ? check_display() : run_in_window(options);
    finish_background_work(); // The router may still be closing its port.
    return error;
}

} // namespace marble::client
