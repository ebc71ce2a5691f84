// Works out whom the WHO of a command means.
#pragma once

#include "server/admin/call.h"

namespace marble {

struct Target {
    /// Returns the name in quotes, or else the identity or range.
    std::string label() const;

    Subject subject;
    /// Empty unless it is a player who has been seen.
    std::string name{};
};

/// Takes WHO off the front of `words`. If it could mean two people, the error shows how to say which.
Result<Target> take_target(Words& words, const std::vector<Patron>& patrons);

} // namespace marble
