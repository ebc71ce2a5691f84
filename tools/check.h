// `marble-tool check`: reads a level and says what is in it.
#pragma once

#include "common/base/result.h"

#include <optional>
#include <string>

namespace marble {

struct CheckOptions {
    std::string level;
    bool solve = false;
    bool json = false;
};

std::optional<Error> check(const CheckOptions& options);

} // namespace marble
