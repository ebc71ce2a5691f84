// marble-server: the dedicated server.
#include "common/cli/game_flags.h"
#include "common/cli/program.h"
#include "server/ops/serve.h"

namespace marble {
namespace {

constexpr int max_arenas = 1024;

auto declare(CLI::App& app, ServeOptions& options) {
    const auto add = [&](const char* flag, const char* variable, auto& value, const char* kind,
                         const char* help) {
        return app.add_option(flag, value, help)->envname(variable)->type_name(kind);
    };
    add("--bind", "MARBLE_BIND", options.bind, "ADDRESS",
        "Listen on this address only (default: all, IPv4 and IPv6)");
    add("--port", "MARBLE_PORT", options.port, "N", "The UDP port; 0 picks a free one")
        ->transform(whole_number(0, 65535))
        ->capture_default_str();
    add("--http", "MARBLE_HTTP", options.http, "ADDRESS:PORT", "Serve /healthz, /readyz and /status there")
        ->check(host_and_port(std::nullopt));
    add("--level", "MARBLE_LEVEL", options.levels, "NAME_OR_FILE",
        "Play this level; repeat it for a rotation (default: all bundled levels)")
        ->allow_extra_args(false);
    add_mode_flag(app, options.mode, "Play only this mode")->envname("MARBLE_MODE");
    add("--name", "MARBLE_NAME", options.game.name, "TEXT", "What the game's list of servers calls it")
        ->capture_default_str();
    add_skill_flag(app, options.game.skills, "The bots take these in turn (default: a mix)")
        ->envname("MARBLE_SKILL");
    add("--bots", "MARBLE_BOTS", options.game.fill_to, "N",
        "Fill each arena that has people in it up to N marbles; 0 for no bots")
        ->transform(whole_number(0, max_players))
        ->capture_default_str();
    add("--max-players", "MARBLE_MAX_PLAYERS", options.game.players_per_arena, "N", "Per arena, up to 64")
        ->transform(whole_number(1, max_players))
        ->capture_default_str();
    add("--max-per-address", "MARBLE_MAX_PER_ADDRESS", options.game.players_per_address, "N",
        "Players from one address, other than loopback")
        ->transform(whole_number(1, max_arenas * max_players))
        ->capture_default_str();
    add("--arenas", "MARBLE_ARENAS", options.game.arenas, "N", "Games side by side on the one port")
        ->transform(whole_number(1, max_arenas))
        ->capture_default_str();
    add("--password", "MARBLE_PASSWORD", options.game.password, "TEXT", "Players must give this to join");
    add("--data-dir", "MARBLE_DATA_DIR", options.data_dir, "DIR",
        "Where the server keeps its key (default: ~/.local/share/marble-arena/server)");
    app.add_flag("--check", options.check_only, "Check the flags and the levels, then exit");
    return [&options] { return serve(options); };
}

} // namespace
} // namespace marble

int main(int argc, char** argv) {
    marble::ServeOptions options;
    return marble::run_program("marble-server", "The Marble Arena dedicated server.", argc, argv,
                               [&](CLI::App& app) { return marble::declare(app, options); });
}
