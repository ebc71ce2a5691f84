// Lets a test say that it needs something of the system, such as a namespace.
#pragma once

#include <gtest/gtest.h>

#include <cstdlib>

/// Skips the test if the condition is false. Where the variable CI is set it fails instead, since a skip
/// there would leave the run green with the test never run.
#define MARBLE_NEEDS(condition, what)                                                                        \
    do {                                                                                                     \
        if (!(condition)) {                                                                                  \
            ASSERT_EQ(std::getenv("CI"), nullptr)                                                            \
                << "in CI no test may be skipped, and this one lacks " << (what);                            \
            GTEST_SKIP() << "this system does not give it " << (what);                                       \
        }                                                                                                    \
    } while (false)
