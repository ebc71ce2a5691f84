#include "common/transport/invite.h"

#include "common/net/arena_code.h"
#include "common/text/encoding.h"
#include "common/text/escape.h"
#include "common/text/names.h"

#include <fmt/core.h>

#include <charconv>

namespace marble::inline transport {
namespace {

constexpr std::uint16_t http_port = 80;
constexpr std::uint16_t https_port = 443;
/// An address with the port of `./run web` is taken for a link, whose scheme a browser's address bar has
/// hidden.
constexpr std::uint16_t usual_web_port = 28480;

/// Takes off what chat programs add to an address: invisible characters, quotes, and a slash or full stop at
/// the end.
std::string without_wrapping(std::string_view pasted) {
    constexpr std::size_t max_characters = 1000;
    std::string text = sanitize_text(pasted, max_characters);
    for (const std::string_view mark : {"\"", "'", "`", "<", ">", "\u201c", "\u201d"}) {
        for (std::size_t at = text.find(mark); at != std::string::npos; at = text.find(mark, at)) {
            text.erase(at, mark.size());
        }
    }
    // A host's name may end in a dot, which then means something to the name service.
    const bool has_port_or_code = text.find_first_of(":/") != std::string::npos;
    text.erase(text.find_last_not_of(has_port_or_code ? "/ ." : "/ ") + 1);
    return text;
}

/// Cuts `text` off at the first `mark`, and returns what came after that.
std::optional<std::string_view> split_off(std::string_view& text, char mark) {
    const std::size_t at = text.find(mark);
    if (at == std::string_view::npos) {
        return std::nullopt;
    }
    const std::string_view rest = text.substr(at + 1);
    text = text.substr(0, at);
    return rest;
}

/// Takes the scheme off the text, and returns it in lower case.
std::string take_scheme(std::string_view& text) {
    const std::size_t end = text.find("://");
    if (end == std::string_view::npos || end + 1 != text.find('/')) {
        return "";
    }
    std::string scheme = name_key(text.substr(0, end));
    text.remove_prefix(end + 3);
    return scheme;
}

std::string percent_decoded(std::string_view text) {
    std::string decoded;
    while (!text.empty()) {
        unsigned char byte = 0;
        const bool is_escape = text.size() >= 3 && text[0] == '%' &&
                               std::from_chars(&text[1], &text[2] + 1, byte, 16).ptr == &text[2] + 1;
        decoded += is_escape ? static_cast<char>(byte) : text[0];
        text.remove_prefix(is_escape ? 3 : 1);
    }
    return decoded;
}

/// Returns the link to the server that a query names, if it names one.
std::optional<std::string> server_in_query(std::string_view query) {
    constexpr std::string_view parameter = "&server=";
    const std::string all = fmt::format("&{}", query);
    const std::size_t at = all.find(parameter);
    if (at == std::string::npos) {
        return std::nullopt;
    }
    const std::size_t start = at + parameter.size();
    const std::string link = percent_decoded(all.substr(start, all.find('&', start) - start));
    return link.find("://") == std::string::npos ? "http://" + link : link;
}

} // namespace

Result<Invite> parse_invite(std::string_view pasted) {
    const std::string unwrapped = without_wrapping(pasted);
    std::string_view host = unwrapped;
    const std::string scheme = take_scheme(host);
    const auto fragment = split_off(host, '#');
    const auto query = split_off(host, '?');
    if (const auto named = server_in_query(query.value_or(""))) {
        return parse_invite(fmt::format("{}#{}", *named, fragment.value_or("")));
    }
    std::string_view path = split_off(host, '/').value_or("");
    const auto server = parse_host_port(host, default_port);
    if (!server) {
        return server.error();
    }

    const bool is_link =
        scheme == "http" || scheme == "https" || fragment || query || server->port == usual_web_port;
    // A folder's name, such as "arenas", can have the form of a code. Codes are shown in capitals.
    const bool is_word =
        std::ranges::all_of(path, [](char letter) { return letter >= 'a' && letter <= 'z'; });
    const bool is_path_a_code = !fragment && (!is_link || (!is_word && read_arena_code(trim(path))));
    const std::string_view typed_code = trim(is_path_a_code ? path : fragment.value_or(""));
    const auto code = typed_code.empty() ? std::string{} : read_arena_code(typed_code);
    if (!code) {
        return Error{fmt::format("\"{}\" is not an invite: the code at its end has {} letters and "
                                 "digits, and no 0, 1, I, L or O",
                                 printable(unwrapped), arena_code_size)};
    }
    Invite invite{*server, *code};
    if (is_link) {
        const bool is_https = scheme == "https";
        if (is_path_a_code || path.ends_with("index.html")) {
            path = path.substr(0, path.rfind('/') + 1);
        }
        invite.page = {is_https, *parse_host_port(host, is_https ? https_port : http_port),
                       fmt::format("/{}{}", path, path.empty() || path.ends_with('/') ? "" : "/")};
    }
    return invite;
}

std::string to_string(const PageUrl& url) {
    std::string authority = to_string(url.server);
    if (url.server.port == (url.is_https ? https_port : http_port)) {
        authority.erase(authority.rfind(':'));
    }
    return fmt::format("{}://{}{}", url.is_https ? "https" : "http", authority, url.path);
}

} // namespace marble::inline transport
