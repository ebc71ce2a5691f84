// `marble-tool verify`: plays a replay again, and says whether that gives what it holds.
#pragma once

#include "common/base/result.h"

#include <optional>
#include <string>

namespace marble::tools {

struct VerifyOptions {
    std::string replay;
    bool json = false;
};

std::optional<Error> verify_file(const VerifyOptions& options);

} // namespace marble::tools
