// What someone who gives commands may do.
#pragma once

#include <cstdint>

namespace marble::server {

/// Each role may do all that the one before it may.
enum class Role : std::uint8_t {
    /// A moderator can kick, mute and ban players.
    Moderator,
    Admin,
};

} // namespace marble::server
