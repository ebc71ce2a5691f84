#include "server/web/page_files.h"

#include "common/net/arena_code.h"
#include "common/os/folders.h"

namespace marble::server {
namespace {

namespace fs = std::filesystem;

constexpr std::array<std::pair<std::string_view, std::string_view>, 6> content_types{
    {{".html", "text/html; charset=utf-8"},
     {".css", "text/css; charset=utf-8"},
     {".js", "text/javascript; charset=utf-8"},
     {".wasm", "application/wasm"},
     {".svg", "image/svg+xml"},
     {".txt", "text/plain; charset=utf-8"}}};

/// Returns true for a path that cannot lead out of a folder or to a hidden file, and needs no decoding.
bool is_plain_path(std::string_view path) {
    return path.starts_with('/') &&
           path.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-./") == std::string_view::npos &&
           path.find("/.") == std::string_view::npos && path.find("//") == std::string_view::npos;
}

bool is_file(const fs::path& path) {
    std::error_code unused;
    return fs::is_regular_file(path, unused);
}

} // namespace

fs::path bundled_page_folder() {
    return data_folder() / "web";
}

bool has_page(const fs::path& folder) {
    return is_file(folder / "index.html");
}

HttpResponse serve_page_file(const fs::path& folder, const HttpRequest& request) {
    if (request.path() == "/" && !has_page(folder)) {
        return {503, "text/plain",
                "This server was installed without the game's page. Its admin can build that with: ./run "
                "build web\n"};
    }
    const std::string path = request.path() == "/" ? "/index.html" : request.path();
    // Codes are shown in capitals, and no file's name has any.
    if (const auto code = path.empty() ? std::nullopt : read_arena_code(path.substr(1));
        code && '/' + *code == path) {
        return {.status = 302, .headers = {{"Location", "./#" + *code}}};
    }
    const auto type =
        std::ranges::find_if(content_types, [&](const auto& known) { return path.ends_with(known.first); });
    if (!is_plain_path(path) || type == content_types.end() || !is_file(folder / path.substr(1))) {
        return {404, "text/plain", "There is nothing here. The game is at /\n"};
    }
    const bool is_hashed = path.rfind('/') > 0;
    HttpResponse response{
        .content_type = std::string{type->second},
        .headers = {{"Cache-Control", is_hashed ? "public, max-age=31536000, immutable" : "no-cache"},
                    {"Vary", "Accept-Encoding"}},
        .file = folder / path.substr(1)};
    if (const fs::path compressed = response.file.string() + ".gz";
        request.header("accept-encoding").find("gzip") != std::string::npos && is_file(compressed)) {
        response.file = compressed;
        response.headers["Content-Encoding"] = "gzip";
    }
    return response;
}

} // namespace marble::server
