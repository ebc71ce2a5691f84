#include "server/ops/serve.h"

#include "common/base/version.h"
#include "common/os/user_folders.h"
#include "common/store/key_file.h"
#include "common/udp/addresses.h"
#include "server/host/host.h"
#include "server/host/levels.h"
#include "server/ops/http.h"

#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>

namespace marble {
namespace {

Result<UdpSocket> open_socket(const ServeOptions& options) {
    if (options.bind.empty()) {
        return UdpSocket::open({.port = options.port});
    }
    const auto where = parse_host_port(options.bind, options.port);
    const auto addresses = where ? resolve(*where) : where.error();
    return addresses ? UdpSocket::open(addresses->front()) : addresses.error();
}

Result<std::unique_ptr<HttpRoutes>> start_http(const ServeOptions& options, const Host& host) {
    if (options.http.empty()) {
        return std::unique_ptr<HttpRoutes>{};
    }
    const auto where = parse_host_port(options.http, std::nullopt);
    return where ? HttpRoutes::start(*where, host) : where.error();
}

Result<Secret> load_key(const ServeOptions& options) {
    if (!options.data_dir.empty()) {
        return load_or_create_key(std::filesystem::path{options.data_dir} / "server.key");
    }
    const auto folder = user_data_folder();
    return folder ? load_or_create_key(*folder / "server" / "server.key") : Error{"there is no home folder"};
}

} // namespace

std::optional<Error> serve(ServeOptions options) {
    spdlog::logger log{"server", std::make_shared<spdlog::sinks::stderr_color_sink_mt>()};
    log.set_pattern("%Y-%m-%d %H:%M:%S.%e %^%l%$ %v");

    auto rotation = load_rotation(options.levels, options.mode, Tuning{},
                                  [&](const std::string& warning) { log.warn("{}", warning); });
    if (!rotation) {
        return rotation.error();
    }
    options.game.rotation = std::move(*rotation);
    if (options.check_only) {
        fmt::print("ok: {} in the rotation\n", options.game.rotation.size());
        return std::nullopt;
    }

    auto socket = open_socket(options);
    if (!socket) {
        return socket.error();
    }
    if (const auto key = load_key(options)) {
        options.game.key = *key;
        log.info("the server's public key is {}", to_hex(KeyPair{*key}.public_key));
    } else if (options.data_dir.empty()) {
        log.warn("{}; until --data-dir is given, the key changes at every start", key.error().message);
    } else {
        return key.error();
    }
    Host host{options.game, std::move(*socket)};
    const auto http = start_http(options, host);
    if (!http) {
        return http.error();
    }
    const auto announce = [&] {
        if (*http) {
            log.info("status at http://{}/status", to_string((*http)->where()));
        }
        log.info("Marble Arena {} is listening on UDP {}", release_version, to_string(host.address()));
        const Address address = host.address();
        log.info("players join with: ./run play {}",
                 options.bind.empty() ? fmt::format("THIS-MACHINE:{}", address.port) : to_string(address));
    };
    host.run({.stop_on_signals = true, .on_start = announce, .on_log = [&](const std::string& line) {
                  log.info("{}", line);
              }});
    log.info("stopped");
    return std::nullopt;
}

} // namespace marble
