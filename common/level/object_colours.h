// The colours of objects, which the game and the SVG share.
#pragma once

#include "common/sim/object.h"

#include <array>
#include <cstdint>

namespace marble::inline level {

/// A switch has the colour of its doors, and also their number.
inline constexpr std::array<std::uint32_t, max_channels> channel_rgbs{0x5fe08a, 0xff8ad0, 0x5fd0ff, 0xffe45f,
                                                                      0xc79bff, 0xff9a5f, 0xb8f05f, 0xe8ecff};

constexpr std::uint32_t object_rgb(const Object& object) {
    if (object.channel != 0) {
        return channel_rgbs[static_cast<std::size_t>(object.channel - 1)];
    }
    switch (object.kind) {
    case ObjectKind::Spinner:
    case ObjectKind::Slider:
        return 0xff5a48;
    case ObjectKind::Hurdle:
        return 0xe9edf8;
    case ObjectKind::Platform:
        return 0x3fb6a8;
    case ObjectKind::Trapdoor:
        return 0xe0a23c;
    case ObjectKind::Ramp:
        return 0xffc233;
    case ObjectKind::Teleporter:
        return 0xc57bff;
    case ObjectKind::Magnet:
        return 0xff7f9a;
    case ObjectKind::Gate:
        return 0x7dffe0;
    default:
        return 0xcfeaff;
    }
}

} // namespace marble::inline level
