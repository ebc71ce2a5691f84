#include "client/store/known_servers.h"

#include "common/os/files.h"
#include "common/text/encoding.h"
#include "common/text/escape.h"
#include "common/text/names.h"

#include <fmt/core.h>

namespace marble::client {
namespace {

constexpr std::string_view header = "marble-arena-servers 1";
constexpr std::size_t max_list_bytes = std::size_t{1} << 20;
constexpr std::size_t key_digits = 64;

Result<std::string> read_text(const std::filesystem::path& file) {
    if (std::error_code unused; !std::filesystem::exists(file, unused)) {
        return std::string{header};
    }
    const auto bytes = read_file(file, max_list_bytes);
    if (!bytes) {
        return bytes.error();
    }
    auto text = to_utf8(*bytes);
    if (!text || bytes->size() > max_list_bytes || text->empty() ||
        trim(split_lines(*text).front()) != header) {
        return Error{printable(file.string()) + " is damaged or from a newer version, and was left as it is"};
    }
    return text;
}

struct KnownServer {
    PublicKey key;
    /// As `name_key` gives it.
    std::string server;
};

std::optional<KnownServer> read_entry(std::string_view line) {
    const auto key = key_from_hex(trim(line).substr(0, key_digits));
    const std::string server = key ? name_key(trim(line).substr(key_digits)) : "";
    const std::size_t port = server.find_last_not_of("0123456789");
    const bool is_whole = port != std::string::npos && server[port] == ':' && port + 1 < server.size();
    return is_whole ? std::optional{KnownServer{*key, server}} : std::nullopt;
}

} // namespace

Result<std::optional<PublicKey>> known_key(const std::filesystem::path& file, const std::string& server) {
    const auto text = read_text(file);
    if (!text) {
        return text.error();
    }
    const std::vector<std::string_view> lines = split_lines(*text);
    std::optional<std::size_t> damaged;
    for (std::size_t number = 1; number < lines.size(); ++number) {
        const auto entry = read_entry(lines[number]);
        if (entry && entry->server == name_key(server)) {
            return std::optional{entry->key};
        }
        if (const std::string_view line = trim(lines[number]);
            !entry && !line.empty() && !line.starts_with('#')) {
            damaged = number + 1;
        }
    }
    if (damaged) {
        return Error{fmt::format("line {} of {} is damaged", *damaged, printable(file.string()))};
    }
    return std::optional<PublicKey>{};
}

std::optional<Error> remember_server(const std::filesystem::path& file, const std::string& server,
                                     const PublicKey& key) {
    const FileLock lock = lock_for_update(file);
    const auto text = read_text(file);
    if (!text) {
        return text.error();
    }
    std::string kept;
    for (const std::string_view line : split_lines(*text)) {
        const auto entry = read_entry(line);
        if (!entry || entry->server != name_key(server)) {
            kept.append(line).push_back('\n');
        } else if (entry->key == key) {
            return std::nullopt;
        }
    }
    return write_file(file, fmt::format("{}{} {}\n", kept, to_hex(key), server));
}

} // namespace marble::client
