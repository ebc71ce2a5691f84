// An HTTP request and its response, as plain values. Boost.Beast is slow to compile, so no header names it.
#pragma once

#include <filesystem>
#include <map>
#include <string>

namespace marble::server {

using HttpHeaders = std::map<std::string, std::string>;

struct HttpRequest {
    /// Returns the target without its query.
    std::string path() const { return target.substr(0, target.find('?')); }

    std::string method;
    std::string target;
    /// In a request that was received, the names are in lower case.
    HttpHeaders headers{};
    std::string body{};
};

struct HttpResponse {
    int status = 200;
    std::string content_type{};
    std::string body{};
    HttpHeaders headers{};
    /// If there is a file, it is streamed in place of `body`.
    std::filesystem::path file{};
};

} // namespace marble::server
