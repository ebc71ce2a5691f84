#include "client/store/known_servers.h"

#include "common/os/files.h"
#include "common/text/encoding.h"
#include "common/text/names.h"
#include "common/text/printable.h"

#include <fmt/core.h>

namespace marble {
namespace {

constexpr std::string_view header = "marble-arena-servers 1";
constexpr std::size_t max_list_bytes = std::size_t{1} << 20;
constexpr std::size_t key_digits = 64;
constexpr std::size_t shown_digits = 16;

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

/// The key on this line, if the line is about `server`.
std::optional<PublicKey> key_on(std::string_view line, const std::string& server) {
    const auto key = key_from_hex(trim(line).substr(0, key_digits));
    return key && name_key(trim(line).substr(key_digits)) == name_key(server) ? key : std::nullopt;
}

} // namespace

std::optional<PublicKey> known_key(const std::filesystem::path& file, const std::string& server) {
    const auto text = read_text(file);
    for (const std::string_view line : split_lines(text ? std::string_view{*text} : "")) {
        if (const auto key = key_on(line, server)) {
            return key;
        }
    }
    return std::nullopt;
}

std::optional<std::string> remember_server(const std::filesystem::path& file, const std::string& server,
                                           const PublicKey& key) {
    const auto text = read_text(file);
    if (!text) {
        return "The server's key was not checked: " + text.error().message;
    }
    std::optional<std::string> warning;
    std::string kept;
    for (const std::string_view line : split_lines(*text)) {
        const auto known = key_on(line, server);
        if (!known) {
            kept.append(line).push_back('\n');
        } else if (*known == key) {
            return std::nullopt;
        } else {
            warning = fmt::format(
                "The key of {} has changed (from {} to {}). Either its admin replaced it, or "
                "someone else is answering in its place.",
                server, to_hex(*known).substr(0, shown_digits), to_hex(key).substr(0, shown_digits));
        }
    }
    const auto error = write_file(file, fmt::format("{}{} {}\n", kept, to_hex(key), server));
    return error && !warning ? "The server's key was not saved: " + error->message : warning;
}

} // namespace marble
