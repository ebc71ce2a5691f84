// The part of files.h and folders.h that the game uses in a browser. Files are in Emscripten's memory, and
// the page keeps a copy of those that are saved in the browser's storage: see
// client/platform/web/page/storage.js.
#include "common/base/bytes.h"
#include "common/os/files.h"
#include "common/os/folders.h"
#include "common/text/escape.h"

#include <emscripten/val.h>
#include <fmt/core.h>

#include <cstdio>
#include <limits>

namespace marble::inline os {

Result<std::string> read_file(const std::filesystem::path& path, std::size_t limit) {
    std::error_code error;
    const auto size =
        std::min<std::uintmax_t>(std::filesystem::file_size(path, error), std::uintmax_t{limit} + 1);
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file{std::fopen(path.c_str(), "rb"), std::fclose};
    if (error || !file) {
        return Error{fmt::format("{}: cannot read the file: {}", printable(path.string()), error.message())};
    }
    std::string bytes(static_cast<std::size_t>(size), '\0');
    bytes.resize(std::fread(bytes.data(), 1, bytes.size(), file.get()));
    return bytes;
}

bool is_read_only(const std::filesystem::path& /*path*/) {
    return false;
}

std::optional<Error> write_file(const std::filesystem::path& path, std::string_view bytes,
                                Durability /*durability*/) {
    const auto view = emscripten::typed_memory_view(bytes.size(), bytes_of(bytes).data());
    if (emscripten::val::module_property("page")["storage"].call<bool>("write", path.string(), view)) {
        return std::nullopt;
    }
    return Error{"the browser's storage for this site is full"};
}

std::optional<Error> write_shared_file(const std::filesystem::path& path, std::string_view bytes) {
    return write_file(path, bytes);
}

Result<std::filesystem::path> keep_copy(const std::filesystem::path& path, std::string_view suffix) {
    const std::filesystem::path copy = unused_path(path.string().append(suffix));
    const auto bytes = read_file(path, std::numeric_limits<std::size_t>::max());
    const auto error = bytes ? write_file(copy, *bytes) : bytes.error();
    return error ? Result<std::filesystem::path>{*error} : copy;
}

std::optional<FileId> file_id(const std::filesystem::path& path) {
    std::error_code error;
    const auto written_at = std::filesystem::last_write_time(path, error).time_since_epoch();
    return error ? std::nullopt : std::optional{FileId{0, static_cast<std::uint64_t>(written_at.count())}};
}

/// A page on plain http has no locks between tabs.
FileLock lock_for_update(const std::filesystem::path& /*path*/) {
    return nullptr;
}

std::filesystem::path data_folder() {
    return "/share";
}

std::optional<std::filesystem::path> user_data_folder() {
    return "/user/data";
}

std::optional<std::filesystem::path> user_level_folder() {
    return std::nullopt;
}

std::optional<std::filesystem::path> user_config_folder() {
    return "/user/config";
}

/// The browser's storage is small, and is kept for what cannot be fetched again.
std::optional<std::filesystem::path> user_cache_folder() {
    return std::nullopt;
}

} // namespace marble::inline os
