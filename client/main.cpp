// marble-client: the game.
#include "client/screens/play.h"
#include "common/cli/network_flags.h"
#include "common/cli/program.h"
#include "common/rules/round.h"

namespace marble {
namespace {

auto declare(CLI::App& app, PlayOptions& options) {
    options.name = "Player";

    app.add_option("server", options.server, "The server to join (default: race bots on this machine)")
        ->type_name("HOST[:PORT]")
        ->check(host_and_port(default_port));
    app.add_option("--name", options.name, "Your name, up to 20 characters")
        ->type_name("TEXT")
        ->capture_default_str();
    app.add_option("--level", options.levels, "Play this level on this machine (default: all bundled levels)")
        ->type_name("NAME_OR_FILE")
        ->allow_extra_args(false);
    app.add_option("--bots", options.fill_to, "Fill the game on this machine up to N marbles (default: 6)")
        ->type_name("N")
        ->transform(whole_number(0, max_players));
    app.add_option("--password", options.password, "The server's password")
        ->envname("MARBLE_PASSWORD")
        ->type_name("TEXT");
    add_network_flags(app, options.added, "--lag");
    add_input_delay_flag(app, options.input_delay);
    app.callback([&options] {
        if (options.server && (!options.levels.empty() || options.fill_to)) {
            throw CLI::ValidationError{
                "--level and --bots are for a game on this machine; a server chooses its own"};
        }
    });
    app.add_flag("--check-display", options.only_check_display,
                 "Only find out whether a window can be opened");
    return [&options] { return play(options); };
}

} // namespace
} // namespace marble

int main(int argc, char** argv) {
    marble::PlayOptions options;
    return marble::run_program("marble-client", "Marble Arena. Steer with the arrow keys or WASD.", argc,
                               argv, [&](CLI::App& app) { return marble::declare(app, options); });
}
