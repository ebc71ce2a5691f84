// Finds what would keep a server from starting, without starting one or changing any file.
#include "common/crypto/key_file.h"
#include "common/os/files.h"
#include "common/os/folders.h"
#include "common/text/escape.h"
#include "common/transport/socket.h"
#include "server/daemon/serve.h"
#include "server/daemon/startup_resources.h"

#include <fmt/core.h>

namespace marble::server {
namespace {

namespace fs = std::filesystem;

/// An address that this machine lacks is only a warning, since the config may be meant for another.
std::optional<Error> check_address(const Result<HostPort>& where, const RawSetting& given) {
    const auto addresses = where ? resolve({where->host, 0}) : where.error();
    if (!addresses) {
        return Error{given.origin + ": " + addresses.error().message};
    }
    if (!UdpSocket::open(addresses->front())) {
        print_warning(
            fmt::format("{}: this machine does not have the address {}", given.origin, where->host));
    }
    return std::nullopt;
}

/// What is not there yet will be made, and what this user may not see is left to the server's.
std::optional<Error> check_files(const ServerSettings& settings) {
    const fs::path folder =
        settings.data_dir.empty() ? default_server_folder().value_or("") : settings.data_dir;
    if (std::error_code unused; fs::exists(folder, unused) && !fs::is_directory(folder, unused)) {
        return Error{printable(folder.string()) + ": the data folder is not a directory"};
    }
    const fs::path key_file = key_file_in_use(folder, settings.key_file);
    if (const auto key = file_id(key_file) ? load_key(key_file) : Secret{}; !key) {
        return key.error();
    }
    return refuse_irregular_file(folder / "records.db");
}

} // namespace

std::optional<Error> check_config(const ConfigSources& sources) {
    const auto config = load_config(sources);
    if (!config) {
        return config.error();
    }
    std::ranges::for_each(config->warnings, print_warning);
    const ServerSettings& settings = config->settings;
    if (auto error = settings.bind.empty() ? std::nullopt
                                           : check_address(parse_host_port(settings.bind, 0),
                                                           config->raw_settings.at("bind"))) {
        return error;
    }
    if (auto error =
            settings.http ? check_address(*settings.http, config->raw_settings.at("http")) : std::nullopt) {
        return error;
    }
    if (auto error = settings.web.listen.host.empty()
                         ? std::nullopt
                         : check_address(settings.web.listen, config->raw_settings.at("web"))) {
        return error;
    }
    if (const auto found =
            settings.web.public_address ? resolve(*settings.web.public_address) : std::vector<Address>{};
        !found) {
        return Error{config->raw_settings.at("public_address").origin + ": " + found.error().message};
    }
    if (auto error = check_files(settings)) {
        return error;
    }
    fmt::print("ok: {} in the rotation\n", settings.game.rotation.size());
    for (const NamedArena& arena : settings.game.named_arenas) {
        fmt::print("arena \"{}\": {} in the rotation\n", arena.name, arena.rotation.size());
    }
    return std::nullopt;
}

} // namespace marble::server
