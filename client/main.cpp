// marble-client: the game.
#include "client/screens/play.h"
#include "common/cli/game_flags.h"
#include "common/cli/program.h"
#include "common/crypto/keys.h"
#include "common/net/handshake.h"

namespace marble::client {
namespace {

auto declare(CLI::App& app, PlayOptions& options) {
    CLI::Option* server =
        add_value(app, "server", options.server,
                  "The server to join, an invite or a link (default: open the menu)", "HOST[:PORT][/CODE]")
            ->check(invite());
    app.add_flag("--private", options.opens_private_arena, "Open a private arena there, and show its invite")
        ->needs(server);
    add_arena_flag(app, options.arena_name)->needs(server)->excludes("--private");
    add_value(app, "--name", options.name,
              "Your name, up to 20 characters (default: the one in the settings)", "TEXT");
    add_count(app, "--players", options.players, "How many play at this screen", 1, max_players_per_client)
        ->capture_default_str();
    app.add_flag("--spectate", options.spectate, "Only watch");
    add_value(app, "--level", options.levels,
              "Play this level on this machine, now, and again whenever it is saved", "NAME_OR_FILE")
        ->allow_extra_args(false);
    add_mode_flag(app, options.mode, "Play this mode on this machine, now");
    add_count(app, "--bots", options.fill_to, "Play on this machine now, with bots up to N marbles", 0,
              max_players);
    add_skill_flag(app, options.skills, "Play on this machine now, with such bots");
    add_password(app, options.password);
    add_value(app, "--trust-key", options.trusted_key,
              "Join without a question if the server has this key, and remember it", "KEY")
        ->needs(server)
        ->check([](const std::string& text) {
            return key_from_hex(text) ? "" : "a key is 64 hex digits, as the server's log shows it";
        });
    add_value(app, "--replay", options.replay, "Watch this replay", "FILE");
    add_value(app, "--edit", options.edit, "Open this level in the editor, or begin it", "FILE");
    add_network_flags(app, options.added, "--lag");
    add_input_delay_flag(app, options.input_delay);
    app.callback([&options] {
        if (options.server && options.wants_own_game()) {
            throw CLI::ValidationError{"--level, --mode, --bots and --skill are for a game on this machine; "
                                       "a server chooses its own"};
        }
        if (std::ranges::count(std::array{options.server || options.wants_own_game(), !options.replay.empty(),
                                          !options.edit.empty()},
                               true) > 1) {
            throw CLI::ValidationError{"a game, --replay and --edit cannot be had at once"};
        }
    });
    app.add_flag("--check-display", options.only_check_display,
                 "Only find out whether a window can be opened");
    return [&options] { return play(options); };
}

} // namespace
} // namespace marble::client

int main(int argc, char** argv) {
    marble::client::PlayOptions options;
    return marble::run_program("marble-client",
                               "Marble Arena. Steer with the arrow keys or WASD, and dash with Space.", argc,
                               argv, [&](CLI::App& app) { return marble::client::declare(app, options); });
}
