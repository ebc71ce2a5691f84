// marble-server: the dedicated server.
#include "common/cli/program.h"
#include "server/admin/load_config.h"
#include "server/daemon/serve.h"

#include <fmt/ranges.h>

namespace marble::server {
namespace {

struct Invocation {
    std::string config;
    bool check = false;
    bool print_config = false;
    ConfigSources sources;
};

void add_flag(CLI::App& app, const Setting& setting, RawSettings& overrides) {
    const std::string flag = "--" + setting.flag();
    const auto set_all = [&setting, &overrides, flag](const std::vector<std::string>& words) {
        overrides[setting.key] = from_outside(setting, words, flag);
    };
    const auto set = [set_all](const std::string& word) { set_all({word}); };
    CLI::Option* option = nullptr;
    if (setting.kind == Setting::Kind::List) {
        option = app.add_option_function<std::vector<std::string>>(flag, set_all, setting.meaning)
                     ->allow_extra_args(false);
    } else if (setting.kind == Setting::Kind::Switch) {
        option = add_switch(app, flag, [set](bool on) { set(on ? "true" : "false"); }, setting.meaning);
    } else {
        option = app.add_option_function<std::string>(flag, set, setting.meaning)->take_last();
    }
    option->type_name(setting.placeholder);
    option->group("Settings, each also a MARBLE_* variable and a key in the file");
    if (setting.key.starts_with("tuning.")) {
        option->group("Tuning");
    } else if (setting.key.starts_with("rules.")) {
        option->group("Rules; turn one off as in --rules-kick=false");
    }
    if (!setting.fallback.empty() && !setting.fallback.front().empty()) {
        option->default_str(fmt::format("{}", fmt::join(setting.fallback, ",")));
    }
}

auto declare(CLI::App& app, Invocation& invocation) {
    app.add_option("--config", invocation.config,
                   "A TOML file. Flags win over variables, and those over the file")
        ->envname("MARBLE_CONFIG")
        ->type_name("FILE");
    app.add_flag("--check", invocation.check,
                 "Check the config, the levels, the addresses and the key, then exit");
    app.add_flag("--print-config", invocation.print_config,
                 "Print a commented config file of the defaults to start from, then exit");
    read_environment(invocation.sources);
    for (const Setting& setting : all_settings()) {
        add_flag(app, setting, invocation.sources.overrides);
    }
    app.footer(R"(While it runs, type "help", or run "marble-tool admin help".)");
    app.callback([&invocation] {
        ServerSettings unused;
        if (const auto error = apply_settings(invocation.sources.overrides, unused)) {
            throw CLI::ValidationError{error->message};
        }
    });
    return [&invocation]() -> std::optional<Error> {
        if (invocation.print_config) {
            if (!invocation.config.empty() || !invocation.sources.overrides.empty()) {
                fmt::print(stderr,
                           "warning: these are the defaults, not your settings; --check reads those\n");
            }
            fmt::print("{}", example_config());
            return std::nullopt;
        }
        invocation.sources.file = invocation.config;
        return invocation.check ? check_config(invocation.sources) : serve(invocation.sources);
    };
}

} // namespace
} // namespace marble::server

int main(int argc, char** argv) {
    marble::server::Invocation invocation;
    return marble::run_program("marble-server", "The Marble Arena dedicated server.", argc, argv,
                               [&](CLI::App& app) { return marble::server::declare(app, invocation); });
}
