#include "tests/support/environment.h"
#include "tests/support/skip_unless.h"

#include <gtest/gtest-spi.h>

namespace marble::test {
namespace {

void need_the_impossible() {
    MARBLE_NEEDS(false, "a namespace");
}

TEST(Needs, ThatAreNotMetFailTheTestInCi) {
    set_variable("CI", "true");
    EXPECT_FATAL_FAILURE(need_the_impossible(), "lacks a namespace");
}

} // namespace
} // namespace marble::test
