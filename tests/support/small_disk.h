// A real file system of a few megabytes, which only this process and its children see.
#pragma once

#include "tests/support/temp_folder.h"

namespace marble {

class SmallDisk {
public:
    SmallDisk();
    ~SmallDisk();

    /// False if the system does not allow it.
    bool is_there() const { return mounts_ > 0; }
    const std::filesystem::path& path() const { return folder_.path(); }

    /// To its last byte.
    void fill() const;
    /// Files that are open already can still be written.
    void make_read_only();
    /// Undoes both.
    void mend();

private:
    TempFolder folder_;
    int mounts_ = 0;
};

} // namespace marble
