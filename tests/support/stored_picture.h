// Compares a rendered frame with the one that is stored in tests/fixtures/pictures.
#pragma once

#include "client/gfx/image.h"

#include <gtest/gtest.h>

#include <string>

namespace marble::test {

/// Drivers and versions of a font differ in single pixels, so it compares the mean colours of small blocks.
/// On a mismatch it writes the frame beside the tests' programs. With MARBLE_STORE_PICTURES set, it stores
/// the frame instead.
testing::AssertionResult matches_stored_picture(const client::Image& frame, const std::string& name);

} // namespace marble::test
