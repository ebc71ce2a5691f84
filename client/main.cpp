// marble-client: the game.
#include "client/screens/play.h"
#include "common/cli/game_flags.h"
#include "common/cli/network_flags.h"
#include "common/cli/program.h"
#include "common/crypto/keys.h"
#include "common/net/handshake.h"

namespace marble::client {
namespace {

auto declare(CLI::App& app, PlayOptions& options) {
    CLI::Option* server =
        app.add_option("server", options.server, "The server to join, or an invite (default: open the menu)")
            ->type_name("HOST[:PORT][/CODE]")
            ->check(invite());
    app.add_flag("--private", options.opens_private_arena, "Open a private arena there, and show its invite")
        ->needs(server);
    app.add_option("--name", options.name,
                   "Your name, up to 20 characters (default: the one in the settings)")
        ->type_name("TEXT");
    app.add_option("--players", options.players, "How many play at this screen")
        ->type_name("N")
        ->transform(whole_number(1, max_players_per_client))
        ->capture_default_str();
    app.add_flag("--spectate", options.spectate, "Only watch");
    app.add_option("--level", options.levels,
                   "Play this level on this machine, now, and again whenever it is saved")
        ->type_name("NAME_OR_FILE")
        ->allow_extra_args(false);
    add_mode_flag(app, options.mode, "Play this mode on this machine, now");
    app.add_option("--bots", options.fill_to, "Play on this machine now, with bots up to N marbles")
        ->type_name("N")
        ->transform(whole_number(0, max_players));
    add_skill_flag(app, options.skills, "Play on this machine now, with such bots");
    app.add_option("--password", options.password, "The server's password")
        ->envname("MARBLE_PASSWORD")
        ->type_name("TEXT");
    app.add_option("--trust-key", options.trusted_key,
                   "Join without a question if the server has this key, and remember it")
        ->type_name("KEY")
        ->needs(server)
        ->check([](const std::string& text) {
            return key_from_hex(text) ? "" : "a key is 64 hex digits, as the server's log shows it";
        });
    app.add_option("--replay", options.replay, "Watch this replay")->type_name("FILE");
    app.add_option("--edit", options.edit, "Open this level in the editor, or begin it")->type_name("FILE");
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
