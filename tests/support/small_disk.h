// A real file system of a few megabytes, which only this process and its children see.
#pragma once

#include "tests/support/temp_folder.h"

namespace marble::test {

class SmallDisk {
public:
    SmallDisk();
    ~SmallDisk();

    /// Returns false if the system does not allow the mount.
    bool is_there() const { return mounts_ > 0; }
    const std::filesystem::path& path() const { return folder_.path(); }

    /// Fills the disk to its last byte.
    void fill() const;
    /// Makes the disk read-only. Files that are open already can still be written.
    void make_read_only();
    /// Makes the disk writable again, with room on it.
    void mend();

private:
    TempFolder folder_;
    int mounts_ = 0;
};

} // namespace marble::test
