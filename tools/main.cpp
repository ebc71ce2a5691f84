// marble-tool: commands for level authors, admins and developers. Each has its own file; this one has the
// flags.
#include "common/cli/game_flags.h"
#include "common/cli/program.h"
#include "tools/commands/commands.h"
#include "tools/commands/trace_input.h"

#include <functional>

namespace marble::tools {
namespace {

using Work = std::function<std::optional<Error>()>;

constexpr int max_swarm = 4096;

template <typename T>
T or_usage_error(const char* flag, const Result<T>& result) {
    if (!result) {
        throw CLI::ValidationError{flag, result.error().message};
    }
    return *result;
}

void add_level(CLI::App& command, std::string& level) {
    add_value(command, "level", level, "A level file, or the name of a bundled level", "LEVEL")->required();
}

void add_input_style(CLI::App& command, InputStyle& input_style) {
    command.add_flag_callback(
        "--keys", [&input_style] { input_style = InputStyle::Keys; },
        "Steer as with keys, not as with a restless stick");
    const auto set_pilot = [&input_style](const std::string& pilot) {
        if (pilot == "human") {
            input_style = InputStyle::Human;
        }
    };
    command
        .add_option_function<std::string>(
            "--pilot", set_pilot,
            "A bot reacts at once; a human uses keys, and reacts after 200 ms (default: bot)")
        ->type_name("bot|human")
        ->check(CLI::IsMember({"bot", "human"}).description(""));
}

void add_seed(CLI::App& command, std::uint64_t& seed) {
    add_value(command, "--seed", seed, "The same seed gives the same result", "N")
        ->check(number(0, 1e19))
        ->capture_default_str();
}

/// Adds the same flags for the rule options as the server has.
void add_rule_flags(CLI::App& command, Rules& rules) {
    for (const RuleOption& option : rule_options()) {
        std::string flag = fmt::format("--rules-{}", option.name);
        std::ranges::replace(flag, '_', '-');
        const auto set = [&rules, &option](std::int32_t value) { option.set(rules, value); };
        const std::string meaning{option.meaning};
        CLI::Option* added = option.is_switch()
                                 ? add_switch(
                                       command, flag, [set](bool on) { set(on ? 1 : 0); }, meaning)
                                 : command.add_option_function<std::int32_t>(flag, set, meaning)
                                       ->type_name("N")
                                       ->transform(whole_number(0, option.high));
        added->group("Rules; turn one off as in --rules-kick=false");
    }
}

Work declare_check(CLI::App& command) {
    const auto options = std::make_shared<CheckOptions>();
    add_value(command, "levels", options->levels, "Level files, folders of them, or names of bundled levels",
              "LEVEL")
        ->required();
    command.add_flag("--solve", options->solve,
                     "Let a bot roll from the start to the exit, and suggest medal times");
    command.add_flag("--json", options->json, "Print one JSON object");
    return [options] { return check(*options); };
}

Work declare_trace(CLI::App& command) {
    const auto options = std::make_shared<TraceOptions>();
    add_level(command, options->level);
    add_count(command, "--ticks", options->ticks, "How many ticks of 10 ms to step", 0, 1'000'000'000)
        ->required();
    const auto set_marbles = [options](const std::vector<std::string>& texts) {
        for (const std::string& text : texts) {
            options->marbles.push_back(or_usage_error("--marble", parse_marble(text)));
        }
    };
    command
        .add_option_function<std::vector<std::string>>(
            "--marble", set_marbles,
            "A marble, in px and px per tick; repeat it for more (default: one, on the start)")
        ->type_name("X,Y[,VX,VY]")
        ->allow_extra_args(false);
    const auto set_push = [options](const std::string& text) {
        options->push = or_usage_error("--push", parse_push(text));
    };
    command
        .add_option_function<std::string>("--push", set_push,
                                          "Constant input for all; a length of 1 is full thrust")
        ->type_name("X,Y");
    add_value(command, "--script", options->script,
              "Lines of tick,marble,x,y: that marble's input from that tick on", "FILE");
    return [options] { return trace(*options); };
}

Work declare_match(CLI::App& command) {
    const auto options = std::make_shared<MatchOptions>();
    add_level(command, options->level);
    add_mode_flag(command, options->mode, "The mode to play (default: the level's first)");
    add_count(command, "--bots", options->bots, "How many bots", 1, max_players)->capture_default_str();
    add_skill_flag(command, options->skills, "The bots take these in turn (default: hard)");
    add_seed(command, options->seed);
    add_value(command, "--record", options->record, "Write a replay of it", "FILE");
    add_rule_flags(command, options->rules);
    command.add_flag("--json", options->json, "Print one JSON object");
    return [options] { return match(*options); };
}

Work declare_cup(CLI::App& command) {
    const auto options = std::make_shared<CupOptions>();
    add_count(command, "--rounds", options->rounds, "How many rounds", 1, CupFormat::max_rounds)
        ->capture_default_str();
    add_value(command, "--level", options->levels, "The levels to draw from (default: the bundled ones)",
              "NAME_OR_FILE")
        ->allow_extra_args(false);
    add_mode_flag(command, options->mode, "Play only this mode");
    add_count(command, "--bots", options->bots, "How many bots", 1, max_players)->capture_default_str();
    add_skill_flag(command, options->skills, "The bots take these in turn (default: hard)");
    add_seed(command, options->seed);
    add_rule_flags(command, options->rules);
    command.add_flag("--json", options->json, "Print one JSON object");
    return [options] { return cup(*options); };
}

Work declare_swarm(CLI::App& command) {
    const auto options = std::make_shared<SwarmOptions>();
    add_value(command, "server", options->server, "The server to play on", "HOST[:PORT][/CODE]")
        ->check(invite())
        ->required();
    add_count(command, "--players", options->players, "How many clients", 1, max_swarm)->required();
    add_value(command, "--seconds", options->seconds, "How long to play", "S")
        ->check(number(0.1, 1'000'000))
        ->required();
    add_value(command, "--name", options->name, "Players are called this, and a number", "PREFIX")
        ->capture_default_str();
    add_password(command, options->password);
    add_arena_flag(command, options->arena);
    add_network_flags(command, options->added, "--lag");
    add_input_delay_flag(command, options->input_delay);
    add_input_style(command, options->input_style);
    command.add_flag("--json", options->json, "Print one JSON object");
    return [options] { return swarm(*options); };
}

Work declare_netsim(CLI::App& command) {
    const auto options = std::make_shared<NetsimOptions>();
    add_count(command, "--players", options->players, "How many clients", 1, max_players)
        ->capture_default_str();
    add_value(command, "--seconds", options->seconds, "How long to play, in virtual time", "S")
        ->check(number(0.1, 1'000'000))
        ->capture_default_str();
    add_network_flags(command, options->conditions, "--rtt");
    CLI::Option* slow = command
                            .add_option_function<int>(
                                "--slow", [options](int count) { options->slow = count; },
                                "Only so many clients have --rtt, and the others are fast")
                            ->type_name("N")
                            ->transform(whole_number(1, max_players));
    command
        .add_option_function<int>(
            "--fast-rtt", [options](int ms) { options->fast_round_trip = std::chrono::milliseconds{ms}; },
            "The fast clients' round trip (default: 30)")
        ->type_name("MS")
        ->transform(whole_number(0, 2000))
        ->needs(slow);
    add_input_delay_flag(command, options->input_delay);
    add_input_style(command, options->input_style);
    add_seed(command, options->seed);
    add_mode_flag(command, options->mode, "The mode to play (default: the level's first)");
    add_value(command, "--level", options->level, "The level to play", "NAME_OR_FILE")->capture_default_str();
    command.add_flag("--interpolate", options->interpolate_rivals, "Predict only the own marble, to compare");
    command.add_flag("--json", options->json, "Print one JSON object");
    return [options] { return netsim(*options); };
}

Work declare_demo(CLI::App& command) {
    const auto levels = std::make_shared<std::vector<std::string>>();
    add_value(command, "--level", *levels, "The level to race on (default: the first bundled one)",
              "NAME_OR_FILE")
        ->expected(1)
        ->allow_extra_args(false);
    return [levels] { return demo(*levels); };
}

Work declare_verify(CLI::App& command) {
    const auto options = std::make_shared<VerifyOptions>();
    add_value(command, "replay", options->replay, "A replay file", "REPLAY")->required();
    command.add_flag("--json", options->json, "Print one JSON object");
    return [options] { return verify_file(*options); };
}

Work declare_render(CLI::App& command) {
    const auto options = std::make_shared<RenderOptions>();
    add_level(command, options->level);
    add_value(command, "-o,--output", options->output, "The file to write (default: standard output)",
              "FILE");
    return [options] { return render(*options); };
}

Work declare_admin(CLI::App& command) {
    const auto options = std::make_shared<AdminOptions>();
    command
        .add_option("--data-dir", options->data_dir,
                    "The server's data folder (default: your own server's, or else /var/lib/marble-arena)")
        ->envname("MARBLE_DATA_DIR")
        ->type_name("DIR");
    add_value(command, "command", options->words,
              R"(Such as "status"; "help" lists them. With none, they are read from standard input)", "WORD");
    return [options] { return admin(*options); };
}

Work declare_ping(CLI::App& command) {
    const auto options = std::make_shared<PingOptions>();
    add_value(command, "server", options->server, "The server to ask", "HOST[:PORT]")
        ->check(invite())
        ->required();
    command.add_flag("--json", options->json, "Print one JSON object");
    return [options] { return ping(*options); };
}

struct Command {
    const char* name;
    const char* description;
    Work (*declare)(CLI::App&);
};

constexpr std::array commands{
    Command{"check", "Read levels, and say what is in them and what may be wrong", declare_check},
    Command{"render", "Draw a level as SVG", declare_render},
    Command{"trace", "Print the physics of some marbles, tick by tick, as CSV", declare_trace},
    Command{"match", "Play one round of bots, as fast as the CPU allows", declare_match},
    Command{"cup", "Play a cup of bots, as fast as the CPU allows", declare_cup},
    Command{"verify", "Play a replay again, and say whether it reproduces", declare_verify},
    Command{"swarm", "Play on a server with many bot-steered clients, and measure the netcode",
            declare_swarm},
    Command{"netsim", "Measure the netcode on virtual time, through a made-up network", declare_netsim},
    Command{"admin", "Give a command to the server on this machine", declare_admin},
    Command{"ping", "Ask a server what it is playing, to see that it can be reached", declare_ping},
    Command{"demo", "Race four bots through a server on loopback, and print the scoreboard", declare_demo},
};

Work declare(CLI::App& app) {
    app.require_subcommand(0, 1); // With one required, CLI11 would not name a mistyped one.
    const auto chosen = std::make_shared<Work>();
    app.callback([chosen] {
        if (!*chosen) {
            throw CLI::RequiredError{"A command"};
        }
    });
    for (const Command& command : commands) {
        CLI::App* subcommand = app.add_subcommand(command.name, command.description);
        subcommand->callback([chosen, work = command.declare(*subcommand)] { *chosen = work; });
    }
    return [chosen] { return (*chosen)(); };
}

} // namespace
} // namespace marble::tools

int main(int argc, char** argv) {
    return marble::run_program("marble-tool", "Tools for Marble Arena.", argc, argv, marble::tools::declare);
}
