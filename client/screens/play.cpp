#include "client/screens/play.h"

#include "client/screens/windowed_app.h"
#include "common/http/locate.h"

namespace marble::client {

namespace {

/// Loads what the flags name before any window opens, so that a wrong host or level is named even where there
/// is no display.
Result<FirstScreen> prepare(const PlayOptions& options, LevelLibrary& levels) {
    FirstScreen first;
    if (options.server) {
        const auto invite = parse_invite(*options.server);
        const auto found = invite ? locate(*invite) : invite.error();
        if (!found) {
            return found.error();
        }
        first.destination = {{found->server, invite->code},
                             found->addresses,
                             options.password,
                             options.spectate,
                             options.opens_private_arena,
                             key_from_hex(options.trusted_key),
                             true,
                             found->link,
                             found->advice,
                             options.arena_name};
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
    WindowedApp game{options};
    auto first = prepare(options, game.levels());
    if (auto error = first ? check_display() : first.error()) {
        return error;
    }
    if (auto error = game.open(std::move(*first))) {
        return error;
    }
    game.window().run([&](Time now) { return game.run_frame(now); },
                      [&](Time now) { return game.app().screens().scene()->idle(now); });
    game.save_settings();
    return game.app().launcher().failure();
}

} // namespace

std::optional<Error> play(const PlayOptions& options) {
    std::optional<Error> error = options.only_check_display ? check_display() : run_in_window(options);
    finish_background_work(); // The router may still be closing its port.
    return error;
}

} // namespace marble::client
