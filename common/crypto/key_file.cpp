#include "common/crypto/key_file.h"

#include "common/os/files.h"
#include "common/text/encoding.h"
#include "common/text/escape.h"

#include <fmt/core.h>

namespace marble::inline crypto {
namespace {

constexpr std::string_view kind = "marble-arena-key ";
constexpr std::string_view header = "marble-arena-key 1";
constexpr std::size_t max_size = 4096;

} // namespace

Result<Secret> load_or_create_key(const std::filesystem::path& file) {
    if (std::error_code unused; !std::filesystem::exists(file, unused)) {
        if (auto error = write_file(file, fmt::format("{}\n{}\n", header, to_hex(random_secret())))) {
            return *error;
        }
    }
    return load_key(file);
}

Result<Secret> load_key(const std::filesystem::path& file) {
    const auto bytes = read_file(file, max_size);
    if (!bytes) {
        return bytes.error();
    }
    const auto text = to_utf8(*bytes);
    std::vector<std::string_view> lines = text ? split_lines(*text) : std::vector<std::string_view>{};
    std::erase_if(lines, [](std::string_view line) { return trim(line).empty(); });
    lines.resize(2);
    if (const auto key = key_from_hex(trim(lines[1])); key && trim(lines[0]) == header) {
        return *key;
    }
    const bool newer = lines[0].starts_with(kind) && trim(lines[0]) != header;
    return Error{fmt::format("{}: {}", printable(file.string()),
                             newer ? "this key was written by a newer version of Marble Arena"
                                   : "this key file is damaged; restore it, or delete it to get a new key")};
}

} // namespace marble::inline crypto
