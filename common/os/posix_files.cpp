// What standard C++ cannot do with a file: make sure that it is on the disk, lock it, and write it
// unbuffered.
#include "common/os/files.h"
#include "common/text/printable.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>

namespace marble {
namespace {

Error cannot_write(const std::filesystem::path& path,
                   std::error_code cause = {errno, std::generic_category()}) {
    return {fmt::format("{}: cannot write the file: {}", printable(path.string()), cause.message())};
}

std::optional<Error> make_folder_for(const std::filesystem::path& path) {
    std::error_code error;
    std::filesystem::create_directories(path.parent_path(), error);
    return error ? std::optional{cannot_write(path, error)} : std::nullopt;
}

} // namespace

bool write_all(int file, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = write(file, bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) {
            return false;
        }
        bytes.remove_prefix(written < 0 ? 0 : static_cast<std::size_t>(written));
    }
    return true;
}

std::optional<Error> write_file(const std::filesystem::path& path, std::string_view bytes,
                                Durability durability) {
    if (auto error = make_folder_for(path)) {
        return error;
    }
    std::string temporary = path.string() + ".XXXXXX";
    const int file = mkstemp(temporary.data());
    if (file < 0) {
        return cannot_write(path);
    }
    std::optional<Error> error;
    if (!write_all(file, bytes) || (durability == Durability::Synced && fsync(file) != 0) ||
        std::rename(temporary.c_str(), path.c_str()) != 0) {
        error = cannot_write(path);
        unlink(temporary.c_str());
    }
    close(file);
    return error;
}

std::optional<Error> write_at(const std::filesystem::path& path, std::size_t offset, std::string_view bytes) {
    if (auto error = make_folder_for(path)) {
        return error;
    }
    const int file = open(path.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    const bool written =
        file >= 0 && lseek(file, static_cast<off_t>(offset), SEEK_SET) >= 0 && write_all(file, bytes);
    auto error = written ? std::nullopt : std::optional{cannot_write(path)};
    close(file);
    return error;
}

std::optional<Error> sync_file(const std::filesystem::path& path) {
    for (const std::filesystem::path& part : {path, path.parent_path()}) {
        const int file = open(part.c_str(), O_RDONLY | O_CLOEXEC);
        auto error = file >= 0 && fsync(file) == 0 ? std::nullopt : std::optional{cannot_write(part)};
        close(file);
        if (error) {
            return error;
        }
    }
    return std::nullopt;
}

Result<FileLock> try_lock(const std::filesystem::path& path) {
    if (auto error = make_folder_for(path)) {
        return *error;
    }
    // Read-only is enough for a lock, and works in a folder that cannot be written any more.
    const int file = open(path.c_str(), O_RDONLY | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (file < 0) {
        return cannot_write(path);
    }
    const FileLock lock{new int{file}, [](const int* descriptor) {
                            close(*descriptor);
                            delete descriptor;
                        }};
    return flock(file, LOCK_EX | LOCK_NB) == 0 ? lock : nullptr;
}

} // namespace marble
