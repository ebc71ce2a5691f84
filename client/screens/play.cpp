#include "client/screens/play.h"

#include "client/platform/sdl_gamepads.h"
#include "client/platform/window.h"
#include "client/screens/activities.h"
#include "client/screens/app.h"
#include "client/screens/pages.h"
#include "client/store/settings_store.h"
#include "common/os/data_folder.h"
#include "common/os/user_folders.h"
#include "common/udp/clock.h"

#include <csignal>
#include <cstdlib>
#include <thread>

namespace marble::client {
namespace {

constexpr std::chrono::seconds saving_interval{1};

/// Often enough that the server does not take the player to be away.
constexpr std::chrono::milliseconds hidden_frame_time{100};

volatile std::sig_atomic_t interrupted = 0;

/// Loads what the flags name before any window opens, so that a wrong host or level is named even where there
/// is no display.
std::optional<Error> prepare(Desk& desk, Destination& destination) {
    if (!desk.options.replay.empty()) {
        const auto activity = replay_activity(desk.options.replay);
        if (!activity) {
            return activity.error();
        }
        desk.begin(*activity);
    }
    if (auto error = desk.options.edit.empty() ? std::nullopt : edit(desk.options.edit, desk)) {
        return error;
    }
    if (!desk.options.server) {
        return desk.levels() ? check_display() : desk.levels().error();
    }
    const auto server = parse_invite(*desk.options.server);
    if (!server) {
        return server.error();
    }
    const auto addresses = resolve(server->server);
    if (!addresses) {
        return addresses.error();
    }
    destination = {*server,
                   *addresses,
                   desk.options.password,
                   desk.options.spectate,
                   desk.options.opens_private_arena,
                   key_from_hex(desk.options.trusted_key)};
    return check_display();
}

std::optional<Error> begin(Desk& desk, const Destination& destination) {
    if (desk.options.server) {
        return desk.join(destination);
    }
    return desk.options.wants_own_game() ? desk.play_here() : std::nullopt;
}

/// Plays one frame, and waits until the next is due.
void run_frame(App& app, Desk& desk, Window& window, SdlGamepads& pads) {
    const Time now = real_time();
    if (window.agree_with(desk.settings)) {
        app.controls().release_all();
    }
    for (const std::vector<sf::Event>& events : {window.poll(), pads.poll()}) {
        for (const sf::Event& event : events) {
            app.handle(event);
        }
    }
    app.controls().set_layout(window.layout());
    if (window.is_hidden()) {
        app.skip_frame(now);
    } else {
        app.draw_frame(now);
        window.target().display();
    }
    const Time next_frame = now + (window.is_hidden() ? hidden_frame_time : window.shortest_frame());
    if (desk.client() != nullptr) {
        desk.session->online()->wait_until(next_frame);
    } else {
        std::this_thread::sleep_for(next_frame - real_time());
    }
}

std::optional<Error> run(Desk& desk, const Destination& destination, Fonts& fonts,
                         SettingsStore& settings_store) {
    Window window{desk.settings};
    SdlGamepads pads;
    App app{desk, fonts, window.target(), Gamepads{[&pads](unsigned id) { return pads.model(id); }}};
    if (auto error = begin(desk, destination)) {
        return error;
    }
    for (Time saved_at = real_time(); !desk.quitting;) {
        run_frame(app, desk, window, pads);
        desk.quitting = desk.quitting || interrupted != 0;
        if (desk.quitting || real_time() - saved_at >= saving_interval) {
            saved_at = real_time();
            if (const auto error = settings_store.keep(desk.settings)) {
                desk.warn(error->message);
            }
        }
    }
    return app.failure();
}

} // namespace

std::optional<Error> play(const PlayOptions& options) {
    // Mesa maps its shader cache into memory, and dies of SIGBUS when that disk is full. We have few shaders.
    setenv("MESA_SHADER_CACHE_DISABLE", "true", 0);
    if (options.only_check_display) {
        return check_display();
    }
    const auto folder = user_config_folder();
    SettingsStore settings_store{folder ? std::optional{*folder / "settings.toml"} : std::nullopt,
                                 primary_keyboard_layout()};
    Desk desk{options, settings_store.loaded().settings};
    if (const std::optional<std::string>& message = settings_store.loaded().message) {
        desk.warn(*message);
    }
    Destination destination;
    if (auto error = prepare(desk, destination)) {
        return error;
    }
    const auto fonts = Fonts::load(data_folder() / "fonts" / "text.otf");
    if (!fonts) {
        return fonts.error();
    }
    for (const int signal : {SIGINT, SIGTERM}) {
        static_cast<void>(std::signal(signal, [](int /*signal*/) { interrupted = 1; }));
    }
    return run(desk, destination, **fonts, settings_store);
}

} // namespace marble::client
