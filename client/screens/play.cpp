#include "client/screens/play.h"

#include "client/screens/window.h"
#include "client/view/display.h"
#include "common/udp/addresses.h"
#include "server/host/levels.h"
#include "server/host/local_server.h"

#include <fmt/core.h>

namespace marble {
namespace {

std::optional<Error> join(const std::string& server, const std::string& name) {
    const auto target = parse_host_port(server, default_port);
    const auto addresses = target ? resolve(*target) : target.error();
    if (!addresses) {
        return addresses.error();
    }
    if (auto error = check_display()) {
        return error;
    }
    return run_window({*addresses, to_string(*target), {name}});
}

std::optional<Error> host(const PlayOptions& options) {
    ServerConfig config;
    auto rotation = load_rotation(options.levels, "", config.tuning, [](const std::string& warning) {
        fmt::print(stderr, "warning: {}\n", warning);
    });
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
    return run_window({{address}, to_string(address), {options.name}});
}

} // namespace

std::optional<Error> play(const PlayOptions& options) {
    if (options.only_check_display) {
        return check_display();
    }
    return options.server ? join(*options.server, options.name) : host(options);
}

} // namespace marble
