// Everything that reads bytes from outside, as functions that libFuzzer or a test can call. A target throws
// or crashes if it finds a fault.
#pragma once

#include "common/base/bytes.h"

#include <span>
#include <string_view>
#include <vector>

namespace marble::test {

struct FuzzTarget {
    std::string_view name;
    void (*run)(ByteView input);
    /// Returns valid inputs to start from. They are made by the code under test, so they cannot fall out of
    /// date.
    std::vector<Bytes> (*seeds)();
};

std::span<const FuzzTarget> fuzz_targets();
/// Returns the target of that name, and throws if there is none.
const FuzzTarget& fuzz_target(std::string_view name);

} // namespace marble::test
