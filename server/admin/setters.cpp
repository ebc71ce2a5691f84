#include "server/admin/setters.h"

#include "common/level/diagnostics.h"
#include "common/level/library.h"
#include "common/net/room_messages.h"
#include "common/os/folders.h"
#include "common/text/encoding.h"
#include "common/text/names.h"
#include "common/transport/invite.h"
#include "server/admin/value_parsers.h"
#include "server/records/ban_target.h"

#include <fmt/core.h>

#include <algorithm>

namespace marble::server {
namespace {

constexpr std::size_t max_password = 64;
constexpr std::size_t max_motd_lines = 5;

Complaint read_identities(const RawSetting& raw, std::set<PublicKey>& identities) {
    identities.clear();
    for (const std::string& word : raw.words) {
        const auto identity = key_from_hex(trim(word));
        if (!identity) {
            return Error{excerpt(word) +
                         " is not an identity. That is 64 hex digits, as the command \"players\" shows them"};
        }
        identities.insert(*identity);
    }
    return std::nullopt;
}

/// Reads `ADDRESS:PORT`, or a port alone, which is then on `usual_host`.
Result<HostPort> read_listen_address(const std::string& text, const std::string& usual_host) {
    const std::size_t digits_at = text.starts_with(':') ? 1 : 0;
    if (text.find_first_not_of("0123456789", digits_at) != std::string::npos) {
        return parse_host_port(text, std::nullopt);
    }
    const auto where = parse_host_port("127.0.0.1:" + text.substr(digits_at), std::nullopt);
    return where ? Result{HostPort{usual_host, where->port}}
                 : Error{excerpt(text) + " is not a port, which is a number up to 65535"};
}

} // namespace

Complaint set_motd(ServerSettings& settings, const RawSetting& raw) {
    settings.game.motd.clear();
    for (const std::string_view text : split_lines(raw.words.front())) {
        const auto line = read_line(text, max_chat_characters);
        if (!line) {
            return Error{
                fmt::format("a line of it is longer than the limit of {} characters", max_chat_characters)};
        }
        if (!line->empty()) {
            settings.game.motd.push_back(*line);
        }
    }
    return settings.game.motd.size() > max_motd_lines
               ? Error{fmt::format("it has more than {} lines", max_motd_lines)}
               : Complaint{};
}

/// Sets the password, which is never repeated in a message.
Complaint set_password(ServerSettings& settings, const RawSetting& raw) {
    settings.game.password = raw.words.front();
    return code_points(settings.game.password).size() > max_password
               ? Error{fmt::format("it is longer than the limit of {} characters", max_password)}
               : Complaint{};
}

Complaint set_admins(ServerSettings& settings, const RawSetting& raw) {
    return read_identities(raw, settings.game.admins);
}

Complaint set_moderators(ServerSettings& settings, const RawSetting& raw) {
    return read_identities(raw, settings.game.moderators);
}

Complaint set_bans(ServerSettings& settings, const RawSetting& raw) {
    settings.game.banned.clear();
    for (const std::string& word : raw.words) {
        const auto ban_target = parse_ban_target(std::string{trim(word)});
        if (!ban_target) {
            return Error{excerpt(word) + " is not an identity, an address, or a range such as 192.0.2.0/24"};
        }
        settings.game.banned.push_back(*ban_target);
    }
    return std::nullopt;
}

Complaint set_bind(ServerSettings& settings, const RawSetting& raw) {
    settings.bind = trim(raw.words.front());
    const auto where = parse_host_port(settings.bind, 0);
    return settings.bind.empty() || where ? Complaint{} : where.error();
}

Complaint set_http(ServerSettings& settings, const RawSetting& raw) {
    const std::string text{trim(raw.words.front())};
    settings.serves_http = name_key(text) != "off";
    settings.http.reset();
    if (text.empty() || !settings.serves_http) {
        return std::nullopt;
    }
    const auto where = read_listen_address(text, "127.0.0.1");
    settings.http = where ? std::optional{*where} : std::nullopt;
    return where ? Complaint{} : where.error();
}

Complaint set_web(ServerSettings& settings, const RawSetting& raw) {
    const std::string text{trim(raw.words.front())};
    settings.serves_web = !text.empty() && name_key(text) != "off";
    const auto where = settings.serves_web ? read_listen_address(text, "") : HostPort{};
    settings.web.listen = where ? *where : HostPort{};
    return where ? Complaint{} : where.error();
}

Complaint set_web_url(ServerSettings& settings, const RawSetting& raw) {
    const std::string_view text = trim(raw.words.front());
    const auto link = parse_invite(text);
    settings.game.page.url = link && link->page && link->code.empty() ? to_string(*link->page) : "";
    const bool is_plain_link =
        text.find("://") != std::string_view::npos && text.find('?') == std::string_view::npos;
    if (!text.empty() && (settings.game.page.url.empty() || !is_plain_link)) {
        return Error{excerpt(std::string{text}) + " is not a link such as https://marbles.example.org/"};
    }
    return settings.game.page.url.size() > max_url_bytes
               ? Error{fmt::format("it is longer than the limit of {} bytes", max_url_bytes)}
               : Complaint{};
}

Complaint set_public_address(ServerSettings& settings, const RawSetting& raw) {
    settings.web.public_address.reset();
    if (trim(raw.words.front()).empty()) {
        return std::nullopt;
    }
    const auto where = parse_host_port(raw.words.front(), 0);
    settings.web.public_address = where ? std::optional{*where} : std::nullopt;
    return where ? Complaint{} : where.error();
}

Complaint set_trusted_proxies(ServerSettings& settings, const RawSetting& raw) {
    settings.web.trusted_proxies.clear();
    for (const std::string& word : raw.words) {
        const std::string text{trim(word)};
        // Unlike in a ban, a single IPv6 address does not stand for its neighbours too.
        const auto single = parse_ip(text);
        const auto range = single ? AddressRange{*single, 8 * single->ip.size()} : parse_range(text);
        if (!range) {
            return Error{excerpt(word) + " is not an address, or a range such as 192.0.2.0/24"};
        }
        settings.web.trusted_proxies.push_back(*range);
    }
    return std::nullopt;
}

Complaint set_levels(ServerSettings& settings, const RawSetting& raw) {
    settings.levels = raw;
    std::ranges::transform(raw.words, settings.levels.words.begin(), with_home);
    return raw.words.empty() ? Error{"it must name at least one level, or \"bundled\""} : Complaint{};
}

Complaint set_modes(ServerSettings& settings, const RawSetting& raw) {
    const std::vector<std::string_view> names = mode_names();
    settings.modes = {{}, raw.origin};
    for (const std::string& word : raw.words) {
        const auto mode = read_choice(word, names);
        if (!mode) {
            return mode.error();
        }
        settings.modes.words.emplace_back(names[*mode]);
    }
    return std::nullopt;
}

Complaint set_skills(ServerSettings& settings, const RawSetting& raw) {
    settings.game.skills.clear();
    for (const std::string& word : raw.words) {
        const auto skill = read_choice(word, skill_names);
        if (!skill) {
            return skill.error();
        }
        settings.game.skills.push_back(skills[*skill].skill);
    }
    return raw.words.empty() ? Error{"it must name at least one skill"} : Complaint{};
}

} // namespace marble::server
