#include "server/ops/startup_resources.h"

#include "common/store/key_file.h"
#include "common/text/printable.h"

namespace marble::server {
namespace {

Result<UdpSocket> open_socket(const ServerSettings& settings) {
    if (settings.bind.empty()) {
        return UdpSocket::open({.port = settings.port});
    }
    const auto where = parse_host_port(settings.bind, settings.port);
    const auto addresses = where ? resolve(*where) : where.error();
    return addresses ? UdpSocket::open(addresses->front()) : addresses.error();
}

} // namespace

Result<StartupResources> acquire_resources(const ServerSettings& settings, Log& log) {
    auto socket = open_socket(settings);
    auto data_dir = socket ? claim_data_dir(settings.data_dir, socket->address().port) : socket.error();
    if (!data_dir) {
        return data_dir.error();
    }
    // The records come first: if they are a backup, the key is unpacked from them.
    auto records = RecordStore::open(data_dir->records(), [&log](const LogLine& line) { log.write(line); });
    if (!records) {
        return records.error();
    }
    const auto key = load_or_create_key(key_file_in_use(data_dir->path, settings.key_file));
    if (!key) {
        return key.error();
    }
    auto bans = (*records)->read(&RecordDb::bans);
    if (!bans) {
        return Error{printable(data_dir->records().string()) + ": " + bans.error().message};
    }
    return StartupResources{std::move(*socket), std::move(*data_dir), *key, std::move(*records),
                            std::move(*bans)};
}

} // namespace marble::server
