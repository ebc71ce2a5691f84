// An HTTP request and its response, as plain values. Boost.Beast is slow to compile, so no header names it.
#pragma once

#include "common/net/datagram.h"

#include <algorithm>
#include <filesystem>
#include <map>
#include <optional>
#include <string>

namespace marble::inline http {

class EventStream;

using HttpHeaders = std::map<std::string, std::string>;

struct HttpRequest {
    /// Returns the target without its query.
    std::string path() const { return target.substr(0, target.find('?')); }

    /// Returns the value of one of the query's parameters, as it was sent.
    std::optional<std::string> parameter(const std::string& name) const {
        const std::string query = '&' + target.substr(std::min(path().size() + 1, target.size()));
        const std::size_t found = query.find('&' + name + '=');
        if (found == std::string::npos) {
            return std::nullopt;
        }
        const std::string rest = query.substr(found + name.size() + 2);
        return rest.substr(0, rest.find('&'));
    }

    /// Returns the value of a header, whose name is in lower case, or else an empty text.
    std::string header(const std::string& name) const {
        const auto found = headers.find(name);
        return found != headers.end() ? found->second : "";
    }

    std::string method;
    std::string target;
    /// In a request that was received, the names are in lower case, and the values of a repeated one are
    /// joined by commas.
    HttpHeaders headers{};
    std::string body{};
    /// The two ends of the connection over which it was received.
    Address peer{};
    Address local{};
};

struct HttpResponse {
    int status = 200;
    std::string content_type{};
    std::string body{};
    HttpHeaders headers{};
    /// If there is a file, it is streamed in place of `body`.
    std::filesystem::path file{};
    /// If there is an event stream, the response is that, and has no end. The stream must outlive the server,
    /// and nothing may be published to it while the server is being destroyed.
    EventStream* events = nullptr;
};

} // namespace marble::inline http
