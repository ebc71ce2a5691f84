#include "tests/support/small_disk.h"

#include "common/os/files.h"
#include "tests/support/private_network.h"

#include <gtest/gtest.h>
#include <sched.h>
#include <sys/mount.h>

namespace marble::test {

SmallDisk::SmallDisk() {
    if (enter_namespace(CLONE_NEWNS) && mount(nullptr, "/", nullptr, MS_REC | MS_PRIVATE, nullptr) == 0 &&
        mount("small", path().c_str(), "tmpfs", 0, "size=4m") == 0) {
        mounts_ = 1;
    }
}

SmallDisk::~SmallDisk() {
    for (; mounts_ > 0; --mounts_) {
        umount2(path().c_str(), MNT_DETACH);
    }
}

void SmallDisk::fill() const {
    EXPECT_TRUE(write_at(path() / "ballast", 0, std::string(std::size_t{5} << 20U, 'x')));
}

void SmallDisk::make_read_only() {
    ASSERT_EQ(mount(path().c_str(), path().c_str(), nullptr, MS_BIND, nullptr), 0);
    ++mounts_;
    ASSERT_EQ(mount(nullptr, path().c_str(), nullptr, MS_BIND | MS_REMOUNT | MS_RDONLY, nullptr), 0);
}

void SmallDisk::mend() {
    for (; mounts_ > 1; --mounts_) {
        umount2(path().c_str(), MNT_DETACH);
    }
    std::filesystem::remove(path() / "ballast");
}

} // namespace marble::test
