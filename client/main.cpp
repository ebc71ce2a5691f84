// marble-client: the game.
#include "client/screens/play.h"
#include "common/cli/program.h"
#include "common/rules/round.h"

namespace marble {
namespace {

auto declare(CLI::App& app, PlayOptions& options) {
    options.name = "Player";
    CLI::Option* server =
        app.add_option("server", options.server, "The server to join (default: race bots on this machine)")
            ->type_name("HOST[:PORT]")
            ->check(host_and_port(default_port));
    app.add_option("--name", options.name, "Your name, up to 20 characters")
        ->type_name("TEXT")
        ->capture_default_str();
    app.add_option("--level", options.levels, "Play this level on this machine (default: all bundled levels)")
        ->type_name("NAME_OR_FILE")
        ->allow_extra_args(false)
        ->excludes(server);
    app.add_option("--bots", options.fill_to, "Fill the game on this machine up to N marbles (default: 6)")
        ->type_name("N")
        ->transform(whole_number(0, max_players))
        ->excludes(server);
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
