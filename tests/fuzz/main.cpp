// marble-fuzz TARGET CORPUS [libFuzzer's flags]. It writes the target's seeds into the corpus first. With a
// file in place of the corpus it plays that one input, and with no arguments it lists the targets.
#include "common/os/files.h"
#include "tests/fuzz/targets.h"

#include <iostream>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's own entry point
extern "C" int LLVMFuzzerRunDriver(int* argc, char*** argv, int (*test)(const std::uint8_t*, std::size_t));

namespace {
const marble::test::FuzzTarget* chosen = nullptr;
} // namespace

int main(int argc, char** argv) {
    if (argc < 3) {
        for (const marble::test::FuzzTarget& target : marble::test::fuzz_targets()) {
            std::cout << target.name << '\n';
        }
        return 0;
    }
    chosen = &marble::test::fuzz_target(argv[1]);
    if (const std::filesystem::path corpus = argv[2]; !std::filesystem::is_regular_file(corpus)) {
        int number = 0;
        for (const marble::Bytes& seed : chosen->seeds()) {
            marble::write_file(corpus / ("seed-" + std::to_string(++number)), marble::text_of(seed));
        }
    }
    argv[1] = argv[0];
    --argc;
    ++argv;
    return LLVMFuzzerRunDriver(&argc, &argv, [](const std::uint8_t* bytes, std::size_t size) {
        chosen->run({bytes, size});
        return 0;
    });
}
