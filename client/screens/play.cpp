#include "client/screens/play.h"

#include "client/screens/window.h"
#include "client/store/identity.h"
#include "client/store/known_servers.h"
#include "client/store/level_folder.h"
#include "client/view/display.h"
#include "common/os/user_folders.h"
#include "common/text/printable.h"
#include "common/udp/addresses.h"
#include "server/host/levels.h"
#include "server/host/local_server.h"

#include <algorithm>

namespace marble {
namespace {

std::optional<Error> join(const std::string& server, const PlayOptions& options) {
    const auto target = parse_host_port(server, default_port);
    const auto addresses = target ? resolve(*target) : target.error();
    if (!addresses) {
        return addresses.error();
    }
    if (auto error = check_display()) {
        return error;
    }
    ClientConfig config{*addresses, to_string(*target), {options.name}, options.password};
    const auto data = user_data_folder();
    const Identity identity =
        data ? claim_identity(*data) : Identity{{}, {}, {"there is no home folder, so playing as a guest"}};
    std::for_each(identity.warnings.begin(), identity.warnings.end(), print_warning);
    config.input_delay = options.input_delay;
    config.identity = identity.key;
    config.server_key = data ? known_key(*data / "known-servers", config.server_name) : std::nullopt;
    if (const auto cache = user_cache_folder()) {
        config.level_cache = level_folder(*cache / "levels");
    }
    return run_window(config, options.added, [&](const PublicKey& key) {
        auto warning =
            data ? remember_server(*data / "known-servers", config.server_name, key) : std::nullopt;
        if (warning) {
            print_warning(*warning);
        }
        return warning;
    });
}

std::optional<Error> host(const PlayOptions& options) {
    ServerConfig config;
    auto rotation = load_rotation(options.levels, "", config.tuning, print_warning);
    if (!rotation) {
        return rotation.error();
    }
    if (auto error = check_display()) {
        return error;
    }
    config.rotation = std::move(*rotation);
    config.fill_to = options.fill_to.value_or(config.fill_to);
    const auto server = LocalServer::start(config);
    if (!server) {
        return server.error();
    }
    const Address address = (*server)->host().address();
    return run_window({.server_addresses = {address},
                       .server_name = to_string(address),
                       .names = {options.name},
                       .input_delay = options.input_delay},
                      options.added, [](const PublicKey& /*key*/) { return std::nullopt; });
}

} // namespace

std::optional<Error> play(const PlayOptions& options) {
    if (options.only_check_display) {
        return check_display();
    }
    return options.server ? join(*options.server, options) : host(options);
}

} // namespace marble
