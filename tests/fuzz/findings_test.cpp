// Each target on its seeds, and on every input with which a fuzzer once found a fault.
#include "common/os/files.h"
#include "tests/fuzz/targets.h"

#include <gtest/gtest.h>

namespace marble::test {
namespace {

TEST(FuzzTargets, GetThroughTheirSeeds) {
    for (const FuzzTarget& target : fuzz_targets()) {
        const std::vector<Bytes> seeds = target.seeds();
        EXPECT_GE(seeds.size(), 2) << target.name;
        for (const Bytes& seed : seeds) {
            EXPECT_NO_THROW(target.run(seed)) << target.name;
        }
    }
}

TEST(FuzzTargets, GetThroughWhatOnceBrokeThem) {
    for (const auto& entry : std::filesystem::recursive_directory_iterator{FIXTURES "/findings"}) {
        if (const std::filesystem::path& file = entry.path(); entry.is_regular_file()) {
            const FuzzTarget& target = fuzz_target(file.parent_path().filename().string());
            EXPECT_NO_THROW(target.run(bytes_of(*read_file(file, 1 << 20)))) << file;
        }
    }
}

} // namespace
} // namespace marble::test
