#include "common/os/files.h"

#include "common/text/printable.h"

#include <fmt/core.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>

namespace marble {

Result<std::string> read_file(const std::filesystem::path& path, std::size_t limit) {
    const auto failure = [&] {
        const std::string cause = std::generic_category().message(errno);
        return Error{fmt::format("{}: cannot read the file: {}", printable(path.string()), cause)};
    };
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file{std::fopen(path.string().c_str(), "rb"),
                                                               &std::fclose};
    if (!file) {
        return failure();
    }
    std::string bytes;
    std::array<char, 16384> block{};
    while (bytes.size() <= limit && std::feof(file.get()) == 0) {
        const std::size_t wanted = std::min(block.size(), limit + 1 - bytes.size());
        bytes.append(block.data(), std::fread(block.data(), 1, wanted, file.get()));
        if (std::ferror(file.get()) != 0) {
            return failure();
        }
    }
    return bytes;
}

std::optional<Error> write_shared_file(const std::filesystem::path& path, std::string_view bytes) {
    namespace fs = std::filesystem;
    std::error_code unused;
    const fs::path real = fs::exists(path, unused) ? fs::canonical(path, unused) : fs::absolute(path, unused);
    const fs::file_status old = fs::status(real, unused);
    if (real.empty() || (fs::exists(old) && !fs::is_regular_file(old))) {
        return Error{printable(path.string()) + ": cannot write the file: it is not an ordinary file"};
    }
    auto error = write_file(real, bytes);
    if (!error) {
        fs::permissions(real, fs::exists(old) ? old.permissions() : fs::perms{0644}, unused);
    }
    return error;
}

} // namespace marble
