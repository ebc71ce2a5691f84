// An HTTP request and its response, as plain values. Boost.Beast is slow to compile, so no header names it.
#pragma once

#include "common/net/datagram.h"

#include <filesystem>
#include <map>
#include <string>

namespace marble::inline http {

using HttpHeaders = std::map<std::string, std::string>;

struct HttpRequest {
    /// Returns the target without its query.
    std::string path() const { return target.substr(0, target.find('?')); }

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
};

} // namespace marble::inline http
